import { blobOf } from '../../unit/runtime/helpers.ts';
import { CLIPS } from './workload.ts';

/** The clips as a blob that can travel as JSON. `optionsOf` adds to each one, as `blobOf` takes it. */
export function clipsBlob(optionsOf = (_clip: number) => ({})): number[] {
  const animations = CLIPS.map((durations, clip) => [`clip ${clip}`, { durations, ...optionsOf(clip) }]);
  return [...blobOf(Object.fromEntries(animations))];
}

/** The clips with a drawing for each frame: a row of the page for each clip, and a column for each frame. */
export function drawnClipsBlob(): number[] {
  const sprites = {};
  const animations = CLIPS.map((durations, clip) => {
    const frames = durations.map((duration, frame) => {
      const sprite = `s${clip}-${frame}`;
      sprites[sprite] = { size: [32, 32], pivot: [16, 32], trim: [0, 0, 32, 32], at: [32 * frame, 32 * clip] };
      return { duration, poses: [{ sprite }] };
    });
    return [`clip ${clip}`, { frames }];
  });
  const pages = [{ file: 'clips.png', width: 256, height: 512, checksum: 0 }];
  return [...blobOf(Object.fromEntries(animations), { sprites, layout: { pages } })];
}
