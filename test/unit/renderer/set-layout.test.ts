import { expect, test } from 'vitest';
import { layOutChains, MOST_TRACKS } from '../../../renderer/features/library/chain-lines.ts';
import { commonArea, layOutGroups, scaleFor, shelve } from '../../../renderer/features/overview/card-layout.ts';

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

const ROOM = { width: 900, height: 600 };
const figure = (width, height) => ({ x: -width / 2, y: -height, width, height });
const scalesOf = (groups, density = 1) => layOutGroups(groups, ROOM, density).map(({ scale }) => scale);

test('a few cards fill the overview, and many scroll at a size that can be judged', () => {
  const area = figure(32, 32);
  expect(layOutGroups([{ count: 6, area }], ROOM, 1)).toEqual([
    { columns: 3, width: 240, height: 240, x: 120, y: 232, scale: 7 },
  ]);
  expect(scalesOf([{ count: 200, area }])).toEqual([4]);
});

test('all sets share one whole scale, unless the art is too large for a card', () => {
  const groups = [figure(16, 16), figure(50, 45), figure(170, 150)].map((area) => ({ count: 12, area }));
  expect(scalesOf(groups)).toEqual([2, 2, 2]);
  expect(scalesOf(groups, 1.5)).toEqual([2, 2, 2]);
  expect(scalesOf([groups[0], groups[1], { count: 12, area: figure(880, 800) }])).toEqual([2, 2, 0.25]);
});

test('a long reach keeps the scale and the centre, and only a huge animation shrinks, around the same pivot', () => {
  const [stand, jump, lunge] = [figure(20, 30), figure(20, 50), { x: -10, y: -30, width: 90, height: 30 }];
  const blast = figure(600, 600);
  const area = commonArea([stand, jump, lunge, blast]);
  expect(area).toEqual({ x: -10, y: -50, width: 90, height: 50 });
  const [layout] = layOutGroups([{ count: 4, area }], ROOM, 1);
  expect([stand, jump, lunge, blast].map((bounds) => scaleFor(bounds, layout))).toEqual([4, 4, 4, 48 / 300]);
});

test('small sets share a line, and one that needs several has them to itself', () => {
  const groups = [1, 2, 1, 9, 1, 4].map((count) => ({ count, layout: { width: 100, height: 100 } }));
  expect(shelve(groups, 500)).toEqual([[0, 1, 2], [3], [4], [5]]);
});
