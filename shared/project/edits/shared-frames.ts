/** Facings share their frames' timing, markers and windows. This gathers those from animations that become facings. */
import { isEqual } from '../../base/equality.ts';
import { quoted } from '../../base/wording.ts';
import { lanesOf, liesIn } from '../lanes.ts';
import type { Animation, Frame, Marker } from '../schema.ts';
import { playedTicks, timeOptionsOf } from '../timing.ts';
import { copyOf } from './lists.ts';
import { putWindow } from './windows.ts';

/** Gives a marker whatever its twin has and it lacks. Returns whether the two then agree. */
function complete(marker: Marker, twin: Marker): boolean {
  Object.assign(marker, copyOf({ ...twin, ...marker }));
  return isEqual({ ...marker, ...twin }, marker);
}

/**
 * A marker that is already on another frame would fire twice, as would a second sound or effect on one frame. Those are
 * left out, and their names returned.
 */
function takeMarkers({ frames }: Animation, other: Animation): string[] {
  const known = new Set(frames.flatMap(({ markers }) => markers.map(({ name }) => name)));
  function take({ markers }: Frame, marker: Marker): boolean {
    const own = markers.filter(({ name }) => known.has(name));
    const twins = own.filter(({ name }) => name === marker.name);
    if (known.has(marker.name)) return twins.some((twin) => complete(twin, marker));
    if (own.some(({ sound, effect }) => (sound && marker.sound) || (effect && marker.effect))) return false;
    markers.push(copyOf(marker));
    return true;
  }
  return other.frames.flatMap(({ markers }, at) => markers.flatMap((it) => (take(frames[at], it) ? [] : it.name)));
}

const windowsOf = (animation: Animation) =>
  lanesOf(animation).flatMap(({ kind, name }) => (kind === 'window' ? name : []));

/** Returns the names of the windows that are already there, on other frames. */
function takeWindows(animation: Animation, other: Animation): string[] {
  const known = windowsOf(animation);
  const frames = animation.frames.slice(0, other.frames.length);
  return windowsOf(other).filter((name) => {
    const covers = (index: number) => liesIn(other.frames[index], name);
    if (known.includes(name)) return frames.some((frame, index) => liesIn(frame, name) !== covers(index));
    const covered = frames.filter((_, index) => covers(index));
    putWindow(covered, name);
    return false;
  });
}

/** Gives `animation` the markers and windows of `other`, which is no longer. Returns phrases for what did not fit. */
export function shareFrames(animation: Animation, other: Animation): string[] {
  const timingOf = (it: Animation) => [playedTicks(it).slice(0, other.frames.length), timeOptionsOf(it)];
  return [
    ...takeMarkers(animation, other).map((name) => `marker ${quoted(name)}`),
    ...takeWindows(animation, other).map((name) => `window ${quoted(name)}`),
    ...(isEqual(timingOf(animation), timingOf(other)) ? [] : ['timing']),
  ];
}
