/** The editor shows an animation by compiling it to a blob, as a bake does, and loading that as a game does. */

import { shallow } from 'zustand/shallow';
import { compile } from '../../../shared/bake/blob/compile.ts';
import { boundsOfLayer, drawnLayers } from '../../../shared/bake/blob/layer-bounds.ts';
import { BLANK_PAGE, type Placed } from '../../../shared/bake/blob/layout.ts';
import { liesWithin, type Rect, unionOf } from '../../../shared/base/geometry.ts';
import { nearestOf } from '../../../shared/project/facings.ts';
import { partSpriteId } from '../../../shared/project/parts.ts';
import { findById, hungSpriteIds, partsOf, spriteIdsIn, spritesById } from '../../../shared/project/queries.ts';
import type { Animation, AnimationSet, Project, Skin, Source } from '../../../shared/project/schema.ts';
import { sheetFor, withSheet } from '../../../shared/project/skins.ts';
import { type Facing, loadSet, Player, type SpriteSet } from '../../../shared/runtime/index.ts';
import { artOf, useArt } from '../art/art.ts';
import { imagesOf, ownImagesOf } from '../art/fitted.ts';
import { partArtOf } from '../art/part-art.ts';
import { inColorsOf } from '../art/recolored.ts';
import { currentSet, currentSkin } from '../document/editor.ts';
import { type Dress, dressIn, dressOf } from './dress.ts';
import { inkFacing, inksFacing } from './inks.ts';

export interface Preview {
  set: SpriteSet;
  /** The source images: nothing is packed for a preview. */
  pages: ImageBitmap[];
  /** Those pages before a skin changed their colours, if one did. */
  pagesAsDrawn?: ImageBitmap[];
  /** The area that the animation draws in any frame and facing, relative to the pivot. */
  bounds: Rect;
  /** The visible part of each frame that has one, in the first facing. */
  inks: Rect[];
  /** The visible part of each frame in a facing, with what it wears. Undefined for a frame that draws nothing. */
  inksOfFrames(facing?: Facing): (Rect | undefined)[];
  firstFacing?: Facing;
  /** All that it was made from besides its animation, where that is known. */
  drawnBy?: unknown[];
}

type Art = Pick<Project, 'sources' | 'animations'>;
type ArtOfPart = typeof partArtOf;
type PicturesOf = (source: Source) => ImageBitmap[] | undefined;

/** The name of the one entry, and of each slot's one part. It never changes, so a player keeps its place and its parts. */
export const PREVIEW_ENTRY = 'preview';

const BOUNDS_OF_NOTHING: Rect = { x: -16, y: -32, width: 32, height: 32 };
const BARE: Dress = { slots: [], facingOrders: [] };

interface Cached {
  /** If these are the same, so is the preview's `drawnBy`. They are quicker to compare. */
  inputs: unknown[];
  preview: Preview;
}

/** By the id of the set, for one that shows the animation in a way of its own. */
const previews = new WeakMap<Animation, Map<string | undefined, Cached>>();

const hungAnimations = ({ animations }: Art, dress: Dress) =>
  partsOf(dress).flatMap(({ hung }) => findById(animations, hung?.animation) ?? []);

const shownSpriteIds = (project: Art, animation: Animation, dress: Dress) =>
  new Set([...spriteIdsIn([animation]), ...hungSpriteIds(project, dress)]);

/** All that a preview is made from, besides its animation. */
function drawnBy(project: Art, animation: Animation, picturesOf: PicturesOf, dress: Dress): unknown[] {
  const located = spritesById(project);
  const sprites = [...shownSpriteIds(project, animation, dress)].flatMap((id) => located.get(id) ?? []);
  const sources = [...new Set(sprites.map(({ source }) => source))];
  return [
    ...sprites.flatMap(({ source, sprite }) => [sprite, picturesOf(source)]),
    ...dress.slots.flatMap(({ name, behind, parts }) => [name, behind, parts[0]]),
    ...partsOf(dress).flatMap((part) => sources.map((source) => partArtOf(part, source))),
    ...hungAnimations(project, dress),
    dress.facingOrders,
  ];
}

