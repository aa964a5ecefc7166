/** Bringing an imported animation's list of frames up to date with its tag. */
import type { Frame } from '../../project/schema.ts';

export interface TagChange {
  /** The tag's frames as last seen, by their old numbers. */
  before: readonly number[];
  /** Its frames now, by their new numbers. */
  after: readonly number[];
  imageMoves: ReadonlyMap<number, number>;
  /** The frame's old number in the file, or undefined if the artist added the frame. */
  indexOf(frame: Frame): number | undefined;
  create(index: number, neighbour: Frame | undefined): Frame;
}

/** A frame of the tag, with the frames that the artist added after it, such as a hold. They move together. */
interface Run {
  /** A position in `after`. */
  target: number;
  frames: Frame[];
}

/** For each position in `before`, its position in `after`, if it is still there. A tag may list a frame twice. */
function traceTargets({ before, after, imageMoves }: TagChange): (number | undefined)[] {
  const targets = new Map<number | undefined, number[]>();
  for (const [target, index] of after.entries()) if (!targets.get(index)?.push(target)) targets.set(index, [target]);
  return before.map((index) => targets.get(imageMoves.get(index))?.shift());
}

/**
 * Removes the frames that left the tag, and inserts its new frames beside their neighbours. Frames that the artist
 * deleted are not restored. The order is the file's, unless the artist has changed it.
 */
export function framesFollowingTag(frames: readonly Frame[], change: TagChange): Frame[] {
  const { before, after } = change;
  const targets = traceTargets(change);
  const lead: Frame[] = [];
  const runs: Run[] = [];
  let cursor = 0;
  let isReordered = false;
  for (const frame of frames) {
    const index = change.indexOf(frame) ?? -1;
    let position = before.indexOf(index, cursor);
    if (position < 0) {
      position = before.indexOf(index);
      isReordered ||= position >= 0;
    }
    if (position < 0) {
      (runs.at(-1)?.frames ?? lead).push(frame);
      continue;
    }
    cursor = position + 1;
    const target = targets[position];
    if (target !== undefined) runs.push({ target, frames: [frame] });
  }
  if (!isReordered) runs.sort((a, b) => a.target - b.target);

  const known = new Set(targets);
  for (const [target, index] of after.entries()) {
    if (known.has(target)) continue;
    let previous = -1;
    for (const [at, run] of runs.entries()) {
      if (run.target < target && (previous < 0 || run.target > runs[previous].target)) previous = at;
    }
    const neighbour = runs[Math.max(0, previous)]?.frames[0];
    runs.splice(previous + 1, 0, { target, frames: [change.create(index, neighbour)] });
  }
  return [...lead, ...runs.flatMap((run) => run.frames)];
}
