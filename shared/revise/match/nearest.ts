/** Finding the drawings that look most like another, among thousands. */
import { THUMBNAIL_CHANNELS, THUMBNAIL_SIDE } from '../../image/fingerprint.ts';
import { type Drawing, type Measure, roughDistance } from './drawing.ts';

const SHORTLIST = 32;
const BLOCKS_ACROSS = 3;
const BLOCKS = BLOCKS_ACROSS ** 2;

/** Sums the thumbnail in 3 × 3 blocks. Each block gives two sums: the measure's last channel, and all its others. */
function digestOf({ thumbnail }: Drawing, [first, end]: Measure): Int32Array {
  const digest = new Int32Array(2 * BLOCKS);
  const blockAlong = (cell: number) => Math.floor((cell * BLOCKS_ACROSS) / THUMBNAIL_SIDE);
  for (let cell = 0; cell < THUMBNAIL_SIDE ** 2; cell++) {
    const block = blockAlong(Math.floor(cell / THUMBNAIL_SIDE)) * BLOCKS_ACROSS + blockAlong(cell % THUMBNAIL_SIDE);
    for (let channel = first; channel < end; channel++) {
      digest[channel === end - 1 ? BLOCKS + block : block] += thumbnail[cell * THUMBNAIL_CHANNELS + channel];
    }
  }
  return digest;
}

/**
 * Gives a function that lists the `count` of `drawings` nearest to one, nearest first. Only a shortlist, chosen by
 * digests a tenth as long, is compared in full.
 */
export function nearestFinder(drawings: Drawing[], measure: Measure): (drawing: Drawing, count: number) => Drawing[] {
  const length = 2 * BLOCKS;
  const digests = new Int32Array(drawings.length * length);
  for (const [index, drawing] of drawings.entries()) digests.set(digestOf(drawing, measure), index * length);

  const shortlistFor = (digest: Int32Array) => {
    const best: { index: number; sum: number }[] = [];
    let bound = 0x7fffffff;
    for (let index = 0; index < drawings.length; index++) {
      let sum = 0;
      for (let at = 0; at < length && sum < bound; at++) sum += Math.abs(digest[at] - digests[index * length + at]);
      if (sum >= bound) continue;
      let place = Math.min(best.length, SHORTLIST - 1);
      for (; place > 0 && best[place - 1].sum > sum; place--) best[place] = best[place - 1];
      best[place] = { index, sum };
      if (best.length === SHORTLIST) bound = best[SHORTLIST - 1].sum;
    }
    return best.map(({ index }) => drawings[index]);
  };
  return (drawing, count) =>
    shortlistFor(digestOf(drawing, measure))
      .map((other) => ({ other, apart: roughDistance(drawing, other, measure) }))
      .sort((a, b) => a.apart - b.apart)
      .slice(0, count)
      .map(({ other }) => other);
}
