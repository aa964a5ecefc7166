import type { Player, PlayerEvents } from '../index.ts';

/** Hands all of a player's events to `emit`. The function returned stops that, even in the middle of a step. */
export function forwardEvents(player: Player, emit: (event: PlayerEvents[keyof PlayerEvents]) => void): () => void {
  const stops = (['marker', 'cycle', 'complete'] as const).map((type) => player.on(type, emit));
  return () => {
    for (const stop of stops) stop();
  };
}
