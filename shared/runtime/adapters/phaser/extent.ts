/**
 * An extent is the rectangle of whole pixels around the pivot that holds every drawing of a body and the parts that it
 * wears, mirrored or not. Phaser takes it as each frame's untrimmed size, so that a sprite's size, origin and physics
 * body stay the same from frame to frame.
 */
import * as Phaser from 'phaser';
import { FLIP_X, FLIP_Y, runStart } from '../../blob/format.ts';
import { readLayer } from '../../blob/pose.ts';
import type { SpriteSet } from '../../index.ts';
import { includeLayer } from '../layer-bounds.ts';

type Frame = Phaser.Textures.Frame;
export type Extent = Readonly<Phaser.Geom.Rectangle>;

/** Those of the body and of each part alone, and each different union of them, so that equal outfits share frames. */
const extents = new WeakMap<SpriteSet, { byPart: Map<number, Extent>; bySize: Map<string, Extent> }>();

const BODY = -1;

/** `part` is a row of the part table. */
function measure(set: SpriteSet, part: number): Extent {
  const poseCount = set.tables.pose.sprite.length;
  const [firstRow, slot] = part === BODY ? [0, null] : [part * poseCount, 'any'];
  const mirrorsUpward = set.tables.facing.flips.some((flips) => flips & FLIP_Y);
  const edges = { left: -1, top: -1, right: 1, bottom: 0 };
  for (const flips of [0, FLIP_X | (mirrorsUpward ? FLIP_Y : 0)]) {
    for (let pose = 0; pose < poseCount; pose++) includeLayer(edges, readLayer(set, firstRow + pose, flips, slot, {}));
  }
  const [halfWidth, top] = [Math.ceil(edges.right), Math.floor(edges.top)];
  return new Phaser.Geom.Rectangle(-halfWidth, top, 2 * halfWidth, Math.ceil(edges.bottom) - top);
}

/** `outfit` has the part in each slot, or null. */
export function extentOf(set: SpriteSet, outfit: readonly (string | null)[] = []): Extent {
  const known = extents.get(set) ?? { byPart: new Map<number, Extent>(), bySize: new Map<string, Extent>() };
  extents.set(set, known);
  const parts = outfit.flatMap((part, slot) =>
    part === null ? [] : runStart(set.tables.slot.parts, slot) + set.slots[slot].parts.indexOf(part),
  );
  const union = [BODY, ...parts]
    .map((part) => kept(known.byPart, part, () => measure(set, part)))
    .reduce((all, each) => Phaser.Geom.Rectangle.Union(all, each));
  return kept(known.bySize, [union.width, union.top, union.bottom].join(), () => union);
}

function kept<Key, Value>(values: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!values.has(key)) values.set(key, make());
  return values.get(key) as Value;
}

/** Gives a new frame its extent, with the top left of its drawing at (left, top) from the pivot. */
export function placeInExtent(frame: Frame, extent: Extent, left: number, top: number): Frame {
  frame.setTrim(extent.width, extent.height, left - extent.x, top - extent.y, frame.cutWidth, frame.cutHeight);
  const pivot = { pivotX: -extent.x / extent.width, pivotY: -extent.y / extent.height };
  return Object.assign(frame, { customPivot: true, ...pivot });
}

const copies = new WeakMap<Frame, Map<Extent, Frame>>();

/** The same drawing in another extent. */
export function inExtent(frame: Frame, extent: Extent): Frame {
  const known = copies.get(frame)?.get(extent);
  if (known) return known;
  const { texture, name, x, y, cutX, cutY, cutWidth, cutHeight, pivotX, pivotY, realWidth, realHeight } = frame;
  const copy = new Phaser.Textures.Frame(texture, name, 0, cutX, cutY, cutWidth, cutHeight);
  placeInExtent(copy, extent, x - Math.round(pivotX * realWidth), y - Math.round(pivotY * realHeight));
  copies.set(frame, (copies.get(frame) ?? new Map<Extent, Frame>()).set(extent, copy));
  return copy;
}
