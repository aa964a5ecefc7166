/** Finds what touches the ground in each frame of a walk. */
import type { Point } from '../base/geometry.ts';
import { clamp, mean, median } from '../base/math.ts';
import type { PosedSprite } from '../check/alignment/posed-sprite.ts';
import { type ImagesOf, imageOf } from '../check/with-art.ts';
import { pixelsOf } from '../image/image.ts';
import { drawingIn } from '../image/registration.ts';
import { inkRect } from '../slice/sprites/cutout.ts';

/** How far above the ground a foot may be planted, as a share of the figure's height. A far foot is often drawn higher. */
const GROUND_DEPTH = 1 / 24;
/** On a frame that has nothing so low, a foot this high may be the far one, on a ground that is drawn with depth. */
const FAR_GROUND = 1 / 10;
/** Lower alpha is a shadow or dust. */
const SOLID = 160;
/** The share of a figure's height whose colour tells one foot from another, and a difference that does so. */
const FOOT_HEIGHT = 1 / 8;
const COLOR_SPREAD = 60;
/** A sole this many times as long as the usual one is two feet. */
const TWO_FEET = 1.25;

/** Something on the ground. `lift` is 0 right on it, and 1 at the top of its depth. */
export interface Contact extends Point {
  lift: number;
  color: number[];
}

/** A column of a drawing: its bottom edge from the pivot, and the pixels just above. An empty one's is -Infinity. */
interface Column extends Point {
  pixels: number[];
}

function undersideOf(posed: PosedSprite | undefined, imagesOf: ImagesOf): Column[] {
  const image = posed && imageOf(posed, imagesOf);
  if (!image) return [];
  const { pose, sprite, bounds } = posed;
  const { width, height, corner, across, down } = drawingIn(image, inkRect(sprite), pose.flipX, pose.flipY);
  const pixels = pixelsOf(image);
  const isSolid = (pixel: number) => pixel >>> 24 >= SOLID;
  return Array.from({ length: width }, (_, x) => {
    const column = Array.from({ length: height }, (_, y) => pixels[corner + x * across + y * down]);
    const end = column.findLastIndex(isSolid) + 1;
    const foot = column.slice(Math.max(0, end - Math.ceil(height * FOOT_HEIGHT)), end).filter(isSolid);
    return { x: bounds.x + x, y: end > 0 ? bounds.y + end : -Infinity, pixels: foot };
  });
}

const lowestOf = (columns: Point[]) => columns.reduce((lowest, { y }) => Math.max(lowest, y), -Infinity);

/** The stretches of an underside that lie within `depth` of the ground. */
function solesOf(underside: Column[], ground: number, depth: number): Column[][] {
  const soles: Column[][] = [];
  for (const [index, column] of underside.entries()) {
    if (column.y < ground - depth) continue;
    if (underside[index - 1]?.y >= ground - depth) soles[soles.length - 1].push(column);
    else soles.push([column]);
  }
  return soles;
}

/** What is on the ground in each frame. Feet overlap as they pass, so a sole that is too long has one at each end. */
export function contactsOf(posed: (PosedSprite | undefined)[], height: number, imagesOf: ImagesOf): Contact[][] {
  const undersides = posed.map((each) => undersideOf(each, imagesOf));
  const depth = Math.max(1, Math.round(height * GROUND_DEPTH));
  // The ground is not the lowest of all, since a blade may dip below it on a frame or two.
  const bottoms = undersides.map(lowestOf).filter(Number.isFinite);
  const ground = bottoms.sort((a, b) => b - a)[bottoms.length >> 2] ?? 0;
  const soles = undersides.map((each) => {
    const near = solesOf(each, ground, depth);
    return near.length > 0 || lowestOf(each) < ground - height * FAR_GROUND
      ? near
      : solesOf(each, lowestOf(each), depth);
  });
  const lengths = (soles.some((own) => own.length > 1) ? soles.filter((own) => own.length > 1) : soles).flat();
  const length = median(lengths.map((sole) => sole.length));
  function feetIn(sole: Column[]): Column[][] {
    if (sole.length <= TWO_FEET * length + 1) return [sole];
    // Where they overlap, there is no telling whose colour shows.
    const columns = sole.map((column, at) =>
      at < length && at >= sole.length - length ? { ...column, pixels: [] } : column,
    );
    return [columns.slice(0, length), columns.slice(-length)];
  }
  return soles.map((own) =>
    own.flatMap(feetIn).map((foot) => {
      const [y, pixels] = [lowestOf(foot), foot.flatMap((column) => column.pixels)];
      const color = [0, 8, 16].map((shift) => mean(pixels.map((pixel) => (pixel >> shift) & 255)));
      return { x: foot[foot.length >> 1].x, y, lift: clamp((ground - y) / depth, 0, 1), color };
    }),
  );
}

/** From 0 to 1, by their colours. */
export function likenessOf(a: Contact, b: Contact): number {
  return Math.exp(-Math.hypot(...a.color.map((value, channel) => value - b.color[channel])) / COLOR_SPREAD);
}
