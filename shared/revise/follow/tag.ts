/** Bringing an imported animation's list of frames up to date with its tag. */
import type { Frame } from '../../project/schema.ts';

export interface TagChange {
  /** The tag's frames as last seen, by their old numbers. */
  before: readonly number[];
  /** Its frames now, by their new numbers. */
  after: readonly number[];
  imageMoves: ReadonlyMap<number, number>;
  /** The old number of the file's frame that this is, unless it is the artist's own. */
  indexOf(frame: Frame): number | undefined;
  create(index: number, neighbour: Frame | undefined): Frame;
}

/** A frame of the tag, and the artist's own frames that follow it, such as a hold. They move together. */
interface Run {
  /** A position in `after`. */
  slot: number;
  frames: Frame[];
}

/** For each position in `before`, its position in `after`, if it is still there. A tag may list a frame twice. */
function traceSlots({ before, after, imageMoves }: TagChange): (number | undefined)[] {
  const slots = new Map<number | undefined, number[]>();
  for (const [slot, index] of after.entries()) if (!slots.get(index)?.push(slot)) slots.set(index, [slot]);
  return before.map((index) => slots.get(imageMoves.get(index))?.shift());
}

/**
 * Frames that left the tag go, and those new to it come in beside their neighbours. Those that the artist deleted
 * stay away. The order is the file's, unless the artist has changed it.
 */
export function framesFollowingTag(frames: readonly Frame[], change: TagChange): Frame[] {
  const { before, after } = change;
  const slots = traceSlots(change);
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
    const slot = slots[position];
    if (slot !== undefined) runs.push({ slot, frames: [frame] });
  }
  if (!isReordered) runs.sort((a, b) => a.slot - b.slot);

  const known = new Set(slots);
  for (const [slot, index] of after.entries()) {
    if (known.has(slot)) continue;
    let previous = -1;
    for (const [at, run] of runs.entries()) {
      if (run.slot < slot && (previous < 0 || run.slot > runs[previous].slot)) previous = at;
    }
    const neighbour = runs[Math.max(0, previous)]?.frames[0];
    runs.splice(previous + 1, 0, { slot, frames: [change.create(index, neighbour)] });
  }
  return [...lead, ...runs.flatMap((run) => run.frames)];
}
