import { expect, test } from 'vitest';
import { clearLog, logStep, MOST_LOGGED, useEventLog } from '../../../renderer/features/playtest/event-log.ts';
import { type Lag, Stepper } from '../../../renderer/features/playtest/lag.ts';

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
  expect(useEventLog.getState()).toEqual({ steps: [], totals: { marker: 0, cycle: 0, complete: 0, hit: 0 } });
});

test('a run of cycles takes one line, until anything else happens', () => {
  const cycle = (animation: string, number: number) => ({ type: 'cycle', animation, cycle: number, count: 1 }) as const;
  const events = [
    { type: 'complete', animation: 'hit' } as const,
    ...Array.from({ length: 2 * MOST_LOGGED }, (_, number) => cycle('idle', number)),
    cycle('idle', 0),
    cycle('run', 1),
  ];
  clearLog();
  for (const [time, event] of events.entries()) logStep({ time, ms: 1, events: [event] });
  const { steps, totals } = useEventLog.getState();
  expect(steps.map(({ firstCycle, events }) => [firstCycle, ...events])).toEqual([
    [undefined, events[0]],
    [0, cycle('idle', 2 * MOST_LOGGED - 1)],
    [undefined, cycle('idle', 0)],
    [undefined, cycle('run', 1)],
  ]);
  expect(totals.cycle).toBe(2 * MOST_LOGGED + 2);
});
