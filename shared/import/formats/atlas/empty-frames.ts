/** Aseprite's "Ignore Empty" leaves frames out of the list, but its tags and the frames' names still count them. */
import type { Notices } from '../../../base/notices.ts';
import { splitNumber } from '../../../base/numbered-names.ts';
import { listedNumbers } from '../../../base/wording.ts';
import { MAX_SPRITES } from '../../../project/limits.ts';
import { emptyRegion, type Region } from './description.ts';
import type { Fields } from './fields.ts';

/**
 * All of the sprite's frames in order, if the names show that some were left out. Otherwise `regions` as they are. An
 * empty frame takes the size and duration of the drawn one before it.
 */
export function withEmptyFrames(regions: Region[], meta: Fields, notices: Notices): Region[] {
  const names = regions.map(({ name = '' }) => splitNumber(name));
  const byNumber = new Map(names.map(({ number = Number.NaN }, at) => [number, regions[at]]));
  const isOneSprite = names.every(({ stem, number }) => stem === names[0].stem && number !== undefined);
  if (regions.length === 0 || !isOneSprite || byNumber.size < regions.length) return regions;

  const numbers = [...byNumber.keys()].sort((a, b) => a - b);
  const [lowest, highest] = [numbers[0], numbers[numbers.length - 1]];
  const lastTagged = meta.records('frameTags', 'tag').reduce((last, tag) => Math.max(last, tag.number('to') ?? -1), -1);
  const hasGaps = highest - lowest >= regions.length;
  const lacksStart = lowest > 0 && lastTagged >= highest;
  if (!hasGaps && !lacksStart) return regions;

  let before = byNumber.get(lowest) as Region;
  // Aseprite's default names end in its extension and count from 0. A user's own may count from 1.
  const countsFromOne = lowest > 0 && !lacksStart && !/\.ase(prite)?$/i.test(before.name ?? '');
  const first = countsFromOne ? 1 : 0;
  const count = Math.max(highest - first, Math.floor(lastTagged)) + 1;
  if (count > MAX_SPRITES) return regions;

  const restored: number[] = [];
  const frames = Array.from({ length: count }, (_, at): Region => {
    const drawn = byNumber.get(first + at);
    before = drawn ?? before;
    if (drawn) return drawn;
    restored.push(at);
    const name = `${names[0].stem} ${first + at}`.trim();
    return { ...emptyRegion(name, before.label, before.original), duration: before.duration };
  });
  notices.add(
    `Empty frames that the export left out were put back, with a neighbour's duration: ${listedNumbers(restored)}.`,
  );
  return frames;
}
