/** Everything in a blob as plain data, for `flipbake inspect`. Times are in ms. */
import { type Column, FLIP_X, FLIP_Y, runStart } from '../../runtime/blob/format.ts';
import type { BakedAnimation, Page, SpriteSet } from '../../runtime/index.ts';
import { FACINGS } from '../../runtime/time/options.ts';
import { toMs } from '../../runtime/time/ticks.ts';

/** Returns the shortest decimal that rounds to this 32-bit float: 15.3, not 15.300000190734863. */
function decimal(float: number): number {
  for (let digits = 1; digits < 9; digits++) {
    const short = Number(float.toPrecision(digits));
    if (Math.fround(short) === float) return short;
  }
  return float;
}

/** Lists the rows of a child table that belong to the row `owner`. `ends` is the owner table's column of run ends. */
export function rowsOf(ends: Column, owner: number): number[] {
  const start = runStart(ends, owner);
  return Array.from({ length: ends[owner] - start }, (_, index) => start + index);
}

const describeFlips = (flips: number) => ({ flipX: (flips & FLIP_X) > 0, flipY: (flips & FLIP_Y) > 0 });

function describePose(set: SpriteSet, row: number) {
  const { pose, box, point } = set.tables;
  return {
    sprite: pose.sprite[row],
    offsetX: decimal(pose.offsetX[row]),
    offsetY: decimal(pose.offsetY[row]),
    ...describeFlips(pose.flips[row]),
    motion: [decimal(pose.motionX[row]), decimal(pose.motionY[row])],
    boxes: rowsOf(pose.boxes, row).map((at) => ({
      name: set.text[box.name[at]],
      x: decimal(box.x[at]),
      y: decimal(box.y[at]),
      width: decimal(box.width[at]),
      height: decimal(box.height[at]),
      values: set.value(box.values[at]) ?? {},
    })),
    points: rowsOf(pose.points, row).map((at) => ({
      name: set.text[point.name[at]],
      x: decimal(point.x[at]),
      y: decimal(point.y[at]),
      angle: decimal(point.angle[at]),
    })),
    ...(set.slots.length > 0 && describeLayers(set, row)),
  };
}

/** `order` names the slots from back to front, with null for the body. `layers` has what each part would draw. */
function describeLayers({ tables, slots }: SpriteSet, row: number) {
  const { pose, order, slot, layer } = tables;
  const size = slots.length + 1;
  const layerOf = (at: number) => ({
    sprite: layer.sprite[at],
    offsetX: decimal(layer.offsetX[at]),
    offsetY: decimal(layer.offsetY[at]),
    ...describeFlips(layer.flips[at]),
    angle: decimal(layer.angle[at]),
  });
  return {
    order: Array.from({ length: size }, (_, at) => slots[order.slot[pose.order[row] * size + at] - 1]?.name ?? null),
    layers: slots.flatMap(({ name, parts }, index) =>
      rowsOf(slot.parts, index).map((part, at) => ({
        slot: name,
        part: parts[at],
        ...layerOf(part * pose.sprite.length + row),
      })),
    ),
  };
}

/** An effect's `point` is null for the pivot. */
function describeMarker(set: SpriteSet, row: number) {
  const { name, payload, sound, effect, point } = set.tables.marker;
  return {
    name: set.text[name[row]],
    ...(payload[row] > 0 && { payload: set.value(payload[row]) }),
    ...(sound[row] > 0 && { sound: set.text[sound[row]] }),
    ...(effect[row] > 0 && { effect: { animation: set.text[effect[row]], point: set.text[point[row]] || null } }),
  };
}

function describeAnimation(set: SpriteSet, { index, id, name, firstFrame, timeline, next }: BakedAnimation) {
  const { animation, frame, window, facing } = set.tables;
  const { order, style, repeat, repeatFor, delay, gap, fill } = timeline.options;
  const countable = (value: number) => (value === Infinity ? ('forever' as const) : value);
  return {
    name,
    id,
    order,
    style,
    repeat: countable(repeat),
    ...(repeatFor !== undefined && { repeatFor }),
    delay,
    gap,
    fill,
    next: set.animations[next]?.name ?? null,
    cycleDuration: toMs(timeline.cycleLength(0)),
    duration: countable(toMs(timeline.duration)),
    frames: rowsOf(animation.frames, index).map((row) => ({
      ...describePose(set, row),
      duration: toMs(timeline.frameLength(row - firstFrame)),
      markers: rowsOf(frame.markers, row).map((at) => describeMarker(set, at)),
      windows: rowsOf(frame.windows, row).map((at) => set.text[window.name[at]]),
    })),
    facings: rowsOf(animation.facings, index).map((row) => ({
      name: FACINGS[facing.direction[row]],
      ...describeFlips(facing.flips[row]),
      poses: Array.from({ length: timeline.frameCount }, (_, at) => describePose(set, facing.firstPose[row] + at)),
    })),
  };
}

function describePage({ bytes, maps, ...page }: Page) {
  const files = Object.entries(maps).map(([name, { file }]) => [name, file] as const);
  return { ...page, ...(bytes && { embeddedBytes: bytes.length }), maps: Object.fromEntries(files) };
}

export function inspectSet(set: SpriteSet) {
  return {
    name: set.name,
    scale: decimal(set.scale),
    premultiplied: set.premultiplied,
    pages: set.pages.map(describePage),
    sprites: Array.from({ length: set.spriteCount }, (_, index) => {
      const { page, x, y, width, height, offsetX, offsetY, sourceWidth, sourceHeight, ...rest } = set.sprite(index);
      const pivot = { pivotX: decimal(rest.pivotX), pivotY: decimal(rest.pivotY) };
      return { page, x, y, width, height, offsetX, offsetY, sourceWidth, sourceHeight, ...pivot };
    }),
    slots: set.slots.map(({ name, parts }, index) => ({
      name,
      parts,
      initial: parts[set.tables.slot.initial[index] - 1] ?? null,
    })),
    initial: set.initial.name,
    animations: set.animations.map((animation) => describeAnimation(set, animation)),
  };
}

export type Inspection = ReturnType<typeof inspectSet>;
