import { expect, test } from 'vitest';
import { layOutChains, MOST_TRACKS } from '../../../renderer/features/library/chain-lines.ts';
import { commonArea, fitGrid } from '../../../renderer/features/overview/grid-layout.ts';

const none = undefined;

test('a plain chain takes one track, and the way back round a ring goes outside it', () => {
  expect(layOutChains([1, 2, 0])).toEqual([
    { from: [0], to: 1, track: 0 },
    { from: [1], to: 2, track: 0 },
    { from: [2], to: 0, track: 1 },
  ]);
  expect(layOutChains([none, 1])).toEqual([{ from: [1], to: 1, track: 0 }]);
});

test('rows that lead to one row share a line, and a tangle stays in its gutter', () => {
  expect(layOutChains([none, none, 0, 0])).toEqual([{ from: [2, 3], to: 0, track: 0 }]);
  const tangle = layOutChains(Array.from({ length: 200 }, (_, row) => 199 - row));
  expect([tangle.length, Math.max(...tangle.map(({ track }) => track))]).toEqual([200, MOST_TRACKS - 1]);
});

test('a few cards fill the overview, and many scroll at a size that can be judged', () => {
  const room = { width: 900, height: 440 };
  expect(fitGrid(6, room, 1)).toEqual({ columns: 3, width: 294, height: 174 });
  expect(fitGrid(200, room, 1)).toEqual({ columns: 6, width: 143, height: 98 });
});

test('one huge animation does not shrink the others', () => {
  const [stand, jump] = [-30, -50].map((y) => ({ x: -10, y, width: 20, height: -y }));
  const blast = { x: -300, y: -300, width: 600, height: 600 };
  expect(commonArea([stand, jump, blast])).toEqual({ x: -10, y: -50, width: 20, height: 50 });
});
