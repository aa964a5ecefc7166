import { animateLines } from '../../../shared/import/sheet.ts';
import { addAnimation } from '../../../shared/project/edits/animations.ts';
import { insertSprites } from '../../../shared/project/edits/frames.ts';
import { addSet } from '../../../shared/project/edits/sets.ts';
import { stemOf } from '../../../shared/project/paths.ts';
import type { Project, Source, Sprite } from '../../../shared/project/schema.ts';
import type { LineKind } from '../../../shared/slice/cut/lines.ts';
import { type Action, defineActions } from '../../core/actions/action.ts';
import { reviewOf } from '../../core/art/reviews.ts';
import { editAnimation } from '../../core/document/animation-edits.ts';
import { currentAnimation, currentSource, edit, editor, select } from '../../core/document/editor.ts';
import { toggled } from '../../core/document/selection.ts';
import { setView } from '../../core/view/view.ts';
import { animateLayout, offeredLayout } from './known-layout.ts';
import { sheetCamera, sheetSprite, sheetSprites } from './layout/sheet-camera.ts';
import { locate } from './linking/locate.ts';
import { removeSheets } from './linking/remove.ts';
import { neighbourOf, useSheetPointing } from './picking.ts';
import { slicingDraft } from './slicing/slicing.ts';
import { animateStrip, offersStrip } from './strip.ts';

const picked = () => editor().selection.spriteIds;
const hasPicked = () => picked().length > 0 && !slicingDraft();
const hasSprites = () => sheetSprites().length > 0 && !slicingDraft();
const cursorSprite = () => sheetSprite(useSheetPointing.getState().cursorId);
const sheetName = () => stemOf(currentSource()?.path ?? '');

/** The set that new animations join: the current one, or a new one if all have been deleted. */
export const homeSet = (project: Project) => editor().selection.setId ?? addSet(project, sheetName());

function newAnimation(): void {
  const sprites = picked();
  edit('new animation', (project) => ({
    animationId: addAnimation(project, homeSet(project), { name: 'animation', sprites }),
    spriteIds: [],
  }));
  setView({ renaming: 'animation' });
}

/** The picked sprites, or all sprites if none is picked, in the sheet's order. */
export function pickedOrAllSprites(): Sprite[] {
  const chosen = new Set(picked());
  const pickedHere = sheetSprites().filter((sprite) => chosen.has(sprite.id));
  return pickedHere.length > 0 ? pickedHere : sheetSprites();
}

function animateEach(by: LineKind): void {
  const sprites = pickedOrAllSprites();
  const prefix = editor().project.sources.length > 1 ? sheetName() : undefined;
  edit(`animate ${by}s`, (project) => ({
    animationId: animateLines(project, homeSet(project), sprites, { by, prefix })[0],
    spriteIds: [],
  }));
}

/** With Shift, it picks the sprites that it passes. */
function moveCursor(where: string, dx: number, dy: number, picks: boolean): Action {
  return {
    label: picks ? `Pick the sprite ${where} too` : `Go to the sprite ${where}`,
    keys: [`${picks ? 'Shift+' : ''}${dx ? (dx < 0 ? 'Left' : 'Right') : dy < 0 ? 'Up' : 'Down'}`],
    panels: ['sheet'],
    repeats: true,
    // After a click in the sheet, left and right still step through the frames.
    enabled: () => hasSprites() && (dy !== 0 || cursorSprite() !== undefined),
    run() {
      const from = cursorSprite();
      const to = neighbourOf(sheetSprites(), from, dx, dy);
      if (!to) return;
      useSheetPointing.setState({ cursorId: to.id });
      sheetCamera.reveal(to);
      if (picks) select({ spriteIds: [...new Set([...picked(), from?.id ?? to.id, to.id])] });
    },
  };
}

export const SHEET_ACTIONS = defineActions({
  'sheet.review': {
    label: 'Review the changed art…',
    enabled: () => reviewOf(currentSource()?.id) !== undefined,
    run: () => setView({ reviewedSourceId: currentSource()?.id }),
  },
  'sheet.relocate': {
    label: 'Locate the sheet’s file…',
    enabled: () => currentSource() !== undefined,
    run: () => locate(currentSource() as Source),
  },
  'sheet.newAnimation': {
    label: 'New animation from the picked sprites',
    keys: ['N'],
    enabled: hasPicked,
    run: newAnimation,
  },
  'sheet.append': {
    label: 'Add the picked sprites to the animation',
    keys: ['A'],
    enabled: () => hasPicked() && currentAnimation() !== undefined,
    run: () =>
      editAnimation('add frames', (animation) => ({ frameIds: insertSprites(animation, picked()), spriteIds: [] })),
  },
  'sheet.animateRows': { label: 'Make an animation of each row', enabled: hasSprites, run: () => animateEach('row') },
  'sheet.animateColumns': {
    label: 'Make an animation of each column',
    enabled: hasSprites,
    run: () => animateEach('column'),
  },
  'sheet.pickAll': {
    label: 'Pick every sprite',
    keys: ['Mod+A'],
    panels: ['sheet'],
    enabled: hasSprites,
    run: () => select({ spriteIds: sheetSprites().map(({ id }) => id) }),
  },
  'sheet.pickNone': {
    label: 'Pick no sprites',
    enabled: hasPicked,
    run: () => select({ spriteIds: [] }),
  },
  'sheet.pick': {
    label: 'Pick or unpick the sprite at the cursor',
    keys: ['Space'],
    panels: ['sheet'],
    enabled: () => hasSprites() && cursorSprite() !== undefined,
    run: () => select({ spriteIds: toggled(picked(), cursorSprite()?.id ?? '') }),
  },
  'sheet.animateStrip': {
    label: 'Make one animation of the strip',
    enabled: () => hasSprites() && offersStrip(),
    run: animateStrip,
  },
  'sheet.animateLayout': {
    label: 'Make the actions and facings of a known layout',
    enabled: () => hasSprites() && offeredLayout() !== undefined,
    run: animateLayout,
  },
  'sheet.left': moveCursor('before', -1, 0, false),
  'sheet.right': moveCursor('after', 1, 0, false),
  'sheet.up': moveCursor('above', 0, -1, false),
  'sheet.down': moveCursor('below', 0, 1, false),
  'sheet.pickLeft': moveCursor('before', -1, 0, true),
  'sheet.pickRight': moveCursor('after', 1, 0, true),
  'sheet.pickUp': moveCursor('above', 0, -1, true),
  'sheet.pickDown': moveCursor('below', 0, 1, true),
  'sheet.remove': {
    label: 'Remove the sheet from the project',
    enabled: () => currentSource() !== undefined,
    run: () => removeSheets([currentSource() as Source]),
  },
});
