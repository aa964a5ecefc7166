/** Edits of windows. A window belongs to its frames, so it goes wherever they do. */

import { liesIn, type Run } from '../lanes.ts';
import type { Animation, Frame } from '../schema.ts';

export function putWindow(frames: Frame[], name: string): void {
  for (const frame of frames) if (!liesIn(frame, name)) frame.windows = [...(frame.windows ?? []), { name }];
}

export function removeWindow(frames: Frame[], name: string): void {
  for (const frame of frames.filter((each) => liesIn(each, name))) {
    frame.windows = frame.windows?.filter((other) => other.name !== name);
    if (!frame.windows?.length) delete frame.windows;
  }
}

/** Moves or resizes one run of a window. */
export function moveWindow({ frames }: Animation, name: string, from: Run, to: Run): void {
  const covered = frames.slice(to.first, to.last + 1);
  const left = frames.slice(from.first, from.last + 1).filter((frame) => !covered.includes(frame));
  removeWindow(left, name);
  putWindow(covered, name);
}

/** Puts the `count` frames from `index` in each window that the frames on both sides of them lie in. */
export function joinWindowsAround({ frames }: Animation, index: number, count: number): void {
  const [before, after] = [frames[index - 1], frames[index + count]];
  if (!before || !after) return;
  for (const { name } of before.windows ?? []) {
    if (liesIn(after, name)) putWindow(frames.slice(index, index + count), name);
  }
}
