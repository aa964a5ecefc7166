/**
 * Flattens a set into the form that every writer takes: sequences of pictures, with flips and offsets applied, on one
 * canvas with one pivot.
 */

import type { BakeCache } from '../../bake/art/cache.ts';
import type { LoadImages } from '../../bake/art/set-sprites.ts';
import { type Drawing, mapNamesIn } from '../../bake/atlas/drawing-maps.ts';
import { collectDrawings } from '../../bake/atlas/drawings.ts';
import { compile } from '../../bake/blob/compile.ts';
import { BLANK_PAGE } from '../../bake/blob/layout.ts';
import { lookOf } from '../../bake/look.ts';
import { type Point, type Rect, type Size, unionOf } from '../../base/geometry.ts';
import { MAX_IMAGE_SIDE } from '../../base/limits.ts';
import type { Notices } from '../../base/notices.ts';
import { basename } from '../../base/path.ts';
import { listed, quoted } from '../../base/wording.ts';
import { createImage, type Image, pixelsOf } from '../../image/image.ts';
import { NORMAL_MAP, turnedNormal } from '../../image/map-pixels.ts';
import { settingsOf } from '../../project/atlases.ts';
import { effectIdsIn } from '../../project/effects.ts';
import { initialOutfit, wearingOnly } from '../../project/parts.ts';
import { animationsOf, entryName, findById, initialEntry, partsOf } from '../../project/queries.ts';
import type { AnimationSet, BakeSettings, Entry, Project, Skin } from '../../project/schema.ts';
import { type Facing, loadSet, type Timeline } from '../../runtime/index.ts';
import { type BakedFrame, type FrameData, readBakedFrames, readMotion } from './baked-frames.ts';

/** One facing of an animation. */
export interface ChosenSequence {
  entry: Entry;
  /** The animation's name in its set. */
  animation: string;
  facing?: Facing;
  /** Such as walk_left. No other sequence of the set has it. */
  name: string;
  /** The stem of its file names. It is unique within the project, on every file system. */
  stem: string;
}

export interface ChosenSet {
  set: AnimationSet;
  skin?: Skin;
  stem: string;
  sequences: ChosenSequence[];
}

/** A drawing, and the position of its top left on the canvas. Equal pictures are the same object. */
export interface Picture extends Point {
  /** The pixels, before the set's `zoom` is applied. */
  drawing: Drawing;
  /** What is drawn on top of it. */
  over?: Picture;
}

/** Boxes, points and effects are in the canvas's pixels. */
export interface FlatFrame extends FrameData {
  /** Left out for an empty frame. */
  picture?: Picture;
}

export const EMPTY_FRAME: FlatFrame = { markers: [], windows: [], boxes: [], points: [] };

export interface TimedFrames {
  timeline: Timeline;
  frames: FlatFrame[];
  /** In the canvas's pixels, between two positions in ticks. Left out if no frame has motion. */
  motionBetween?: (from: number, to: number) => Point;
}

export interface Sequence extends ChosenSequence, TimedFrames {
  /** The animation that follows it. */
  next?: string;
}

export interface FlatSet extends Size {
  stem: string;
  settings: BakeSettings;
  /** Each pixel of a drawing covers a square of this many canvas pixels a side. */
  zoom: number;
  pivot: Point;
  sequences: Sequence[];
  /** The animation that the set starts with, which may not be among them. */
  initial?: string;
  /** The animations that markers spawn, by name. Their pictures are placed from the pivot, before `zoom`. */
  effects: Map<string, TimedFrames>;
  /** The names of the maps that any of its drawings has. */
  maps: string[];
}

