import { activePlayhead } from '../../core/modes/active-playhead.ts';
import { transport } from '../../core/playback/transport.ts';
import type { Drag, Pointer } from '../../ui/drag.ts';

/** A drag that moves the playhead. Playback pauses during it and resumes afterwards. Escape restores the position. */
export function scrubDrag(seekTo: (pointer: Pointer) => void, finish?: () => void): Drag {
  const { playing, direction } = transport();
  const playhead = activePlayhead();
  const start = playhead.position;
  return {
    cursor: 'ew-resize',
    immediate: true,
    continuous: true,
    start() {
      playhead.setScrubbing(true);
      playhead.pause();
    },
    move: seekTo,
    cancel: () => playhead.seek(start),
    finish() {
      // In this order the playhead is never at rest, so playback keeps its selection.
      if (playing) playhead.play(direction);
      playhead.setScrubbing(false);
      finish?.();
    },
  };
}