/**
 * An animation as `set` shows it: with its parts on show, and in the chosen skin if it is the current set. Undefined if
 * it has no frames. It is cached until the animation, its sprites, those parts or the art change.
 */
export function previewOf(project: Art, animation: Animation | undefined, set?: AnimationSet): Preview | undefined {
  if (!animation?.frames.length) return undefined;
  const skin = currentSkin();
  if (skin && set && set.id !== currentSet()?.id) return previewAsDrawn(project, animation, set, ownImagesOf);
  return recoloredPreview(previewAsDrawn(project, animation, set, imagesOf), set && skin);
}

const skinned = new WeakMap<Animation, { inputs: unknown[]; preview: Preview }>();

/** As `previewOf`, in a given skin of any set. A sheet of the skin is used if it is the size of the one it replaces. */
export function previewInSkin(project: Art, animation: Animation | undefined, set: AnimationSet, skin?: Skin) {
  if (!animation?.frames.length) return undefined;
  const inputs = [
    project.sources,
    useArt.getState(),
    set.slots,
    set.facingOrders,
    skin,
    ...hungAnimations(project, set),
  ];
  const known = skinned.get(animation);
  const picturesOf: PicturesOf = (source) => {
    const [own, sheet] = [ownImagesOf(source), skin && sheetFor(source, skin)];
    const images = sheet && artOf(withSheet(source, sheet))?.images;
    const fits = own?.every(({ width, height }, at) => images?.[at]?.width === width && images[at].height === height);
    return fits ? images : own;
  };
  const isSame = known && shallow(known.inputs, inputs);
  const preview = isSame ? known.preview : buildPreview(project, animation, picturesOf, dressIn(set, skin));
  skinned.set(animation, { inputs, preview });
  return recoloredPreview(preview, skin);
}

const recolored = new WeakMap<Preview, Preview>();

/** A preview with a skin's changes of colour. It keeps its identity until they change. */
export function recoloredPreview(preview: Preview, skin: Skin | undefined): Preview {
  if (!skin?.colors?.length) return preview;
  const pages = preview.pages.map((page) => inColorsOf(skin, page));
  const known = recolored.get(preview);
  const result = known && shallow(known.pages, pages) ? known : { ...preview, pages, pagesAsDrawn: preview.pages };
  recolored.set(preview, result);
  return result;
}

function previewAsDrawn(
  project: Art,
  animation: Animation,
  set: AnimationSet | undefined,
  picturesOf: PicturesOf,
): Preview {
  const dress = dressOf(set) ?? BARE;
  const setId = dress === BARE && picturesOf === imagesOf ? undefined : set?.id;
  const bySet = previews.get(animation) ?? new Map<string | undefined, Cached>();
  const known = bySet.get(setId);
  const inputs = [project.sources, useArt.getState(), picturesOf, dress, ...hungAnimations(project, dress)];
  if (known && shallow(known.inputs, inputs)) return known.preview;

  const drawn = drawnBy(project, animation, picturesOf, dress);
  const isSame = known && shallow(known.preview.drawnBy, drawn);
  const preview = isSame ? known.preview : { ...buildPreview(project, animation, picturesOf, dress), drawnBy: drawn };
  previews.set(animation, bySet.set(setId, { inputs, preview }));
  return preview;
}

/** The area that an animation draws in a facing, as `set` dresses it. A bare one is not compiled for this. */
export function boundsFacing(project: Art, animation: Animation, set: AnimationSet | undefined, facing?: Facing) {
  const dressed = dressOf(set) && previewOf(project, animation, set)?.inksOfFrames(facing);
  return unionOf(dressed?.flatMap((ink) => ink ?? []) ?? inksFacing(project, animation, facing)) ?? undefined;
}

