import { shallow } from 'zustand/shallow';
import { containsPoint } from '../../../shared/base/geometry.ts';
import { partsOf, pivotOf, spriteIdsIn, spritesById } from '../../../shared/project/queries.ts';
import { useArt } from '../../core/art/art.ts';
import { type EditorState, editor, select, useEditor } from '../../core/document/editor.ts';
import { dressOf, setOnStage } from '../../core/playback/dress.ts';
import { playhead, poseOnStage, type StagedAnimation } from '../../core/playback/playhead.ts';
import type { Preview } from '../../core/playback/preview.ts';
import { sequelOnStage } from '../../core/playback/sequel.ts';
import { usePreferences } from '../../core/view/preferences.ts';
import { setView, useView, view } from '../../core/view/view.ts';
import { gripCursor } from '../../ui/canvas/grips.ts';
import { cameraControls, type Hover, type Scene } from '../../ui/canvas/scene.ts';
import { type Drag, isDragging, type Pointer } from '../../ui/drag.ts';
import { MOD_NAME } from '../../ui/keys.ts';
import { motionOffer, paintMotion, usePins } from '../motion/index.ts';
import { bystanderIds } from './bystanders.ts';
import { followLight, moveLight } from './light.ts';
import { lookOnStage } from './look.ts';
import { paintOnion } from './onion.ts';
import { isOnOpponent, opponentDrag } from './opponent-edits.ts';
import { paintEffects } from './paint-effects.ts';
import { paintOtherFacings } from './paint-facings.ts';
import { paintMarks } from './paint-marks.ts';
import { paintContact, paintOpponent } from './paint-opponent.ts';
import { paintBackdrop, paintSprite, setSmoothing } from './paint-stage.ts';
import { laneOfShape, targetAt, titleOfShape } from './shown-shapes.ts';
import { facingCells } from './side-by-side.ts';
import { areaOfPath, motionStage, stageCamera } from './stage-camera.ts';
import {
  drawDrag,
  drawHint,
  moveShapeDrag,
  offsetDrag,
  pivotDrag,
  resizeBoxDrag,
  turnPointDrag,
} from './stage-drags.ts';
import { stageFlips } from './stage-flips.ts';

/**
 * Returns a function that refits the camera when the set of drawings or parts changes or their sheet is resized, but not when
 * they are moved or retimed.
 */
function refitter(): () => void {
  let seen: { preview?: Preview; generation?: number; drawings?: string } = {};
  return () => {
    const { shown } = playhead;
    if (!shown || shown.preview === seen.preview) return;
    const { project, generation } = editor();
    const sprites = spritesById(project);
    const sized = [...spriteIdsIn([shown.animation])].sort().map((id) => [id, sprites.get(id)?.source.size]);
    const worn = partsOf(dressOf(setOnStage()) ?? { slots: [] }).map(({ id }) => id);
    // A part's page comes once its art has been read.
    const drawings = [shown.animation.id, shown.animation.facings.length, sized, worn, shown.preview.pages.length].join(
      ' ',
    );
    if (generation !== seen.generation) stageCamera.fit();
    else if (drawings !== seen.drawings) stageCamera.refit();
    seen = { preview: shown.preview, generation, drawings };
  };
}

/** Returns a function that refits the camera to a changed path, unless that is being dragged. */
function pathFitter(): () => void {
  let seen = areaOfPath();
  return () => {
    if (isDragging() || shallow(areaOfPath(), seen)) return;
    seen = areaOfPath();
    stageCamera.refit();
  };
}

/**
 * The stage's origin is the pivot, so moving the pivot would slide the drawing. This moves the camera with the pivot,
 * so that the drawing stays still on screen. On a resized sheet, the pivot has moved with its drawing.
 */
function followPivot({ project, generation }: EditorState, before: EditorState): void {
  const pose = poseOnStage();
  if (!pose || project.sources === before.project.sources || generation !== before.generation) return;
  const [now, then] = [project, before.project].map((each) => spritesById(each).get(pose.sprite ?? ''));
  if (!now || !then || !shallow(now.source.size, then.source.size)) return;
  const [to, from] = [pivotOf(now.sprite), pivotOf(then.sprite)];
  const [dx, dy] = [0, 1].map((axis) => (to[axis] - from[axis]) * stageCamera.view.zoom);
  stageCamera.shiftBy(pose.flipX === stageFlips().flipX ? dx : -dx, pose.flipY === stageFlips().flipY ? dy : -dy);
}

/**
 * Returns a function that keeps side-by-side facings still on screen when another becomes the edited one, and so the
 * origin.
 */
function turnFollower(): () => void {
  let seen = { animationId: playhead.shown?.animation.id, facing: playhead.shown?.player.facing };
  return () => {
    const { animation, player } = playhead.shown ?? {};
    const old = facingCells().find(({ facing }) => facing === seen.facing && animation?.id === seen.animationId);
    const { zoom } = stageCamera.view;
    if (old && !old.isCurrent) stageCamera.shiftBy(-old.x * zoom, -old.y * zoom);
    seen = { animationId: animation?.id, facing: player?.facing };
  };
}

/** Returns a function that redraws effects and the opponent, whose frames change at times of their own. */
function bystanderFollower(redraw: (layer: string) => void): () => void {
  let seen = bystanderIds();
  return () => {
    const ids = bystanderIds();
    if (ids !== seen) stageCamera.refit();
    if (ids || seen) for (const layer of ['facings', 'sprite']) redraw(layer);
    seen = ids;
  };
}

/** Returns a function that redraws while the next animation stands in for the current one, and once more after. */
function sequelFollower(redraw: () => void): () => void {
  let wasShown = false;
  return () => {
    const isShown = sequelOnStage() !== undefined;
    if (isShown || wasShown) redraw();
    wasShown = isShown;
  };
}

