/** Turns Aseprite's tags, slices and cel data into clips and frame data, for its own files and its JSON alike. */
import type { Point, Rect } from '../../../base/geometry.ts';
import { Notices } from '../../../base/notices.ts';
import { frameNumbers, quoted } from '../../../base/wording.ts';
import { MAX_COORDINATE } from '../../../project/limits.ts';
import { uniqueName } from '../../../project/names.ts';
import type { ArtFrame, Clip } from '../art.ts';

export interface AsepriteTag {
  name: string;
  /** Frame indices, both included. */
  from: number;
  to: number;
  direction: 'forward' | 'reverse' | 'pingpong' | 'pingpong_reverse';
  /** One-way passes; 0 is endless. */
  repeat: number;
}

/** A slice's shape from this frame until its next key. Bounds with no area hide the slice. */
export interface SliceKey {
  frame: number;
  bounds: Rect;
  /** Both `pivot` and `center` are measured from the top left of `bounds`. */
  pivot?: Point;
  center?: Rect;
}

export interface AsepriteSlice {
  name: string;
  keys: SliceKey[];
}

export interface AsepriteMetadata {
  /** In milliseconds, one for each frame. There is at least one frame. */
  durations: (number | undefined)[];
  tags: AsepriteTag[];
  slices: AsepriteSlice[];
  celData: { frame: number; text: string }[];
}

export function describeFrames(metadata: AsepriteMetadata): { frames: ArtFrame[]; clips: Clip[]; notices: string[] } {
  const notices = new Notices();
  const frames = metadata.durations.map(
    (duration): ArtFrame => ({ ...(duration !== undefined && duration > 0 && { duration }), boxes: [], markers: [] }),
  );
  const clips = clipsOf(metadata.tags, frames.length, notices);
  addSlices(metadata.slices, frames, notices);
  addMarkers(metadata.celData, frames, notices);
  return { frames, clips, notices: notices.sentences() };
}

function clipsOf(allTags: AsepriteTag[], frameCount: number, notices: Notices): Clip[] {
  const everyFrame = indices(0, frameCount - 1);
  const tags = withDistinctNames(
    allTags.flatMap((tag) => fitted(tag, frameCount, notices) ?? []),
    'tag',
    notices,
  );
  if (tags.length === 0) return [{ frames: everyFrame, order: 'forward', style: 'loop', repeat: 'forever' }];

  const clips = tags.map(
    ({ name, from, to, direction, repeat }): Clip => ({
      name,
      frames: indices(from, to),
      order: direction.endsWith('reverse') ? 'reverse' : 'forward',
      style: direction.startsWith('pingpong') ? 'pingpong' : 'loop',
      repeat: repeat >= 1 ? Math.floor(repeat) : 'forever',
    }),
  );
  const tagsOnFrame = new Uint32Array(frameCount);
  for (const clip of clips) for (const frame of clip.frames) tagsOnFrame[frame]++;
  for (const { name, from, to } of tags) {
    if (tagsOnFrame.subarray(from, to + 1).some((count) => count > 1)) {
      notices.addItem('Tags that share frames became separate animations, each played alone', quoted(name));
    }
  }
  const untagged = everyFrame.filter((frame) => tagsOnFrame[frame] === 0);
  if (untagged.length > 0) notices.add(`No tag covers ${frameNumbers(untagged)}, which no animation will show.`);
  return clips;
}

function fitted(tag: AsepriteTag, frameCount: number, notices: Notices): AsepriteTag | undefined {
  const from = Math.max(Math.ceil(tag.from), 0);
  const to = Math.min(Math.floor(tag.to), frameCount - 1);
  if (!(from <= to)) {
    notices.addItem('Tags that cover no frame were dropped', quoted(tag.name));
    return undefined;
  }
  if (from !== tag.from || to !== tag.to) {
    notices.addItem('Tags were shortened to the frames that exist', quoted(tag.name));
  }
  return { ...tag, from, to };
}

