/** A copy of the current animation that ignores changes of timing, so that dragging an edge spares views that show none. */

import { shallow } from 'zustand/shallow';
import { isEqual } from '../../../shared/base/equality.ts';
import type { Animation } from '../../../shared/project/schema.ts';
import { currentAnimation, editor } from './editor.ts';

function differOnlyInDurations(a: Animation, b: Animation): boolean {
  return (
    shallow({ ...a, frames: a.frames.length }, { ...b, frames: b.frames.length }) &&
    a.frames.every(
      (frame, index) =>
        frame === b.frames[index] || isEqual({ ...frame, duration: 0 }, { ...b.frames[index], duration: 0 }),
    )
  );
}

let last: { seen?: Animation; untimed?: Animation } = {};

/** Returns the same object until something other than a frame's duration changes, so its durations may be out of date. */
export function untimedAnimation(state = editor()): Animation | undefined {
  const seen = currentAnimation(state);
  if (seen === last.seen) return last.untimed;
  last = { seen, untimed: seen && last.seen && differOnlyInDurations(seen, last.seen) ? last.untimed : seen };
  return last.untimed;
}
