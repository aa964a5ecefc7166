/** Merging the order of a list, given the keys of its items. */
import { isEqual } from '../base/equality.ts';
import { mapVersions, otherSide, type Side, type Versions } from './versions.ts';

/** The sides that changed the order of the items which all three versions have. Two that did so alike count as one. */
export function reorderingSides(keys: Versions<string[]>): Side[] {
  const sets = Object.values(keys).map((list) => new Set(list));
  const { base, ours, theirs } = mapVersions(keys, (list) => list.filter((key) => sets.every((set) => set.has(key))));
  const sides: Side[] = [];
  if (!isEqual(ours, base)) sides.push('ours');
  if (!isEqual(theirs, base) && !isEqual(theirs, ours)) sides.push('theirs');
  return sides;
}

/**
 * Every key of both sides, in the order of `leader`. A key that only the other side has follows the one that it follows
 * there, behind what the leader added at that place.
 */
export function interleave(keys: Record<Side, string[]>, leader: Side): string[] {
  const [leading, following] = [keys[leader], keys[otherSide(leader)]];
  const [inLeading, inFollowing] = [new Set(leading), new Set(following)];
  const insertions = new Map<string | undefined, string[]>();
  let anchor: string | undefined;
  for (const key of following) {
    if (inLeading.has(key)) anchor = key;
    else if (!insertions.get(anchor)?.push(key)) insertions.set(anchor, [key]);
  }

  const runs: string[][] = [];
  anchor = undefined;
  for (const key of leading) {
    if (inFollowing.has(key)) {
      runs.push(insertions.get(anchor) ?? []);
      anchor = key;
    }
    runs.push([key]);
  }
  return [...runs, insertions.get(anchor) ?? []].flat();
}
