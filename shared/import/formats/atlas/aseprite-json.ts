/** The tags, slices and cel data in the `meta` of an Aseprite export. */
import type { Point, Rect } from '../../../base/geometry.ts';
import type { Notices } from '../../../base/notices.ts';
import { splitNumber } from '../../../base/numbered-names.ts';
import { quoted } from '../../../base/wording.ts';
import type { ArtFrame, Clip } from '../art.ts';
import { type AsepriteSlice, type AsepriteTag, describeFrames, type SliceKey } from '../aseprite/metadata.ts';
import { checkTagsAndSlices } from '../aseprite/workload.ts';
import type { Region } from './description.ts';
import type { Fields } from './fields.ts';

const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'] as const;

/** Returns a frame for each region, in the same order, and a clip for each tag. */
export function describeAsepriteFrames(
  meta: Fields,
  regions: readonly Region[],
  file: string,
  notices: Notices,
): { frames: ArtFrame[]; clips: Clip[] } {
  const tags = meta.records('frameTags', 'tag').map((tag) => readTag(tag, notices));
  const slices = meta.records('slices', 'slice').map(readSlice);
  checkTagsAndSlices(file, tags.length + slices.length, regions.length);
  const celData = meta
    .records('layers', 'layer')
    .flatMap((layer) => layer.records('cels', `${layer.subject}, cel`))
    .map((cel) => ({ frame: cel.requiredNumber('frame'), text: cel.text('data') ?? '' }))
    .filter(({ text }) => text);

  const byNumber = orderByNumber(regions);
  const order = byNumber ?? regions.map((_, index) => index);
  if (order.some((index, at) => index !== at)) {
    notices.add(
      tags.length > 0
        ? "The frames are listed out of order, so tags follow the numbers in the frames' names."
        : 'The frames play as they are listed, which is not the order of the numbers in their names.',
    );
  }
  if (!byNumber && tags.length + slices.length + celData.length > 0 && !mayBeWholeSprite(regions, tags)) {
    notices.add(
      "Tags, slices and events count the sprite's frames, which this list does not match, so they may be on the " +
        'wrong ones; export one whole sprite, unsplit and with its empty frames.',
    );
  }

  const described = describeFrames({ durations: order.map((index) => regions[index].duration), tags, slices, celData });
  for (const notice of described.notices) notices.add(notice);
  const frames: ArtFrame[] = new Array(regions.length);
  for (const [spriteFrame, index] of order.entries()) frames[index] = described.frames[spriteFrame];
  if (tags.length === 0) return { frames, clips: described.clips };
  return { frames, clips: described.clips.map((clip) => ({ ...clip, frames: clip.frames.map((at) => order[at]) })) };
}

/**
 * For each of the sprite's frames, its position in the list. It undoes a tool that sorted the keys as 0, 1, 10, 2.
 * Undefined unless the names are one numbered run, such as `hero 0`, `hero 1`.
 */
function orderByNumber(regions: readonly Region[]): number[] | undefined {
  const names = regions
    .map(({ name = '' }, index) => ({ index, number: Number.NaN, ...splitNumber(name) }))
    .sort((a, b) => a.number - b.number);
  const [{ stem, number: first }] = names;
  const isOneRun = stem && first <= 1 && names.every((name, at) => name.stem === stem && name.number === first + at);
  return isOneRun ? names.map(({ index }) => index) : undefined;
}

/** False where the names show that frames were skipped, or that several layers or sprites follow one another. */
function mayBeWholeSprite(regions: readonly Region[], tags: readonly AsepriteTag[]): boolean {
  const names = regions.map(({ name = '' }) => splitNumber(name));
  if (names.every(({ stem }) => stem === names[0].stem)) {
    const first = names[0].number === 1 ? 1 : 0;
    return names.every(({ number }, at) => number === undefined || number === first + at);
  }
  // If the frames are named after their tags, the sprite counts as whole when the last tag ends on the last frame.
  const lastTagged = tags.reduce((last, { to }) => Math.max(last, to), -1);
  return lastTagged === regions.length - 1 || names.every(({ number }, at) => number === at);
}

function readTag(tag: Fields, notices: Notices): AsepriteTag {
  const name = tag.text('name') ?? '';
  const written = tag.text('direction')?.trim().toLowerCase() ?? 'forward';
  const direction = DIRECTIONS.find((known) => known === written);
  if (!direction) notices.addItem('Tags with an unknown direction play forward', quoted(name));
  const repeat = tag.number('repeat') ?? 0;
  if (!Number.isInteger(repeat) || repeat < 0 || repeat > 0xffff) {
    throw tag.wrong('repeat', 'a whole number from 0 to 65535');
  }
  const [from, to] = [tag.requiredNumber('from'), tag.requiredNumber('to')];
  return { name, from, to, direction: direction ?? 'forward', repeat };
}

function readSlice(slice: Fields): AsepriteSlice {
  return { name: slice.text('name') ?? '', keys: slice.records('keys', `${slice.subject}, key`).map(readKey) };
}

function readKey(key: Fields): SliceKey {
  const [pivot, center] = [key.object('pivot'), key.object('center')];
  return {
    frame: key.requiredNumber('frame'),
    bounds: readRect(key.object('bounds') ?? key.missing('bounds')),
    pivot: pivot && readPoint(pivot),
    center: center && readRect(center),
  };
}

function readPoint(point: Fields): Point {
  return { x: point.requiredNumber('x'), y: point.requiredNumber('y') };
}

function readRect(rect: Fields): Rect {
  return { ...readPoint(rect), width: rect.requiredNumber('w'), height: rect.requiredNumber('h') };
}
