import { shallow } from 'zustand/shallow';
import { containsPoint, unionOf } from '../../../shared/base/geometry.ts';
import type { Sprite } from '../../../shared/project/schema.ts';
import { useArt } from '../../core/art/art.ts';
import { editor, select, useEditor } from '../../core/document/editor.ts';
import { rangeOf, toggled } from '../../core/document/selection.ts';
import { sourceCut } from '../../core/document/source-cut.ts';
import { playhead } from '../../core/playback/playhead.ts';
import { setView } from '../../core/view/view.ts';
import { pixels } from '../../core/worker/client.ts';
import { cameraControls, type Hover, type Scene } from '../../ui/canvas/scene.ts';
import type { Drag, Pointer } from '../../ui/drag.ts';
import { attempt } from '../../ui/notices.ts';
import { dropSprites, pointAt, spriteLandingAt } from '../timeline/index.ts';
import { imagePlaces, sheetCamera, sheetImages, sheetSprites, useSheetLayout } from './layout/sheet-camera.ts';
import { numberedSprites, paintArt, paintCells, paintNumbers, paintPointing } from './paint-sheet.ts';
import { spriteAt, spritesInMarquee, useSheetPointing } from './picking.ts';
import { handOfferAt, useHandCutting } from './slicing/by-hand.ts';
import { areaOfferAt, chooseKey } from './slicing/enclosed-areas.ts';
import { linkOf, slicingDraft, useSlicing } from './slicing/slicing.ts';

const spriteUnder = (pointer: Pointer) => spriteAt(sheetSprites(), sheetCamera.toArt(pointer));

/** Each click adds a sprite to the picked ones or takes it out. Shift adds the run up to it. */
function pickByClick(sprite: Sprite | undefined, { shift }: Pointer): void {
  const picked = editor().selection.spriteIds;
  const order = sheetSprites().map(({ id }) => id);
  if (!sprite) return; // a missed click must not clear a carefully ordered pick
  if (shift) select({ spriteIds: [...new Set([...picked, ...rangeOf(order, picked.at(-1), sprite.id)])] });
  else select({ spriteIds: toggled(picked, sprite.id) });
}

/**
 * A drag draws a marquee, which replaces the pick, or adds to it with Shift or Mod. A drag that starts on a picked
 * sprite carries all picked sprites. Any other drag that reaches the timeline carries the sprite that it started on.
 */
function sheetDrag(press: Pointer): Drag {
  const before = editor().selection.spriteIds;
  const from = sheetCamera.toArt(press);
  const sprites = sheetSprites();
  const pressed = spriteUnder(press);
  const startsOnPicked = pressed !== undefined && before.includes(pressed.id) && !press.shift && !press.mod;
  const carriedIds = startsOnPicked ? before : pressed ? [pressed.id] : [];
  const landingAt = (pointer: Pointer) => (carriedIds.length > 0 ? spriteLandingAt(pointer) : undefined);

  return {
    cursor: startsOnPicked ? 'grabbing' : 'crosshair',
    click: (pointer) => pickByClick(pressed, pointer),
    move(pointer) {
      const landing = landingAt(pointer);
      pointAt(landing ?? {});
      if (startsOnPicked || landing) {
        useSheetPointing.setState({ carried: { x: pointer.clientX, y: pointer.clientY, spriteIds: carriedIds } }, true);
        select({ spriteIds: carriedIds });
        setView({ hint: 'Drop between frames to insert, or on a frame to replace its drawing.' });
        return;
      }
      const to = sheetCamera.toArt(pointer);
      const inside = spritesInMarquee(sprites, from, to).map(({ id }) => id);
      useSheetPointing.setState({ marquee: [from, to] }, true);
      select({ spriteIds: [...new Set([...(pointer.shift || pointer.mod ? before : []), ...inside])] });
    },
    drop(pointer) {
      const landing = landingAt(pointer);
      if (landing) void attempt(() => dropSprites(carriedIds, landing));
    },
    cancel: () => select({ spriteIds: before }),
    finish() {
      useSheetPointing.setState({}, true);
      pointAt({});
    },
  };
}

