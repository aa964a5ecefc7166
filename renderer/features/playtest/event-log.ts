/** The log of the game's events, grouped by step. A step without events does not change it. */

import { create } from 'zustand';
import type { MarkerEvent } from '../../../shared/runtime/player/events.ts';
import type { HitEvent } from './rules/blows.ts';
import type { SceneEvent } from './rules/world.ts';

export type EventType = SceneEvent['type'];

export interface Step {
  /** The game's clock after the step, in ms. It is unique to the step. */
  time: number;
  ms: number;
  events: SceneEvent[];
}

export interface LoggedStep extends Step {
  /** Set if this item replaces a run of steps that each had only a cycle event. It is the first of those cycles. */
  firstCycle?: number;
}

interface EventLog {
  steps: LoggedStep[];
  /** The number of events since the log was cleared, including those that it has dropped. */
  totals: Record<EventType, number>;
}

export const MOST_LOGGED = 200;

export const useEventLog = create<EventLog>(() => ({
  steps: [],
  totals: { marker: 0, cycle: 0, complete: 0, hit: 0 },
}));

export const clearLog = () => useEventLog.setState(useEventLog.getInitialState());

function loneCycle(step: Step | undefined) {
  const [event, other] = step?.events ?? [];
  return event?.type === 'cycle' && !other ? event : undefined;
}

/** Merges consecutive cycle events into one line, or standing still would soon fill the log. */
function appended(steps: LoggedStep[], step: Step): LoggedStep[] {
  const last = steps.at(-1);
  const [before, now] = [loneCycle(last), loneCycle(step)];
  const goesOn = before && now && before.animation === now.animation && now.cycle > before.cycle;
  if (!goesOn) return [...steps, step];
  return steps.with(-1, { ...step, firstCycle: last?.firstCycle ?? before.cycle - before.count + 1 });
}

export function logStep(step: Step): void {
  if (step.events.length === 0) return;
  const log = useEventLog.getState();
  const totals = { ...log.totals };
  for (const { type } of step.events) totals[type]++;
  const steps = appended(log.steps, { ...step, events: step.events.slice(-MOST_LOGGED) });
  let count = steps.reduce((sum, { events }) => sum + events.length, 0);
  while (count > MOST_LOGGED) count -= steps.shift()?.events.length ?? 0;
  useEventLog.setState({ steps, totals });
}

/** Such as: sound "swish". */
export const describeMarker = ({ name, payload }: MarkerEvent) =>
  payload === undefined ? name : `${name} ${JSON.stringify(payload)}`;

/** Such as: hit: damage 12, stun true. The damage comes first. */
export function describeHit({ values }: HitEvent): string {
  const isDamage = (name: string) => Number(/^(damage|dmg)$/i.test(name));
  const named = Object.entries(values).sort(([a], [b]) => isDamage(b) - isDamage(a));
  return named.length > 0
    ? `hit: ${named.map(([name, value]) => `${name} ${JSON.stringify(value)}`).join(', ')}`
    : 'hit';
}
