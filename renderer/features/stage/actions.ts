/** The stage's tools and view, and the edits of where a frame is drawn. */

import { UserError } from '../../../shared/base/errors.ts';
import { setFlips, setOffsets, setPivots } from '../../../shared/project/edits/poses.ts';
import { changeShapes } from '../../../shared/project/edits/shapes.ts';
import { styleOf } from '../../../shared/project/lanes.ts';
import { type Action, defineActions, preferenceSwitch } from '../../core/actions/action.ts';
import { hasFrames, selectedFramesNoun } from '../../core/document/animation-edits.ts';
import { edit, editInRun, editor } from '../../core/document/editor.ts';
import { onPoses, selectedPoses } from '../../core/document/poses.ts';
import { setView, type Tool, view } from '../../core/view/view.ts';
import { isMotionTool } from '../motion/index.ts';
import { canLight, isLit } from './light.ts';
import { pivotTargets, putPivotsAt, putPivotsAtFeet } from './pivots.ts';
import { stageFlips } from './stage-flips.ts';

const tool = (name: Tool, label: string, key: string): Action => ({
  label,
  keys: [key],
  checked: () => view().tool === name,
  run: () => setView({ tool: name }),
});

const flipPreview = (axis: 'flipX' | 'flipY', label: string, ...keys: string[]): Action => ({
  label,
  keys,
  checked: () => view()[axis],
  run: () => setView({ [axis]: !view()[axis] }),
});

function flipFrames(axis: 'flipX' | 'flipY', label: string, key: string): Action {
  const areFlipped = () => hasFrames() && selectedPoses().every((pose) => pose[axis]);
  return {
    label,
    keys: [key],
    enabled: hasFrames,
    checked: areFlipped,
    run: () =>
      edit(
        `flip ${selectedFramesNoun()}`,
        onPoses((poses) => setFlips(poses, axis, !areFlipped())),
      ),
  };
}

const pivotPreset = (place: string, run: () => unknown): Action => ({
  label: `Pivot at ${place}`,
  enabled: () => pivotTargets().length > 0,
  run,
});

/** Moves the pivot with the Pivot tool, or else the selected box or point, or else the drawing. */
function nudge(screenX: number, screenY: number): void {
  const [dx, dy] = [stageFlips().flipX ? -screenX : screenX, stageFlips().flipY ? -screenY : screenY];
  const { project, selection } = editor();
  const { lane } = selection;
  if (view().tool === 'pivot') {
    const targets = pivotTargets();
    const { flipX, flipY } = selectedPoses()[0];
    editInRun('nudge pivot', (draft) =>
      setPivots(draft, targets, (_, [x, y]) => [x + (flipX ? -dx : dx), y + (flipY ? -dy : dy)]),
    );
  } else if (lane && lane.kind !== 'window') {
    const { locked, hidden } = styleOf(project, lane);
    if (locked || hidden)
      throw new UserError(`${lane.name} is ${locked ? 'locked' : 'hidden'}. Press Esc to nudge the drawing instead.`);
    const move = ({ x, y }: { x: number; y: number }) => ({ x: x + dx, y: y + dy });
    editInRun(
      `nudge ${lane.kind}`,
      onPoses((poses, draft) => changeShapes(draft, poses, lane, move)),
    );
  } else {
    editInRun(
      'nudge drawing',
      onPoses((poses) => setOffsets(poses, ([x, y]) => [x + dx, y + dy])),
    );
  }
}

const nudgeBy = (key: string, dx: number, dy: number): Action => ({
  label: `Nudge ${key.toLowerCase()}${Math.abs(dx + dy) > 1 ? ' by ten' : ''}`,
  keys: [`Mod+${Math.abs(dx + dy) > 1 ? 'Shift+' : ''}${key}`],
  repeats: true,
  enabled: hasFrames,
  run: () => nudge(dx, dy),
});

export const STAGE_ACTIONS = defineActions({
  'tool.select': tool('select', 'Select tool', 'V'),
  'tool.pivot': tool('pivot', 'Pivot tool', 'T'),
  'tool.box': tool('box', 'Box tool', 'B'),
  'tool.point': tool('point', 'Point tool', 'G'),
  'tool.motion': { ...tool('motion', 'Motion tool', 'Y'), checked: () => isMotionTool() },
  'stage.onion': preferenceSwitch('onion', 'Onion skin', 'O', 'F3'),
  'stage.grid': preferenceSwitch('pixelGrid', 'Pixel grid', "Mod+'"),
  'stage.smooth': preferenceSwitch('smooth', 'Smooth scaling'),
  'stage.follow': preferenceSwitch('follow', 'Follow the character'),
  'stage.light': {
    label: 'Light the normal map from the pointer',
    enabled: () => canLight(),
    checked: isLit,
    run: () => setView({ isLit: !view().isLit }),
  },
  'stage.flipX': flipPreview('flipX', 'Preview flipped left to right', 'H'),
  'stage.flipY': flipPreview('flipY', 'Preview flipped upside down'),
  'pose.flipX': flipFrames('flipX', 'Flip the frame left to right', 'Shift+H'),
  'pose.flipY': flipFrames('flipY', 'Flip the frame upside down', 'Shift+V'),
  'pivot.feet': pivotPreset('each sprite’s feet', () => putPivotsAtFeet(false)),
  'pivot.sharedFeet': pivotPreset('the feet, the same for all', () => putPivotsAtFeet(true)),
  'pivot.centre': pivotPreset('the centre', () => putPivotsAt(0.5, 0.5)),
  'pivot.bottom': pivotPreset('the bottom middle', () => putPivotsAt(0.5, 1)),
  'pivot.topLeft': pivotPreset('the top left', () => putPivotsAt(0, 0)),
  'pivot.topRight': pivotPreset('the top right', () => putPivotsAt(1, 0)),
  'pivot.bottomLeft': pivotPreset('the bottom left', () => putPivotsAt(0, 1)),
  'pivot.bottomRight': pivotPreset('the bottom right', () => putPivotsAt(1, 1)),
  'nudge.left': nudgeBy('Left', -1, 0),
  'nudge.right': nudgeBy('Right', 1, 0),
  'nudge.up': nudgeBy('Up', 0, -1),
  'nudge.down': nudgeBy('Down', 0, 1),
  'nudge.farLeft': nudgeBy('Left', -10, 0),
  'nudge.farRight': nudgeBy('Right', 10, 0),
  'nudge.farUp': nudgeBy('Up', 0, -10),
  'nudge.farDown': nudgeBy('Down', 0, 10),
});
