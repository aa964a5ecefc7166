import { freeze, produce } from 'immer';
import { expect, test } from 'vitest';
import { posesFacing } from '../../../shared/project/facings.ts';
import { activeSpans, lanesOf, phasesOf, runsOf, styleOf } from '../../../shared/project/lanes.ts';
import type { Animation } from '../../../shared/project/schema.ts';
import { toMs } from '../../../shared/runtime/time/ticks.ts';
import { animationWithHits, HAND, HIT } from '../../support/frame-data.ts';
import { fullProject } from '../../support/projects.ts';

const phasesInMs = (animation: Animation) => Object.values(phasesOf(animation, HIT) ?? {}).map(toMs);

test('lanes are the boxes and then the points, each by name and once', () => {
  const animation = animationWithHits('11');
  animation.frames[0].poses[0].points.push({ name: 'arm', x: 0, y: 0, angle: 0 });
  animation.frames[1].poses[0].boxes.push({ name: 'guard', x: 0, y: 0, width: 1, height: 1, values: [] });
  expect(lanesOf(animation).map(({ kind, name }) => `${kind} ${name}`)).toEqual(['box guard', 'box hit', 'point arm']);
});

test('lanes are remembered for a snapshot, but not for what can still change', () => {
  const snapshot = freeze(animationWithHits('1'), true);
  expect(lanesOf(snapshot)).toBe(lanesOf(snapshot));
  produce(snapshot, (draft) => {
    expect(lanesOf(draft)).toEqual([HIT]);
    draft.frames[0].poses[0].boxes.pop();
    expect(lanesOf(draft)).toEqual([]);
  });
});

test.each([
  ['...', ''],
  ['111', '0-2'],
  ['1.11.1', '0-0 2-3 5-5'],
])('the runs of %s are "%s"', (pattern, runs) => {
  expect(
    runsOf(posesFacing(animationWithHits(pattern)), HIT)
      .map(({ first, last }) => `${first}-${last}`)
      .join(' '),
  ).toBe(runs);
});

test.each([
  ['.11...', [100, 200, 300]],
  ['111', [0, 300, 0]],
  ['.1.1..', [100, 300, 200]],
  ['...', []],
])('startup, active and recovery of %s are %j ms', (pattern, phases) => {
  expect(phasesInMs(animationWithHits(pattern))).toEqual(phases);
});

test('reverse order swaps startup and recovery', () => {
  expect(phasesInMs({ ...animationWithHits('.11...'), order: 'reverse' })).toEqual([300, 200, 100]);
});

test('the active phase is told as its hits and the pauses between them, in playing order', () => {
  const animation = animationWithHits('.1..111');
  expect(activeSpans(animation, HIT).map(toMs)).toEqual([100, 200, 300]);
  expect(activeSpans({ ...animation, order: 'reverse' }, HIT).map(toMs)).toEqual([300, 200, 100]);
});

test('phases are measured after easing', () => {
  expect(phasesInMs({ ...animationWithHits('.1.'), easing: 'ease-in-out' }).map(Math.round)).toEqual([120, 59, 120]);
});

test("a lane has the project's style for its kind and name", () => {
  expect(styleOf(fullProject(), HIT)).toEqual({ ...HIT, color: '#ff0000', hidden: true, locked: true });
  expect(styleOf(fullProject(), { kind: 'point', name: 'hit' })).toMatchObject({ color: '#ff5c6c', hidden: false });
});

test('without a style, every name has a colour', () => {
  expect(styleOf({ lanes: [] }, HAND)).toEqual({ ...HAND, color: '#58a6ff', hidden: false, locked: false });
  for (const name of ['walk', 'Idle', 'constructor', '斬']) {
    expect(styleOf({ lanes: [] }, { kind: 'box', name }).color).toMatch(/^#[0-9a-f]{6}$/);
  }
});
