/** Shows a move as the stage does, for a format that is only watched: with its effects, and travelling if it ends. */

import { boundsOfLayer, stackLayers } from '../../bake/parts/stack-layers.ts';
import { type Point, type Rect, unionOf } from '../../base/geometry.ts';
import { lengthOnce } from '../../project/timing.ts';
import type { Effect } from '../../runtime/index.ts';
import { TICKS_PER_MS } from '../../runtime/time/ticks.ts';
import { EMPTY_FRAME, type FlatSet, memoByKey, type Picture, type Sequence } from './flat-set.ts';
import { type Playback, type Step, stepsBetween } from './unroll.ts';

/** A frame that travels is cut into pieces of at least this length, and into no more than this many. */
const PIECE = 30 * TICKS_PER_MS;
const MOST_PIECES = 16;

/** An effect is shown for no more than this many of its own cycles, and of a loop's. */
const MOST_CYCLES = 64;

/** A picture that shows from one time until another, in ticks. */
interface Showing {
  from: number;
  until: number;
  picture: Picture;
}

/** Whether `stageMove` would change how a sequence looks. */
export const isMove = ({ frames, timeline, motionBetween }: Sequence) =>
  (motionBetween !== undefined && timeline.duration < Infinity) ||
  frames.some(({ markers }) => markers.some(({ effect }) => effect));

/** Mirrors and turns a picture that is placed from its pivot, and puts that pivot at the effect's place on the canvas. */
function placed({ drawing: image, x, y }: Picture, effect: Effect, zoom: number): Picture | undefined {
  const area = { x: 0, y: 0, width: image.width, height: image.height };
  const layer = {
    ...effect,
    sprite: { id: '', image, area, label: () => effect.animation },
    pivot: { x: -x, y: -y },
    at: { x: effect.x / zoom, y: effect.y / zoom },
    flipY: false,
  };
  const bounds = boundsOfLayer(layer);
  return bounds ? { drawing: stackLayers([layer], bounds), x: bounds.x * zoom, y: bounds.y * zoom } : undefined;
}

/** The pictures of an effect, with times from its start. */
function showingsOf({ effects, zoom }: FlatSet, effect: Effect): Showing[] {
  const spawned = effects.get(effect.animation);
  if (!spawned) return [];
  const length = Math.min(lengthOnce(spawned.timeline), spawned.timeline.cycleEnd(MOST_CYCLES - 1));
  let until = 0;
  return stepsBetween(spawned, 0, length).flatMap((step) => {
    const picture = step.picture && placed(step.picture, effect, zoom);
    until += step.ticks;
    return picture ? { from: until - step.ticks, until, picture } : [];
  });
}

const movedBy = (picture: Picture, { x, y }: Point): Picture => ({ ...picture, x: picture.x + x, y: picture.y + y });

/** The times that divide `from` to `until`: both of those, and each of `wanted` that leaves no piece too short. */
function cutsBetween(from: number, until: number, wanted: number[], shortest: number): number[] {
  const cuts = [from, until];
  for (const time of wanted) {
    if (time > from && time < until && cuts.every((cut) => Math.abs(cut - time) >= shortest)) cuts.push(time);
  }
  return cuts.sort((a, b) => a - b);
}

/**
 * `playback` plays once or for ever. One that ends travels, and holds its last picture until its effects have ended. A
 * loop stays in place, and its effects run on into its start. Gives the steps, on a canvas that has grown to hold them.
 */
export function stageMove(flatSet: FlatSet, { steps, plays }: Playback, shortest: number) {
  const { zoom } = flatSet;
  const onGrid = ({ x, y }: Point) => ({ x: Math.round(x / zoom) * zoom, y: Math.round(y / zoom) * zoom });
  const shareShowings = memoByKey<Showing[]>();
  const spawned: Showing[] = [];
  let [length, place] = [0, { x: 0, y: 0 }];

  const legs = steps.map(({ picture, ticks, markers, motion }) => {
    const leg = { picture, from: length, until: length + ticks, place, motion: plays === 1 ? motion : undefined };
    for (const effect of markers.flatMap((marker) => marker.effect ?? [])) {
      for (const { from, until, picture } of shareShowings(Object.values(effect), () => showingsOf(flatSet, effect))) {
        spawned.push({ from: length + from, until: length + until, picture: movedBy(picture, onGrid(place)) });
      }
    }
    length += ticks;
    if (leg.motion) place = { x: place.x + leg.motion.x, y: place.y + leg.motion.y };
    return leg;
  });

  const end = spawned.reduce((latest, { until }) => Math.max(latest, until), length);
  if (plays === 1 && end - length >= shortest) {
    legs.push({ picture: steps.at(-1)?.picture, from: length, until: end, place, motion: undefined });
  }
  const laps = plays === 1 ? 1 : Math.min(Math.ceil(end / length), MOST_CYCLES);
  const showings = Array.from({ length: laps }, (_, lap) => (laps - 1 - lap) * length).flatMap((ago) =>
    spawned.map(({ from, until, picture }) => ({ from: from - ago, until: until - ago, picture })),
  );

  const pieces = legs.flatMap((leg, legIndex) => {
    const { from, until, picture, motion = { x: 0, y: 0 } } = leg;
    const count = leg.motion ? Math.min(Math.floor((until - from) / PIECE), MOST_PIECES) : 0;
    const even = Array.from({ length: count }, (_, index) => from + Math.round((index * (until - from)) / count));
    const during = showings.filter((showing) => showing.from < until && showing.until > from);
    const cuts = cutsBetween(from, until, [...during.flatMap((it) => [it.from, it.until]), ...even], shortest);
    return cuts.slice(1).map((cut, index) => {
      const middle = (cuts[index] + cut) / 2;
      // The last picture stays on show, so it stands where the move ends.
      const share = cut === until && legIndex === legs.length - 1 ? 1 : (middle - from) / (until - from);
      const shift = onGrid({ x: leg.place.x + share * motion.x, y: leg.place.y + share * motion.y });
      const effects = during.filter((it) => it.from <= middle && middle < it.until).map((it) => it.picture);
      return { ticks: cut - cuts[index], layers: [...(picture ? [movedBy(picture, shift)] : []), ...effects] };
    });
  });

  const rectOf = ({ x, y, drawing }: Picture) => ({ x, y, width: drawing.width * zoom, height: drawing.height * zoom });
  const drawn = pieces.flatMap(({ layers }) => layers.map(rectOf));
  const { x, y, width, height } = unionOf([
    { x: 0, y: 0, width: flatSet.width, height: flatSet.height },
    ...drawn,
  ]) as Rect;
  const stacked = (layers: Picture[]) =>
    layers.reduceRight<Picture | undefined>(
      (over, layer) => ({ ...movedBy(layer, { x: -x, y: -y }), over }),
      undefined,
    );
  return {
    steps: pieces.map(({ ticks, layers }): Step => ({ ...EMPTY_FRAME, ticks, picture: stacked(layers) })),
    flatSet: { ...flatSet, width, height, pivot: { x: flatSet.pivot.x - x, y: flatSet.pivot.y - y } },
  };
}
