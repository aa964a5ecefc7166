/** Recognising a file's tags from one save to the next. */

import type { SeenClip } from '../../import/add-art.ts';
import type { Clip } from '../../import/formats/art.ts';

/**
 * Finds what each old tag has become, keyed by its old name. That is the tag with the same name, or else a tag with a
 * new name and most of the same drawings. `imageMoves` gives the new number of each old frame.
 */
export function traceClips(
  seen: readonly SeenClip[],
  clips: readonly Clip[],
  imageMoves: ReadonlyMap<number, number>,
): Map<string | undefined, Clip> {
  const byName = new Map(clips.map((clip) => [clip.name, clip]));
  const traced = new Map<string | undefined, Clip>();
  for (const { name } of seen) {
    const clip = byName.get(name);
    if (clip) traced.set(name, clip);
  }
  const survivors = new Set(imageMoves.values());
  const newlyNamed = new Set(clips.filter(({ name }) => !traced.has(name)));
  const renames = seen
    .filter(({ name }) => !traced.has(name))
    .flatMap(({ name, frames }) => {
      const had = new Set(frames.flatMap((index) => imageMoves.get(index) ?? []));
      return [...newlyNamed].map((clip) => {
        const has = clip.frames.filter((index) => survivors.has(index));
        const shared = new Set(has.filter((index) => had.has(index))).size;
        return { name, clip, share: shared / Math.max(1, new Set([...had, ...has]).size) };
      });
    });
  for (const { name, clip, share } of renames.sort((a, b) => b.share - a.share)) {
    // Adding a file's first tag, or deleting its last, counts as a rename only if the frames are exactly the same.
    const isRename = name === undefined || clip.name === undefined ? share === 1 : share > 0.5;
    if (isRename && !traced.has(name) && newlyNamed.delete(clip)) traced.set(name, clip);
  }
  return traced;
}
