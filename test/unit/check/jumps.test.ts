import { expect, test, vi } from 'vitest';
import { applyAlignment, planAlignment } from '../../../shared/check/alignment/align.ts';
import { findWarnings } from '../../../shared/check/warnings/find-warnings.ts';
import { setWays } from '../../../shared/project/edits/facings.ts';
import { insertCopies } from '../../../shared/project/edits/frames.ts';
import { draw, RED } from '../../support/images.ts';
import { bySize, sheetProject } from '../../support/projects.ts';
import { soundWalker } from '../../support/troubled.ts';
import { walker } from '../../support/walkers.ts';
import { faultsOf } from './support.ts';

function moved(axis: 0 | 1, offsets: number[], options = {}) {
  const made = soundWalker();
  Object.assign(made.walk, options);
  for (const [index, by] of offsets.entries()) made.walk.frames[index].poses[0].offset[axis] = by;
  return made;
}

test.each([
  ['one frame aside', 0, [0, 0, 3, 0, 0, 0], {}, 'Frame 3 of "row 1" jumps 3 px right, and back'],
  ['one frame up', 1, [0, -2, 0, 0, 0, 0], {}, 'Frame 2 of "row 1" jumps 2 px up, and back'],
  ['a loop’s first frame', 0, [-4, 0, 0, 0, 0, 0], {}, 'Frame 1 of "row 1" jumps 4 px left, and back'],
  ['a slip in a bob', 1, [0, 1, 0, 5, 0, 1], {}, 'Frame 4 of "row 1" jumps 5 px down, and back'],
  ['a drift', 0, [0, 1, 2, 3, 4, 5], {}, 'Frame 6 of "row 1" snaps 5 px left as the loop starts again'],
  [
    'the start of an action',
    0,
    [3, 0, 0, 0, 0, 0],
    { repeat: 1 },
    'Frame 1 of "row 1" starts 3 px right from the rest',
  ],
  [
    'the end of a ping-pong',
    1,
    [0, 0, 0, 0, 0, 3],
    { style: 'pingpong' },
    'Frame 6 of "row 1" jumps 3 px down at the end',
  ],
])('finds %s', async (_, axis, offsets, options, fault) => {
  const { project, image } = moved(axis, offsets, options);
  expect(await faultsOf(project, image)).toEqual([fault]);
});

test.each([
  ['a bob', 1, [0, 0, 1, 0, 0, 0], {}],
  ['a leap', 1, [0, -6, -9, -6, 0, 0], {}],
  ['a shake', 0, [3, -3, 3, -3, 3, -3], {}],
  ['a dash that plays once', 0, [0, 4, 8, 12, 16, 20], { repeat: 1 }],
  ['a drift that is played back again', 0, [0, 1, 2, 3, 4, 5], { style: 'pingpong' }],
  ['a step forward that stays', 0, [0, 0, 0, 6, 6, 6], { repeat: 1 }],
])('lets %s be', async (_, axis, offsets, options) => {
  const { project, image } = moved(axis, offsets, options);
  expect(await faultsOf(project, image)).toEqual([]);
});

test('a sword’s trail is no jump, though it pulls the drawing’s middle aside', async () => {
  const patches = [0, 1, 2, 3].flatMap((frame) =>
    walker(0, 'right', frame).map(([x, ...rest]) => [64 * frame + x, ...rest]),
  );
  const image = draw(256, 48, ...patches, [164, 10, 20, 14, RED]);
  expect(await faultsOf(sheetProject(image, bySize(64, 48)), image)).toEqual([]);
});

test('a pivot, a flip, a hold and a facing are all taken into account', async () => {
  const { project, image, walk } = soundWalker();
  project.sources[0].sprites[2].pivot = [20, 48];
  for (const { poses } of walk.frames) poses[0].flipX = true;
  insertCopies(walk, [walk.frames[2]], 3);
  setWays(walk, 4);
  walk.frames[5].poses.find(({ facing }) => facing === 'up').offset = [0, 3];
  const faults = await faultsOf(project, image);
  expect(faults).toContain('Frames 3–4 of "row 1" facing right jump 4 px left, and back');
  expect(faults.filter((fault) => fault.startsWith('Frame 6'))).toEqual([
    'Frame 6 of "row 1" facing up jumps 3 px down, and back',
  ]);
});

test('a sound animation is passed without reading its art', async () => {
  const load = vi.fn();
  expect(await findWarnings(soundWalker().project, load)).toEqual({ open: [], dismissed: [] });
  expect(load).not.toHaveBeenCalled();
});

test.each([
  ['overlap', [0, 0, 5, 0, 0, 0], ['f3']],
  ['feet', [0, 0, 5, 0, 0, 0], ['f3']],
  ['overlap', [-3, 4, 0, 0, 0, 0], ['f1', 'f2']],
  ['overlap', [0, 1, 2, 3, 4, 5], ['f1', 'f2', 'f3', 'f4', 'f5', 'f6']],
])('aligning by %s undoes %j', (by, offsets, frameIds) => {
  const { project, image, walk } = moved(0, offsets);
  const place = { animationId: walk.id, frameIds };
  applyAlignment(
    project,
    place,
    planAlignment(project, place, by, () => [image]),
  );
  expect(walk.frames.map(({ poses }) => poses[0].offset[0])).toEqual([0, 0, 0, 0, 0, 0]);
  if (by === 'overlap') expect(project).toEqual(soundWalker().project);
});
