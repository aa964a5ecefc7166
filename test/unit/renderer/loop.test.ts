import { expect, test } from 'vitest';
import { playInLoop } from '../../../renderer/core/playback/loop.ts';
import type { Animation } from '../../../shared/project/schema.ts';
import { toTicks } from '../../../shared/runtime/time/ticks.ts';
import { animationOf, playerOf } from '../../support/frame-data.ts';
import { sheetProject } from '../../support/projects.ts';

/** Four frames of 100 ms, each with a marker named after it, looped between two times. */
function looping(fromMs: number, untilMs: number, options: Partial<Animation> = {}) {
  const project = sheetProject();
  project.animations[0] = { ...animationOf(100, 100, 100, 100), ...options };
  for (const { id, markers } of project.animations[0].frames) markers.push({ name: id });
  const player = playerOf(project);
  const markers: string[] = [];
  player.on('marker', ({ name }) => void markers.push(name));
  const play = (...steps: number[]) =>
    steps.map((ms) => {
      playInLoop(player, ms, [toTicks(fromMs), toTicks(untilMs)]);
      return Math.round(player.elapsed);
    });
  return { player, markers, play };
}

test('playback jumps into the range, and wraps without losing time', () => {
  expect(looping(100, 300).play(80, 80, 80, 80)).toEqual([180, 260, 140, 220]);
});

test('backward playback wraps to the end of the range', () => {
  const { player, play } = looping(100, 300);
  player.direction = 'backward';
  expect(play(80, 80, 80, 80)).toEqual([220, 140, 260, 180]);
});

test('speed applies across the wrap', () => {
  const { player, play } = looping(100, 300);
  player.speed = 2;
  expect(play(80, 80)).toEqual([260, 220]);
});

test('a step of many laps lands where the laps would', () => {
  expect(looping(100, 300).play(10_050)).toEqual([150]);
});

test('each lap sends the markers inside the range once, and no others', () => {
  const { markers, play } = looping(100, 300);
  play(...Array(13).fill(30));
  expect(markers).toEqual(['f2', 'f3', 'f2', 'f3']);
});

test.each([
  ['forward', [300, 200, 100]],
  ['backward', [100, 200, 300]],
] as const)('an animation that plays once keeps looping %s', (direction, positions) => {
  const { player, play } = looping(0, 400, { repeat: 1 });
  player.seek(direction === 'forward' ? 0 : 399.9);
  player.direction = direction;
  expect(play(300, 300, 300)).toEqual(positions);
});
