import { describe, expect, it } from 'vitest';
import cases from '../../fixtures/time-model-cases.json';
import { playerOf, record, stateOf } from './helpers.ts';

const builders = {
  'baked options': ({ durations, markers, options }) => playerOf(durations, { markers, ...options }),
  'options given to play': ({ durations, markers, options }) => {
    const player = playerOf(durations, { markers });
    player.play('walk', { restart: true, ...options });
    return player;
  },
};

describe.each(Object.entries(builders))('the worked cases, with %s', (_, build) => {
  it.each(cases.map((worked) => [worked.name, worked]))('%s', (_, worked) => {
    const player = build(worked);
    const events = record(player);
    worked.steps.forEach(({ expect: expected, update, seek, ...fields }, index) => {
      Object.assign(player, fields);
      if (seek !== undefined) player.seek(seek);
      const sent = events(update);
      expect({ ...stateOf(player), events: sent }, `step ${index}`).toEqual({ animation: 'walk', ...expected });
    });
  });
});
