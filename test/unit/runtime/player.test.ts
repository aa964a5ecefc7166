import { describe, expect, it } from 'vitest';
import { Player } from '../../../shared/runtime/index.ts';
import { playerOf, setOf, THREE } from './helpers.ts';

describe('a player', () => {
  it('starts on the initial animation', () => {
    const set = setOf({ walk: { durations: THREE }, idle: { durations: [5] } }, { initial: 'idle' });
    expect(new Player(set).animation).toBe('idle');
  });

  it('is not affected by later changes to the options given to play', () => {
    const player = new Player(setOf({ walk: { durations: THREE }, run: { durations: [60] } }));
    const options = { repeat: 2 };
    player.play('run', options);
    options.repeat = 9;
    player.configure({ gap: 1 });
    expect(player.duration).toBe(121);
  });

  it('leaves other players of the set alone when configured', () => {
    const player = playerOf(THREE, { repeat: 1 });
    player.configure({ repeat: 2 });
    expect(new Player(player.set).duration).toBe(300);
  });
});
