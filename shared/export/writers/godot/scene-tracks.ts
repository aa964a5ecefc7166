/** Turns a sequence's steps into moments, and those into the tracks of a Godot `Animation`. */

import { TICKS_PER_MS } from '../../../runtime/time/ticks.ts';
import { EMPTY_FRAME } from '../../flatten/flat-set.ts';
import type { Playback } from '../../flatten/unroll.ts';
import { type Moment, NOWHERE, type SceneNode, TRAVEL } from './scene-nodes.ts';
import { array, dictionary, type Fields, numbers, string, stringName } from './text.ts';

const TICKS_PER_SECOND = 1000 * TICKS_PER_MS;

/** The last moment is the end, where the character stops. */
export function momentsOf({ steps }: Playback, endsHidden: boolean): Moment[] {
  const moments: Moment[] = [];
  let [ticks, travel] = [0, NOWHERE];
  const halt = (frame = moments[moments.length - 1], at = ticks) =>
    moments.push({ ...frame, markers: [], seconds: at / TICKS_PER_SECOND, velocity: NOWHERE, travel });
  for (const { motion = NOWHERE, gap = 0, ...step } of steps) {
    const rate = TICKS_PER_SECOND / (step.ticks - gap);
    const velocity = { x: motion.x * rate, y: motion.y * rate };
    moments.push({ ...step, seconds: ticks / TICKS_PER_SECOND, velocity, travel });
    ticks += step.ticks;
    travel = { x: travel.x + motion.x, y: travel.y + motion.y };
    if (gap > 0) halt(undefined, ticks - gap);
  }
  halt(endsHidden ? { ...moments[0], ...EMPTY_FRAME, picture: undefined } : undefined);
  return moments;
}

/** A property that the animations set. */
export interface Property {
  path: string;
  isSmooth: boolean;
  valueAt(moment: Moment): string;
}

/** Every animation sets all of these. A property that is always as the scene saved it is left to the game. */
export function changingProperties(nodes: SceneNode[], rest: Moment, moments: Moment[]): Property[] {
  return nodes.flatMap(({ path, animated = {} }) =>
    Object.entries(animated).flatMap(([name, valueAt]) => {
      const saved = valueAt(rest);
      const changes = moments.some((moment) => valueAt(moment) !== saved);
      return changes ? { path: `${path}:${name}`, isSmooth: name === TRAVEL, valueAt } : [];
    }),
  );
}

/** A method that the animations call. Godot keeps one key at a time on a track, so a moment has one call at most. */
export interface Call {
  path: string;
  method: string;
  /** Undefined for a moment at which it is not called. */
  argumentsAt(moment: Moment): string[] | undefined;
}

function track(type: string, path: string, keys: [number, string][], isSmooth = false): Fields {
  const times = keys.map(([seconds]) => seconds);
  const update: [string, string][] = type === 'value' ? [['update', isSmooth ? '0' : '1']] : [];
  return {
    type: string(type),
    path: `NodePath(${string(path)})`,
    interp: isSmooth ? '1' : '0',
    loop_wrap: 'false',
    keys: dictionary([
      ['times', numbers('PackedFloat32Array', times)],
      ...update,
      ['values', array(keys.map(([, value]) => value))],
    ]),
  };
}

/** The fields of an `Animation`. One of a single moment, such as RESET, has the shortest length that Godot allows. */
export function animationOf(moments: Moment[], loops: boolean, properties: Property[], calls: Call[] = []): Fields {
  const values = properties.map(({ path, isSmooth, valueAt }) => {
    const keys = (loops && !isSmooth ? moments.slice(0, -1) : moments)
      .map((moment): [number, string] => [moment.seconds, valueAt(moment)])
      .filter(
        ([, value], at, all) => value !== all[at - 1]?.[1] || (isSmooth && value !== (all[at + 1]?.[1] ?? value)),
      );
    return track('value', path, keys, isSmooth);
  });
  const methods = calls.flatMap(({ path, method, argumentsAt }): Fields[] => {
    const keys = moments.flatMap((moment): [number, string][] => {
      const args = argumentsAt(moment);
      return args
        ? [[moment.seconds, dictionary(Object.entries({ args: array(args), method: stringName(method) }))]]
        : [];
    });
    return keys.length > 0 ? [track('method', path, keys)] : [];
  });
  const tracks = [...values, ...methods].flatMap((fields, index) =>
    Object.entries(fields).map(([name, value]) => [`tracks/${index}/${name}`, value]),
  );
  const length = String(Math.max(moments[moments.length - 1].seconds, 0.001));
  return { length, loop_mode: loops ? '1' : '0', ...Object.fromEntries(tracks) };
}
