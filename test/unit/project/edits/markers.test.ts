import { expect, test } from 'vitest';
import {
  addMarker,
  moveMarker,
  removeMarker,
  renameMarker,
  setMarkerPayload,
} from '../../../../shared/project/edits/markers.ts';
import type { Frame } from '../../../../shared/project/schema.ts';
import { animationOf } from '../../../support/frame-data.ts';

const frameWith = (...names: string[]): Frame => ({
  ...animationOf(100).frames[0],
  markers: names.map((name) => ({ name })),
});

test('a second marker of one name is numbered', () => {
  const frame = frameWith('step');
  expect(addMarker(frame, { name: 'step', payload: 1 })).toBe(1);
  expect(frame.markers).toEqual([{ name: 'step' }, { name: 'step 2', payload: 1 }]);
});

test('a new name is trimmed, and may be the one that the marker has', () => {
  const frame = frameWith('step', 'dust');
  renameMarker(frame, 0, 'step');
  renameMarker(frame, 1, '  swish ');
  expect(frame.markers).toEqual([{ name: 'step' }, { name: 'swish' }]);
});

test.each([
  ['step', 'This frame already has a marker named "step". Choose another name.'],
  [' ', 'A name cannot be empty.'],
])('the name "%s" is refused', (name, message) => {
  expect(() => renameMarker(frameWith('step', 'dust'), 1, name)).toThrow(message);
});

test.each([0, false, '', 'swish'])('%j is a payload, and only undefined removes it', (payload) => {
  const frame = frameWith('step');
  setMarkerPayload(frame, 0, payload);
  expect(frame.markers).toStrictEqual([{ name: 'step', payload }]);
  setMarkerPayload(frame, 0, undefined);
  expect(frame.markers).toStrictEqual([{ name: 'step' }]);
});

test('removing a marker leaves the others', () => {
  const frame = frameWith('a', 'b', 'c');
  removeMarker(frame, 1);
  expect(frame.markers).toEqual([{ name: 'a' }, { name: 'c' }]);
});

test('a marker moves with its payload', () => {
  const [from, to] = [frameWith('step'), frameWith('dust')];
  setMarkerPayload(from, 0, 7);
  expect(moveMarker(from, 0, to)).toBe(true);
  expect([from.markers, to.markers]).toEqual([[], [{ name: 'dust' }, { name: 'step', payload: 7 }]]);
});

test('a marker does not move onto a frame that has its name', () => {
  const [from, to] = [frameWith('step'), frameWith('step')];
  expect([moveMarker(from, 0, to), moveMarker(from, 0, from)]).toEqual([false, false]);
  expect([from.markers, to.markers]).toEqual([[{ name: 'step' }], [{ name: 'step' }]]);
});
