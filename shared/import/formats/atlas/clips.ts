/** Animations for atlases without tags: the ones a file lists, or the ones its names imply. */

import type { Notices } from '../../../base/notices.ts';
import { splitNumber } from '../../../base/numbered-names.ts';
import { compareNames } from '../../../base/sorting.ts';
import { quoted } from '../../../base/wording.ts';
import { uniqueName } from '../../../project/names.ts';
import type { Clip } from '../art.ts';
import type { NamedAnimation, Region } from './description.ts';

function loopOf(frames: number[], name?: string): Clip {
  return { ...(name !== undefined && { name }), frames, order: 'forward', style: 'loop', repeat: 'forever' };
}

/**
 * Makes a clip of the frames whose names differ only in a number, ordered by that number. Frames whose names are only
 * numbers keep the file's order, and their clip is called `fallbackName` if there are other clips.
 */
export function clipsByName(regions: readonly Region[], fallbackName: string, notices: Notices): Clip[] {
  const groups = new Map<string, { index: number; name: string; number: number }[]>();
  regions.forEach(({ name = '' }, index) => {
    const { stem, number = -1 } = splitNumber(name.normalize('NFC').trim());
    const group = groups.get(stem) ?? [];
    groups.set(stem, group);
    group.push({ index, name, number });
  });
  const nameFor = clipNamer(notices);
  return [...groups].map(([stem, group]) => {
    if (stem) group.sort((a, b) => a.number - b.number || compareNames(a.name, b.name));
    const frames = group.map(({ index }) => index);
    return loopOf(frames, stem || groups.size > 1 ? nameFor(stem || fallbackName) : undefined);
  });
}

/** Whether the names fall into several groups, and are not just each frame's own. */
export function namesSeveralClips(regions: readonly Region[]): boolean {
  const stems = new Set(regions.map(({ name = '' }) => splitNumber(name).stem));
  return stems.size > 1 && stems.size < regions.length;
}

/** The animations that a file lists, which may name frames of any page. */
export function clipsFromLists(
  animations: readonly NamedAnimation[],
  regions: readonly Region[],
  fallbackName: string,
  notices: Notices,
): Clip[] {
  const indexOf = new Map(regions.map(({ name }, index) => [name?.normalize('NFC'), index]));
  const nameFor = clipNamer(notices);
  return [...joinedAcrossPacks(animations, notices).values()].flatMap(({ name, frameNames, ...timing }) => {
    const frames = frameNames.flatMap((frameName) => {
      const index = indexOf.get(frameName.normalize('NFC'));
      if (index !== undefined) return [index];
      notices.addItem('Animations skip frames that the atlas does not have', `${quoted(frameName)} in ${quoted(name)}`);
      return [];
    });
    if (frames.length > 0) return [{ ...loopOf(frames, nameFor(name.trim() || fallbackName)), ...timing }];
    notices.addItem('Animations with no frames were dropped', quoted(name));
    return [];
  });
}

/** Each pack may list a whole animation, or only the frames on its own page. */
function joinedAcrossPacks(animations: readonly NamedAnimation[], notices: Notices): Map<string, NamedAnimation> {
  const joined = new Map<string, NamedAnimation>();
  for (const animation of animations) {
    const { name, frameNames } = animation;
    const earlier = joined.get(name)?.frameNames;
    if (!earlier) joined.set(name, animation);
    else if (JSON.stringify(earlier) !== JSON.stringify(frameNames)) {
      joined.set(name, { name, frameNames: [...new Set([...earlier, ...frameNames])].sort(compareNames) });
      notices.addItem("Animations listed more than once were joined in the order of their frames' names", quoted(name));
    }
  }
  return joined;
}

/** Returns a function that makes each wanted name valid and unique. */
function clipNamer(notices: Notices): (wanted: string) => string {
  const taken = new Set<string>();
  return (wanted) => {
    const name = uniqueName(wanted, taken);
    taken.add(name);
    if (name !== wanted.normalize('NFC'))
      notices.addItem('Animations were renamed', `${quoted(wanted)} to ${quoted(name)}`);
    return name;
  };
}
