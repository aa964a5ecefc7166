import { listedNumbers } from '../../../shared/base/wording.ts';
import { boxNamesOf } from '../../../shared/project/opponent.ts';
import { toMs } from '../../../shared/runtime/time/ticks.ts';
import type { Sparring } from '../../core/playback/sparring.ts';
import { showNumber } from '../../ui/number-text.ts';

/** Advantage is counted in the game's frames, with a sign. */
function showAdvantage(ticks: number, rate: number): string {
  const frames = Number(showNumber((toMs(ticks) * rate) / 1000, 1));
  return `${frames < 0 ? '−' : '+'}${Math.abs(frames)} f`;
}

/** A verdict, followed by the figures or by what to do next. */
export function describeBout({ bout, strikes, stance }: Sparring, rate: number): string[] {
  const { contacts, reach, advantage, fighters } = bout;
  const { attackBox = 'hit', targetBox = 'hurt' } = fighters;
  if (!strikes) return ['Nothing strikes', `Draw a box named ${attackBox} on this animation`];
  if (!boxNamesOf(stance).includes(targetBox)) {
    return ['Nothing to hit', `Draw a box named ${targetBox} on the opponent’s ${stance.name}`];
  }
  const frames = [...new Set(contacts.map(({ frame }) => frame))].sort((a, b) => a - b);
  return [
    frames.length > 0 ? `Connects on ${frames.length > 1 ? 'frames' : 'frame'} ${listedNumbers(frames)}` : 'Misses',
    reach ? `reach ${reach.distance} px` : 'no reach this way',
    advantage ? `${showAdvantage(advantage.atEnd, rate)} on hit` : [],
    advantage?.onCancel === undefined ? [] : `${showAdvantage(advantage.onCancel, rate)} cancelled`,
  ].flat();
}