const PIVOT_HINT =
  'Drag to move the pivot of the selected frames’ sprites. Shift keeps to one axis; Alt gives half pixels.';

/** What the tool would do where the pointer is. The hint and the drag come from one place, so they agree. */
function offerAt(shown: StagedAnimation, pointer: Pointer): Hover & { begin(): Drag | undefined } {
  const { tool } = view();
  const target = targetAt(pointer);
  const beside = facingCells().find(
    ({ isCurrent, area }) => !isCurrent && containsPoint(stageCamera.toCanvas(area), pointer),
  );
  if (beside && target.kind === 'nothing') {
    const { facing } = beside;
    return { cursor: 'pointer', hint: `Click to work on the facing ${facing}.`, begin: () => void select({ facing }) };
  }
  if (tool === 'motion' || tool === 'foot') return motionOffer(motionStage, pointer);
  if (tool === 'pivot')
    return { cursor: 'crosshair', hint: PIVOT_HINT, begin: () => pivotDrag(shown, pointer, target.kind !== 'pivot') };
  if (target.kind === 'grip' && tool !== 'point' && !(tool === 'box' && pointer.shift)) {
    const { shape, grip } = target;
    return {
      cursor: gripCursor(grip),
      hint: `Drag to resize ${titleOfShape(shape)}.`,
      begin: () => resizeBoxDrag(shape, grip, pointer),
    };
  }
  if (target.kind === 'arm' && tool !== 'box') {
    return {
      cursor: 'grab',
      hint: 'Drag to turn the point. Shift turns in steps of 15°.',
      begin: () => turnPointDrag(target.shape),
    };
  }
  if (target.kind === 'shape' && (tool === 'select' || (tool === 'point' && target.shape.lane.kind === 'point'))) {
    const hint = `Drag to move ${titleOfShape(target.shape)}. C copies it to the next frame, and Shift C to all.`;
    return { cursor: 'move', hint, begin: () => moveShapeDrag(target.shape, pointer) };
  }
  if (tool !== 'select')
    return { cursor: 'crosshair', hint: drawHint(shown, tool, pointer), begin: () => drawDrag(shown, tool, pointer) };
  if (target.kind === 'pivot')
    return { cursor: 'crosshair', hint: PIVOT_HINT, begin: () => pivotDrag(shown, pointer, false) };
  if (target.kind === 'drawing') {
    return {
      cursor: 'move',
      hint: `Drag to offset the drawing on the selected frames. ${MOD_NAME} with an arrow nudges it.`,
      begin: () => offsetDrag(pointer),
    };
  }
  if (isOnOpponent(pointer)) {
    return { cursor: 'grab', hint: 'Drag to place the opponent.', begin: () => opponentDrag(pointer) };
  }
  return {
    hint: 'The stage plays what a game would. The wheel zooms; Space-drag pans.',
    begin: () => void select({ lane: undefined }),
  };
}

export const stageScene: Scene = {
  layers: {
    backdrop: paintBackdrop,
    facings(context, size) {
      setSmoothing(context);
      paintOpponent(context);
      paintOtherFacings(context, size);
    },
    onion: paintOnion,
    sprite(context, size) {
      paintSprite(context, size);
      paintContact(context);
      paintEffects(context);
    },
    marks: paintMarks,
    motion: (context, size) => paintMotion(context, size, motionStage),
  },

  connect(redraw, element) {
    const refit = refitter();
    const followTurn = turnFollower();
    const fitPath = pathFitter();
    stageCamera.track();
    refit();
    const followBystanders = bystanderFollower(redraw);
    let drawn: unknown[] = [];
    return [
      useEditor.subscribe(followBystanders),
      playhead.subscribe(followBystanders),
      playhead.subscribe(sequelFollower(redraw)),
      stageCamera.connect(redraw, element),
      usePreferences.subscribe((now, before) => {
        stageCamera.track();
        if (now.allFacings !== before.allFacings || now.follow !== before.follow) stageCamera.fit();
        redraw();
      }),
      useArt.subscribe(() => redraw()),
      ...followLight(() => {
        for (const layer of ['facings', 'sprite']) redraw(layer);
      }),
      useEditor.subscribe(followPivot),
      useView.subscribe((now, before) => now.tool !== before.tool && redraw()),
      usePins.subscribe(() => redraw('motion')),
      useEditor.subscribe(({ project, selection }, before) => {
        if (project.backdrop !== before.project.backdrop) redraw('backdrop');
        if (project.lanes !== before.project.lanes || selection.lane !== before.selection.lane) redraw('marks');
      }),
      playhead.subscribe(() => {
        stageCamera.track();
        const { player, unseen } = playhead.shown ?? {};
        const subject = [
          lookOnStage(),
          unseen,
          player?.frame,
          player?.visible,
          player?.facing,
          player?.flipX,
          player?.flipY,
        ];
        if (shallow(subject, drawn)) return;
        drawn = subject;
        followTurn();
        refit();
        fitPath();
        for (const layer of ['motion', 'facings', 'onion', 'sprite', 'marks']) redraw(layer);
      }),
    ];
  },

  ...cameraControls(stageCamera),
  press: (pointer) => playhead.shown && offerAt(playhead.shown, pointer).begin(),

  hover(pointer) {
    if (pointer) moveLight(pointer);
    return pointer && playhead.shown ? offerAt(playhead.shown, pointer) : {};
  },

  doubleClick(pointer) {
    if (view().tool === 'select' && 'shape' in targetAt(pointer)) setView({ renaming: 'lane' });
  },

  rightClick(pointer) {
    const target = targetAt(pointer);
    select({ lane: 'shape' in target ? laneOfShape(target.shape) : undefined });
  },
};
