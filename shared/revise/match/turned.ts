/** Recognises a drawing that was mirrored or turned. Its pivot and boxes cannot follow, so the artist must be asked. */
import { THUMBNAIL_CHANNELS, THUMBNAIL_SIDE } from '../../image/fingerprint.ts';
import { BY_COLOR, type Drawing, type Measure, NOISE, thumbnailDistance } from './drawing.ts';

const BY_ALPHA: Measure = [3, 4];
/** Turned back, it must be at least this many times as near to the old drawing. */
const LEAD = 3;

/** For each of the seven ways to mirror or turn a thumbnail, where each of its values comes from. */
const TURNS = [1, 2, 3, 4, 5, 6, 7].map((way) =>
  Array.from({ length: THUMBNAIL_SIDE ** 2 * THUMBNAIL_CHANNELS }, (_, at) => {
    const cell = Math.floor(at / THUMBNAIL_CHANNELS);
    const place = [cell % THUMBNAIL_SIDE, Math.floor(cell / THUMBNAIL_SIDE)];
    const [x, y] = (way & 4 ? place.reverse() : place).map((it, axis) =>
      way & (1 << axis) ? THUMBNAIL_SIDE - 1 - it : it,
    );
    return (y * THUMBNAIL_SIDE + x) * THUMBNAIL_CHANNELS + (at % THUMBNAIL_CHANNELS);
  }),
);

export function isTurned(old: Drawing, next: Drawing): boolean {
  if (old.pattern === next.pattern) return false;
  const turned = TURNS.map((sources) => next.thumbnail.map((_, at) => next.thumbnail[sources[at]]));
  return [BY_COLOR, BY_ALPHA].some((measure) => {
    const apart = (thumbnail: Uint8Array) => thumbnailDistance(old.thumbnail, thumbnail, measure);
    return LEAD * (Math.min(...turned.map(apart)) + NOISE) < apart(next.thumbnail);
  });
}
