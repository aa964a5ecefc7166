import { expect, test } from 'vitest';
import { openDocument, select } from '../../../renderer/core/document/editor.ts';
import { playhead } from '../../../renderer/core/playback/playhead.ts';
import { standing } from '../../../renderer/core/playback/standing.ts';
import { setView } from '../../../renderer/core/view/view.ts';
import { shownPath, startOfNeighbour } from '../../../renderer/features/motion/path.ts';
import { setWays } from '../../../shared/project/edits/facings.ts';
import { toTicks } from '../../../shared/runtime/time/ticks.ts';
import { sheetProject } from '../../support/projects.ts';
import { startEditor } from './start-editor.ts';

startEditor();
playhead.followEditor();

/** Two frames of 100 ms, which go 10 and 20 pixels. */
function open(options = {}) {
  const project = sheetProject();
  const [animation] = project.animations;
  Object.assign(animation, options, { frames: animation.frames.slice(0, 2) });
  for (const [index, frame] of animation.frames.entries()) frame.poses[0].motion = [10 * (index + 1), 0];
  setWays(animation, 2);
  openDocument(project, null);
}

const placesAt = (...times) =>
  times.map((ms) => {
    playhead.seek(toTicks(ms));
    return standing().x;
  });

test('scrubbing carries the character both ways, across cycles', () => {
  open();
  expect(placesAt(50, 150, 650, 100, -50, -400, 0)).toEqual([5, 20, 95, 10, -10, -60, 0]);
});

test('a move that ends leaves the character where it got to', () => {
  open({ repeat: 1, delay: 100, fill: 'none' });
  expect(placesAt(50, 150, 300)).toEqual([0, 5, 30]);
});

test.each([
  ['forward', {}, 450, [40, 60, 70, 90]],
  ['in reverse', { order: 'reverse' }, 350, [-30, -50, -60, -80]],
])('the onion skin finds where the frames round the playhead start: %s', (_, options, ms, places) => {
  open(options);
  placesAt(ms);
  const path = shownPath({ flips: () => ({ flipX: false, flipY: false }) });
  expect([-1, 0, 1, 2].map((later) => startOfNeighbour(path, later).x)).toEqual(places);
});

test('a mirrored facing and the flip preview each mirror it', () => {
  open();
  select({ facing: 'left' });
  expect(placesAt(150)).toEqual([-20]);
  setView({ flipX: true });
  expect(placesAt(150)).toEqual([20]);
});