/** Returns the value that occurs most often. In a tie, the earliest wins. */
export function commonest(values: Iterable<number>): number | undefined {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** Rounds away the error of a 32-bit float. Adding 0 turns -0 into 0. */
const denoise = (pixels: number) => Math.round(pixels * 1000) / 1000 + 0;

export const exportedOutfit = ({ set, skin }: Pick<ChosenSet, 'set' | 'skin'>) => skin?.outfit ?? initialOutfit(set);

interface FlattenOptions {
  loadImages: LoadImages;
  cache: BakeCache;
  zoom: number;
  notices: Notices;
  /** The copies that markers name in place of the linked files, by each sound's id. */
  sounds?: ReadonlyMap<string, { name: string }>;
  /** Leaves a picture that lies between pixels where it is, for a format that never paints the canvas. */
  isExact?: boolean;
}

/** Bakes the set without packing it, so that each drawing is a page of its own. */
async function bakeUnpacked(project: Project, { set, skin, sequences }: ChosenSet, options: FlattenOptions) {
  const { loadImages: load, cache, sounds: copies } = options;
  const entries = sequences.map(({ entry }) => entry);
  const effectIds = effectIdsIn(animationsOf(project, { entries }));
  const spawned = set.entries.filter(({ animation }) => effectIds.has(animation));
  const chosen = { ...set, entries: [...new Set([...spawned, ...entries])] };
  const look = await lookOf(project, { set: chosen, skin, outfit: exportedOutfit({ set, skin }) }, load, cache);
  const alphaThreshold = set.bake.trim ? set.bake.alphaThreshold : 0;
  const settings = { ...set.bake, trim: true, alphaThreshold, pageLimit: MAX_IMAGE_SIDE, powerOfTwo: false };
  const { drawings, uses } = collectDrawings(look.sprites, settings);
  const placed = uses.map(({ id, drawing: page, ...offset }) => {
    const { width, height } = drawings[page];
    return [id, { page, x: 0, y: 0, width, height, ...offset }] as const;
  });
  const pages = [...drawings, BLANK_PAGE].map(({ width, height }) => ({ file: '', width, height, checksum: 0 }));
  const sounds = new Map(project.sounds.map(({ id, path }) => [id, copies?.get(id)?.name ?? basename(path)]));
  const layout = { pages, sprites: new Map(placed), scale: settings.scale, sounds };
  const baked = loadSet(compile(look.project, look.set, layout));
  return { baked, drawings };
}

function mirrored(drawing: Image, flipX: boolean, flipY: boolean): Image {
  const { width, height } = drawing;
  const result = createImage(width, height);
  const [from, to] = [pixelsOf(drawing), pixelsOf(result)];
  for (let y = 0; y < height; y++) {
    const row = to.subarray(y * width, (y + 1) * width);
    const start = (flipY ? height - 1 - y : y) * width;
    row.set(from.subarray(start, start + width));
    if (flipX) row.reverse();
  }
  return result;
}

/** The game will not know that the picture was mirrored, so its normals are turned round here. */
function mirroredWithMaps(drawing: Drawing, flipX: boolean, flipY: boolean): Drawing {
  if (!flipX && !flipY) return drawing;
  const maps = new Map([...(drawing.maps ?? [])].map(([name, image]) => [name, mirrored(image, flipX, flipY)]));
  const normals = maps.get(NORMAL_MAP);
  if (normals) pixelsOf(normals).set(pixelsOf(normals).map((pixel) => turnedNormal(pixel, flipX, flipY)));
  return { ...mirrored(drawing, flipX, flipY), maps };
}

/** Returns a function that calls `make` once for each key, and returns that result from then on. */
export function memoByKey<Item>(): (key: unknown[], make: () => Item) => Item {
  const made = new Map<string, Item>();
  return (key, make) => {
    const item = made.get(key.join()) ?? make();
    made.set(key.join(), item);
    return item;
  };
}

/**
 * Lays out a canvas that holds every untrimmed sprite. A pivot may lie inside a pixel, as the middle of an odd width
 * does. So the canvas uses the pixel grid that most drawings lie on, and `snap` moves the others onto it.
 */
function canvasOf(bakedFrames: BakedFrame[], zoom: number) {
  const drawn = bakedFrames.filter(({ placement }) => placement.width > 0);
  const [phaseX, phaseY] = (['x', 'y'] as const).map(
    (axis) => commonest(drawn.map(({ placement }) => denoise(((denoise(placement[axis] * zoom) % 1) + 1) % 1))) ?? 0,
  );
  const onGrid = ({ x, y, width, height }: Rect): Rect => ({
    x: Math.round(denoise(x * zoom - phaseX)),
    y: Math.round(denoise(y * zoom - phaseY)),
    width: width * zoom,
    height: height * zoom,
  });
  const cells = bakedFrames.filter(({ cell }) => cell.width > 0).map(({ cell }) => onGrid(cell));
  const { x: left, y: top, width, height } = unionOf(cells) ?? { x: 0, y: 0, ...BLANK_PAGE };
  const pivot = { x: denoise(-left - phaseX), y: denoise(-top - phaseY) };
  const snap = (rect: Rect): Point => ({ x: onGrid(rect).x - left, y: onGrid(rect).y - top });
  const locate = ({ x, y }: Point): Point => ({ x: denoise(pivot.x + x * zoom), y: denoise(pivot.y + y * zoom) });
  return { width, height, pivot, snap, locate };
}

/** Other formats have no slots. A skin with an outfit needs no word, since it has none either. */
function noteOutfit({ set, skin }: ChosenSet, notices: Notices): void {
  if (skin?.outfit || partsOf(set).length === 0) return;
  const worn = partsOf(wearingOnly(set, initialOutfit(set))).map(({ name }) => quoted(name));
  const outfit =
    worn.length > 0 ? `its initial outfit, which is ${listed(worn)}` : 'no parts, as its slots start empty';
  notices.add(
    `The set ${quoted(set.name)} wears ${outfit}; for another outfit, flatten it to a skin and export the skin.`,
  );
}

export async function flattenSet(project: Project, chosen: ChosenSet, options: FlattenOptions): Promise<FlatSet> {
  const { zoom, notices, isExact } = options;
  const { baked, drawings } = await bakeUnpacked(project, chosen, options);
  noteOutfit(chosen, notices);
  const bakedFrames = chosen.sequences.map(({ animation, facing }) => readBakedFrames(baked, animation, facing));
  const { snap, locate, ...canvas } = canvasOf(bakedFrames.flat(), zoom);
  const [shareDrawing, sharePicture] = [memoByKey<Drawing>(), memoByKey<Picture>()];

  const drawingOf = ({ page, flipX, flipY }: BakedFrame['placement']) =>
    shareDrawing([page, flipX, flipY], () => mirroredWithMaps(drawings[page], flipX, flipY));
  const located = <Item extends Point & { angle: number }>(item: Item) => ({
    ...item,
    ...locate(item),
    angle: denoise(item.angle),
  });

  function effectOf(name: string): TimedFrames {
    const frames = readBakedFrames(baked, name, undefined).map(({ placement }) => {
      const { x, y, width } = placement;
      return { ...EMPTY_FRAME, picture: width > 0 ? { drawing: drawingOf(placement), x, y } : undefined };
    });
    return { timeline: baked.animation(name).timeline, frames };
  }

  function pictureOf({ placement }: BakedFrame, sequence: string): Picture | undefined {
    const { page, flipX, flipY, width } = placement;
    if (width === 0) return undefined;
    const exact = locate(placement);
    const { x, y } = isExact ? exact : snap(placement);
    if (Math.hypot(x - exact.x, y - exact.y) > 0.01) {
      notices.addItem('Drawings that lay between pixels were moved by up to half a pixel', quoted(sequence));
    }
    return sharePicture([page, flipX, flipY, x, y], () => ({ drawing: drawingOf(placement), x, y }));
  }

  const sequences = chosen.sequences.map((sequence, index): Sequence => {
    const next = findById(chosen.set.entries, sequence.entry.next);
    const frames = bakedFrames[index].map((frame) => ({
      picture: pictureOf(frame, sequence.name),
      markers: frame.markers.map((marker) => ({ ...marker, effect: marker.effect && located(marker.effect) })),
      windows: frame.windows,
      boxes: frame.boxes.map((box) => {
        return { ...box, ...locate(box), width: denoise(box.width * zoom), height: denoise(box.height * zoom) };
      }),
      points: frame.points.map(located),
    }));
    const { timeline } = baked.animation(sequence.animation);
    const motion = readMotion(baked, sequence.animation, sequence.facing);
    const zoomed = ({ x, y }: Point) => ({ x: denoise(x * zoom), y: denoise(y * zoom) });
    const motionBetween = motion && ((from: number, to: number) => zoomed(motion(from, to)));
    return { ...sequence, timeline, frames, motionBetween, next: next && entryName(project, next) };
  });
  const spawned = Array.from(new Set(baked.tables.marker.effect), (row) => baked.text[row]).filter(Boolean);
  const initial = initialEntry(chosen.set);
  return {
    ...canvas,
    stem: chosen.stem,
    settings: settingsOf(project, chosen),
    zoom,
    sequences,
    initial: initial && entryName(project, initial),
    effects: new Map(spawned.map((name) => [name, effectOf(name)])),
    maps: mapNamesIn(drawings),
  };
}