function addSlices(slices: AsepriteSlice[], frames: ArtFrame[], notices: Notices): void {
  const pivotSlices = new Map<ArtFrame, string>();
  for (const { name, keys } of withDistinctNames(slices, 'slice', notices)) {
    const shown = showings(keys, frames);
    if (shown.length === 0) notices.addItem('Slices that show on no frame were dropped', quoted(name));
    for (const [frame, { bounds, pivot, center }] of shown) {
      const { x, y, width, height } = bounds;
      const place: ArtFrame['pivot'] = pivot && [x + pivot.x, y + pivot.y];
      if (![x, y, width, height, ...(place ?? [])].every((value) => Math.abs(value) <= MAX_COORDINATE)) {
        notices.addItem(`Slices were dropped where they reach beyond ${MAX_COORDINATE} px`, quoted(name));
        continue;
      }
      frame.boxes.push({ name, x, y, width, height });
      if (center) notices.addItem('The nine-patch centres of slices were dropped', quoted(name));
      if (!place) continue;
      const pivotSlice = pivotSlices.get(frame);
      if (pivotSlice === undefined) {
        frame.pivot = place;
        pivotSlices.set(frame, name);
      } else {
        notices.addItem(`A frame has one pivot, so that of slice ${quoted(pivotSlice)} won over`, quoted(name));
      }
    }
  }
}

/** The frames on which a slice shows, each with the key that holds there. */
function showings(keys: SliceKey[], frames: ArtFrame[]): [ArtFrame, SliceKey][] {
  const sorted = [...keys].sort((a, b) => a.frame - b.frame);
  return sorted.flatMap((key, at) => {
    if (!(key.bounds.width > 0 && key.bounds.height > 0)) return [];
    const held = frames.slice(Math.max(key.frame, 0), Math.max(sorted[at + 1]?.frame ?? frames.length, 0));
    return held.map((frame): [ArtFrame, SliceKey] => [frame, key]);
  });
}

function addMarkers(celData: AsepriteMetadata['celData'], frames: ArtFrame[], notices: Notices): void {
  for (const { frame, text } of celData) {
    if (text.trim() === '') continue;
    const wanted = /^event:(.+)$/s.exec(text.trim())?.[1].trim();
    const name = usableName(wanted ?? '');
    if (!wanted || !name) {
      notices.addItem('Cel user data other than "event:NAME" was dropped', quoted(text));
    } else if (!frames[frame]) {
      notices.addItem('Events on frames that do not exist were dropped', quoted(wanted));
    } else {
      if (name !== wanted.normalize('NFC')) notices.addItem('Events were renamed', renaming(wanted, name));
      if (!frames[frame].markers.includes(name)) frames[frame].markers.push(name);
    }
  }
}

/** Numbers repeated names. The first item keeps the name, and a numbered name never clashes with another item's. */
function withDistinctNames<Item extends { name: string }>(items: Item[], noun: string, notices: Notices): Item[] {
  const wanted = items.map(({ name }) => usableName(name) || noun);
  const taken = new Set(wanted);
  const lastGiven = new Map<string, string>();
  return items.map((item, at) => {
    let name = lastGiven.get(wanted[at]);
    if (name === undefined) name = wanted[at];
    else while (taken.has(name)) name = uniqueName(name, [name]);
    taken.add(name);
    lastGiven.set(wanted[at], name);
    if (name !== item.name.normalize('NFC')) {
      notices.addItem(`Each ${noun} needs a usable name of its own, so some were renamed`, renaming(item.name, name));
    }
    return { ...item, name };
  });
}

/** Satisfies `nameSchema`, unless it is empty. */
function usableName(text: string): string {
  return uniqueName(text, []).trim();
}

function renaming(before: string, after: string): string {
  return `${quoted(before)} to ${quoted(after)}`;
}

function indices(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}