/** Where the drawings are in their source images. */
function placeDrawings(project: Art, animation: Animation, picturesOf: PicturesOf, dress: Dress, artOfPart: ArtOfPart) {
  const located = spritesById(project);
  const pages: ImageBitmap[] = [];
  const pageOf = (image: ImageBitmap) => (pages.includes(image) ? pages.indexOf(image) : pages.push(image) - 1);
  const sprites = new Map<string, Placed>();
  for (const id of shownSpriteIds(project, animation, dress)) {
    const { source, sprite } = located.get(id) ?? {};
    const image = source && sprite && picturesOf(source)?.[sprite.image];
    if (!image || !liesWithin(sprite, image)) continue;
    const { x, y, width, height } = sprite;
    sprites.set(id, { page: pageOf(image), x, y, width, height, offsetX: 0, offsetY: 0 });
    for (const part of partsOf(dress)) {
      const art = artOfPart(part, source);
      const drawing = art?.drawings.get(id);
      if (art && drawing) sprites.set(partSpriteId(part, id), { ...drawing, page: pageOf(art.images[drawing.page]) });
    }
  }
  return { pages, sprites };
}

/** A player that can stop on any frame, even one that the animation's options would hide or cut off. */
export function createStillPlayer({ set }: Pick<Preview, 'set'>): Player {
  const player = new Player(set);
  player.play(PREVIEW_ENTRY, { restart: true, repeat: 1, fill: 'both' });
  return player;
}

function measureInks(project: Art, animation: Animation, set: SpriteSet, facing: Facing | undefined) {
  const bodies = animation.frames.map((frame) => inkFacing(project, animation, frame, facing));
  if (set.slots.length === 0) return bodies;
  const player = createStillPlayer({ set });
  if (facing) player.face(facing);
  return bodies.map((body, frame) => {
    player.seekFrame(frame);
    const parts = drawnLayers(player).filter(({ slot }) => slot !== null);
    return unionOf([body ?? [], parts.map(boundsOfLayer)].flat()) ?? undefined;
  });
}

/** Compiles an animation onto the pictures that `picturesOf` gives. A sprite that has none draws nothing. */
export function buildPreview(
  project: Art,
  animation: Animation,
  picturesOf: PicturesOf,
  dress = BARE,
  artOfPart: ArtOfPart = partArtOf,
): Preview {
  const { pages, sprites } = placeDrawings(project, animation, picturesOf, dress, artOfPart);
  const sizes = pages.length > 0 ? pages : [BLANK_PAGE];
  const layout = { pages: sizes.map(({ width, height }) => ({ file: '', width, height, checksum: 0 })), sprites };
  const entries = [{ id: PREVIEW_ENTRY, name: PREVIEW_ENTRY, animation: animation.id }];
  // An empty slot wears a part that draws nothing, since a player would keep the slot empty through a swap.
  const slots = dress.slots.map((slot) => {
    const [part = { id: slot.id, sheets: [] }] = slot.parts;
    return { ...slot, initial: part.id, parts: [{ ...part, name: PREVIEW_ENTRY }] };
  });
  const animations = [animation, ...hungAnimations(project, dress)];
  const compiled = { name: PREVIEW_ENTRY, entries, slots, facingOrders: dress.facingOrders };
  const set = loadSet(compile({ sources: project.sources, animations }, compiled, layout));

  const facings = animation.facings.length > 0 ? animation.facings.map(({ name }) => name) : [undefined];
  const measured = new Map(facings.map((facing) => [facing, measureInks(project, animation, set, facing)]));
  const inksOfFrames = (facing?: Facing) => measured.get(nearestOf(animation.facings, facing)?.name) ?? [];
  const inksOf = (facing?: Facing) => inksOfFrames(facing).flatMap((ink) => ink ?? []);
  const bounds = unionOf(facings.flatMap(inksOf)) ?? BOUNDS_OF_NOTHING;
  return { set, pages, inks: inksOf(), inksOfFrames, bounds, firstFacing: facings[0] };
}