/** What a press would do while a slicing is being tried. */
function draftOfferAt(pointer: Pointer): Hover & { drag?: Drag } {
  const draft = slicingDraft();
  const { x, y } = sheetCamera.toArt(pointer);
  const image = draft?.isEyedropping ? imagePlaces().findIndex((place) => containsPoint(place, { x, y })) : -1;
  if (draft && image >= 0) {
    const place = imagePlaces()[image];
    const pick = async () =>
      chooseKey({
        color: await pixels.colorAt(linkOf(draft), { x: Math.floor(x - place.x), y: Math.floor(y - place.y) }, image),
        tolerance: draft.key?.tolerance ?? 0,
      });
    return {
      cursor: 'crosshair',
      hint: 'Click the colour to make transparent.',
      drag: { click: () => attempt(pick), finish: () => setView({ hint: '' }) },
    };
  }
  const areaOffer = draft && areaOfferAt(draft, pointer);
  if (areaOffer) return areaOffer;
  return draft?.slicing?.by === 'hand'
    ? handOfferAt(draft, pointer)
    : { hint: 'The wheel zooms. Hold Space and drag to pan.' };
}

export const sheetScene: Scene = {
  layers: { art: paintArt, cells: paintCells, numbers: paintNumbers, pointing: paintPointing },

  connect(redraw, element) {
    let shown: { images?: ImageBitmap[]; extent?: string } = {};
    let shownFrame: number | undefined;
    const redrawMarks = () => {
      redraw('cells');
      redraw('numbers');
      redraw('pointing');
    };
    const fitNewImage = () => {
      if (sheetImages() === shown.images) return;
      const extent = sheetImages() ? JSON.stringify(unionOf(imagePlaces())) : shown.extent;
      if (extent !== shown.extent) sheetCamera.fit();
      shown = { images: sheetImages(), extent };
      redraw();
    };
    fitNewImage();
    let cut = sourceCut();
    return [
      sheetCamera.connect(redraw, element),
      useArt.subscribe(fitNewImage),
      useSheetLayout.subscribe(fitNewImage),
      useSlicing.subscribe(({ draft }, before) =>
        draft?.pictures === before.draft?.pictures ? redrawMarks() : redraw(),
      ),
      useHandCutting.subscribe(redrawMarks),
      useSheetPointing.subscribe(() => redraw('pointing')),
      useEditor.subscribe((state, before) => {
        fitNewImage();
        if (sourceCut() !== cut) redrawMarks();
        cut = sourceCut();
        const isSamePick = state.selection.spriteIds === before.selection.spriteIds;
        if (isSamePick && shallow(numberedSprites(state), numberedSprites(before))) return;
        redraw('numbers');
        redraw('pointing');
      }),
      playhead.subscribe(() => {
        if (playhead.shown?.player.frame !== shownFrame) redraw('pointing');
        shownFrame = playhead.shown?.player.frame;
      }),
    ];
  },

  ...cameraControls(sheetCamera),
  press: (pointer) => (slicingDraft() ? draftOfferAt(pointer).drag : sheetDrag(pointer)),

  hover(pointer) {
    const hoveredId = pointer && !slicingDraft() ? spriteUnder(pointer)?.id : undefined;
    if (hoveredId !== useSheetPointing.getState().hoveredId) useSheetPointing.setState({ hoveredId });
    if (!pointer) return {};
    if (slicingDraft()) return draftOfferAt(pointer);
    return {
      hint: 'Click sprites in the order they should play, or drag across them. Drag one onto the timeline to insert it.',
    };
  },

  rightClick(pointer) {
    const sprite = spriteUnder(pointer);
    if (sprite && !slicingDraft() && !editor().selection.spriteIds.includes(sprite.id))
      select({ spriteIds: [sprite.id] });
  },
};
