import { shallow } from 'zustand/shallow';
import { untimedAnimation } from '../../core/document/untimed.ts';
import { playhead } from '../../core/playback/playhead.ts';
import type { Preview } from '../../core/playback/preview.ts';

let last: { preview?: Preview; look: unknown[] } = { look: [] };

/**
 * Returns the same object for as long as each frame looks the same on the stage, so that retiming repaints nothing there.
 * Where there is motion, timing moves the character.
 */
export function lookOnStage(): unknown {
  const preview = playhead.shown?.preview;
  if (!preview?.drawnBy || preview.set.hasMotion) return preview;
  if (preview !== last.preview) {
    const look = [untimedAnimation(), ...preview.pages, ...preview.drawnBy];
    last = { preview, look: shallow(look, last.look) ? last.look : look };
  }
  return last.look;
}
