import { blobOf } from '../../unit/runtime/helpers.ts';
import { CLIPS } from './workload.ts';

/** The clips as a blob that can travel as JSON. `optionsOf` adds to each one, as `blobOf` takes it. */
export function clipsBlob(optionsOf = (_clip: number) => ({})): number[] {
  const animations = CLIPS.map((durations, clip) => [`clip ${clip}`, { durations, ...optionsOf(clip) }]);
  return [...blobOf(Object.fromEntries(animations))];
}
