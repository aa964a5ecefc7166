import type { Sprite } from '../../shared/project/schema.ts';
import { playhead } from '../playback/playhead.ts';
import { useArt } from '../state/art.ts';
import { currentAnimation, currentSource, editor, select, useEditor } from '../state/editor.ts';
import { rangeOf, toggled } from '../state/selection.ts';
import type { Scene } from '../ui/canvas/scene.ts';
import type { Drag, Pointer } from '../ui/drag.ts';
import { paintArt, paintCells, paintPointing } from './paint-sheet.ts';
import { sheetSprites, spriteAt, spritesInMarquee, useSheetPointing } from './picking.ts';
import { sheetCamera, sheetImage } from './sheet-camera.ts';
import { slicingDraft, useSlicing } from './slicing.ts';

const spriteUnder = (pointer: Pointer) => spriteAt(sheetSprites(), sheetCamera.toArt(pointer));

/** Each click adds a sprite to the picked ones or takes it out. Shift adds the run up to it. */
function pickByClick(sprite: Sprite | undefined, { shift }: Pointer): void {
  const picked = editor().selection.spriteIds;
  const order = sheetSprites().map(({ id }) => id);
  if (!sprite) select({ spriteIds: [] });
  else if (shift) select({ spriteIds: [...new Set([...picked, ...rangeOf(order, picked.at(-1), sprite.id)])] });
  else select({ spriteIds: toggled(picked, sprite.id) });
}

/** Picks afresh; with Shift or Mod, adds to what is picked. */
function marqueeDrag(press: Pointer): Drag {
  const before = editor().selection.spriteIds;
  const from = sheetCamera.toArt(press);
  const sprites = sheetSprites();
  return {
    cursor: 'crosshair',
    click: (pointer) => pickByClick(spriteUnder(press), pointer),
    move(pointer) {
      const to = sheetCamera.toArt(pointer);
      const inside = spritesInMarquee(sprites, from, to).map(({ id }) => id);
      useSheetPointing.setState({ marquee: [from, to], hoveredId: undefined });
      select({ spriteIds: [...new Set([...(pointer.shift || pointer.mod ? before : []), ...inside])] });
    },
    cancel: () => select({ spriteIds: before }),
    finish: () => useSheetPointing.setState({ marquee: undefined, cursorId: undefined }),
  };
}

export const sheetScene: Scene = {
  layers: { art: paintArt, cells: paintCells, pointing: paintPointing },

  connect(redraw, element) {
    let shownImage: ImageBitmap | undefined;
    let shownFrame: number | undefined;
    const redrawMarks = () => {
      redraw('cells');
      redraw('pointing');
    };
    const fitNewImage = () => {
      if (sheetImage() === shownImage) return;
      shownImage = sheetImage();
      sheetCamera.fit();
      redraw();
    };
    fitNewImage();
    return [
      sheetCamera.connect(redraw, element),
      useArt.subscribe(fitNewImage),
      useSlicing.subscribe(redrawMarks),
      useSheetPointing.subscribe(() => redraw('pointing')),
      useEditor.subscribe((state, before) => {
        fitNewImage();
        const isSame =
          currentSource(state) === currentSource(before) &&
          currentAnimation(state) === currentAnimation(before) &&
          state.selection.spriteIds === before.selection.spriteIds;
        if (!isSame) redrawMarks();
      }),
      playhead.subscribe(() => {
        if (playhead.show?.player.frame !== shownFrame) redraw('pointing');
        shownFrame = playhead.show?.player.frame;
      }),
    ];
  },

  resize: (size) => sheetCamera.resize(size),
  panBy: (dx, dy) => sheetCamera.panBy(dx, dy),
  zoomAt: (point, factor, stepped) => sheetCamera.zoomAt(point, factor, stepped),
  press: (pointer) => (slicingDraft() ? undefined : marqueeDrag(pointer)),

  hover(pointer) {
    const hoveredId = pointer && !slicingDraft() ? spriteUnder(pointer)?.id : undefined;
    if (hoveredId !== useSheetPointing.getState().hoveredId) useSheetPointing.setState({ hoveredId });
    if (!pointer) return {};
    if (slicingDraft()) return { hint: 'The wheel zooms. Hold Space and drag to pan.' };
    return {
      hint: 'Click sprites in the order they should play, or drag across them. The wheel zooms; Space-drag pans.',
    };
  },

  rightClick(pointer) {
    const sprite = spriteUnder(pointer);
    if (sprite && !editor().selection.spriteIds.includes(sprite.id)) select({ spriteIds: [sprite.id] });
  },
};
