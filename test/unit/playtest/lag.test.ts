import { expect, test } from 'vitest';
import { clearLog, logStep, MOST_LOGGED, useEventLog } from '../../../renderer/playtest/event-log.ts';
import { type Lag, Stepper } from '../../../renderer/playtest/lag.ts';

function stepsOf(lag: Lag, displayHz: number, seconds: number, random?: () => number): number[] {
  const stepper = new Stepper(random);
  return Array.from({ length: displayHz * seconds }, () => stepper.advance(1000 / displayHz, lag)).filter(Boolean);
}

const sumOf = (steps: number[]) => steps.reduce((a, b) => a + b, 0);

test.each([60, 75, 144])('on a display of %i Hz, each rate is kept and no time is dropped', (displayHz) => {
  for (const lag of ['60', '30', '10'] as const) {
    const steps = stepsOf(lag, displayHz, 10);
    expect(Math.abs(steps.length - 10 * Number(lag))).toBeLessThanOrEqual(1);
    expect(10_000 - sumOf(steps)).toBeLessThan(1000 / Number(lag));
  }
});

test('a stall is one long step', () => {
  const rolls = [0.9, 0, 0.5];
  const steps = stepsOf('stalls', 60, 1, () => rolls.shift() ?? 0.9);
  expect(steps.slice(0, 4).map(Math.round)).toEqual([17, 17, 450, 17]);
  expect(sumOf(steps)).toBeCloseTo(1000);
});

test('the log keeps its newest events, and counts them all', () => {
  const event = { type: 'complete', animation: 'hit' } as const;
  for (let time = 1; time <= 300; time++) logStep({ time, ms: 1, events: [event] });
  expect(useEventLog.getState().steps.map(({ time }) => time)).toEqual(
    Array.from({ length: MOST_LOGGED }, (_, n) => 101 + n),
  );
  logStep({ time: 301, ms: 1, events: Array(5000).fill(event) });
  expect(useEventLog.getState()).toMatchObject({
    steps: [{ events: { length: MOST_LOGGED } }],
    totals: { complete: 5300 },
  });
  clearLog();
  expect(useEventLog.getState()).toEqual({ steps: [], totals: { marker: 0, cycle: 0, complete: 0 } });
});
