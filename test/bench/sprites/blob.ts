import { loadSet, Player } from '../../../shared/runtime/index.ts';
import { blobOf } from '../../unit/runtime/helpers.ts';
import { CLIPS } from './workload.ts';

/** The clips as a blob that can travel as JSON. `optionsOf` adds to each one, as `blobOf` takes it. */
export function clipsBlob(optionsOf = (_clip: number) => ({})): number[] {
  const animations = CLIPS.map((durations, clip) => [`clip ${clip}`, { durations, ...optionsOf(clip) }]);
  return [...blobOf(Object.fromEntries(animations))];
}

const SKINS_A_ROW = 8;

/**
 * The clips with a drawing for each frame: a row of the page for each clip, and a column for each frame. On a page that
 * `skinCount` skins share, each has a block like that.
 */
export function drawnClipsBlob(skin = 0, skinCount = 1, slots = []): number[] {
  const [left, top] = [256 * (skin % SKINS_A_ROW), 512 * Math.floor(skin / SKINS_A_ROW)];
  const sprites = {};
  const animations = CLIPS.map((durations, clip) => {
    const frames = durations.map((duration, frame) => {
      const sprite = `s${clip}-${frame}`;
      const at = [left + 32 * frame, top + 32 * clip];
      sprites[sprite] = { size: [32, 32], pivot: [16, 32], trim: [0, 0, 32, 32], at };
      return { duration, poses: [{ sprite }] };
    });
    return [`clip ${clip}`, { frames }];
  });
  const [width, height] = [256 * Math.min(skinCount, SKINS_A_ROW), 512 * Math.ceil(skinCount / SKINS_A_ROW)];
  const pages = [{ file: 'clips.png', width, height, checksum: 0 }];
  return [...blobOf(Object.fromEntries(animations), { sprites, slots, layout: { pages } })];
}

/** The same with slots, each of which starts with its part worn. */
export function dressedClipsBlob(slotCount: number): number[] {
  const slots = Array.from({ length: slotCount }, (_, at) => ({
    id: `slot${at}`,
    name: `slot ${at}`,
    parts: [{ id: `part${at}`, name: 'part', sheets: [{ source: 'art', path: `part${at}.png` }] }],
  }));
  const blob = drawnClipsBlob(0, 1, slots);
  if (new Player(loadSet(Uint8Array.from(blob))).layerCount !== slotCount + 1)
    throw new Error('The parts are not worn.');
  return blob;
}
