import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Player } from '../../../shared/runtime/index.ts';
import * as any from './arbitraries.ts';
import { codeOf, placeOf, record, runs, setOf, stateOf } from './helpers.ts';

/** Checks a law from a random place in a random animation. `start` makes a player there. */
function holds(extras, law, endless = false) {
  const scenario = any.units.chain((unit) =>
    fc.tuple(any.animation(unit, endless), any.time(unit, -40, 40), any.speed, extras(unit)),
  );
  const property = fc.property(scenario, ([walk, at, speed, extra]) => {
    const set = setOf({ walk });
    const start = () => {
      const player = new Player(set);
      player.seek(at);
      player.speed = speed;
      return player;
    };
    law(start, extra, walk);
  });
  fc.assert(property, runs(500));
}

const steps = (unit) => fc.array(any.step(unit), { minLength: 1, maxLength: 4 });
const sum = (values) => values.reduce((a, b) => a + b);

it('gives the same frame and events however a step is split', () => {
  holds(
    (unit) => fc.tuple(steps(unit), any.direction),
    (start, [parts, direction]) => {
      const [whole, split] = [[sum(parts)], parts].map((pieces) => {
        const player = start();
        player.direction = direction;
        const events = pieces.flatMap(record(player, (event) => event));
        return { ...stateOf(player), events };
      });
      expect(split).toEqual(whole);
    },
  );
});

it('hands over at the same time however a step is split', () => {
  holds(steps, (start, parts) => {
    const [whole, split] = [[sum(parts)], parts].map((pieces) => {
      const player = start();
      player.queue('walk');
      const events = pieces.flatMap(record(player, (event) => event));
      return { ...stateOf(player), events };
    });
    expect(split).toEqual(whole);
  });
});

it('returns to the same place after going forward and then as far backward', () => {
  holds(steps, (start, parts) => {
    const player = start();
    const before = placeOf(player);
    for (const part of parts) player.update(part);
    fc.pre(!player.completed);
    player.direction = 'backward';
    player.update(sum(parts));
    expect(placeOf(player)).toEqual(before);
  });
});

it('stays in place through changes of speed, direction and pause', () => {
  holds(
    () => fc.record({ speed: any.speed, direction: any.direction, paused: fc.boolean() }),
    (start, changes) => {
      const player = Object.assign(start(), changes);
      player.update(0);
      expect(stateOf(player)).toEqual(stateOf(start()));
    },
  );
});

it('keeps the frame through a change of style', () => {
  holds(
    () => fc.array(any.style, { minLength: 1 }),
    (start, styles) => {
      const player = start();
      const { frame } = player;
      for (const style of styles) {
        player.configure({ style });
        expect(player.frame).toBe(frame);
      }
    },
  );
});

it('keeps the frame through any change of options that lets it show', () => {
  holds(any.options, (start, changes, { durations }) => {
    fc.pre((changes.repeatFor ?? Infinity) >= sum(durations));
    const player = start();
    const events = record(player);
    player.configure(changes);
    expect([player.frame, events()]).toEqual([start().frame, []]);
  });
});

it('plays on as before after a configure or a swap that changes nothing', () => {
  holds(any.step, (start, ms) => {
    const changes = [() => {}, (player) => player.configure({}), (player) => player.swap(player.set)];
    const [untouched, ...others] = changes.map((change) => {
      const player = start();
      change(player);
      return [stateOf(player), record(player)(ms), stateOf(player)];
    });
    expect(others).toEqual([untouched, untouched]);
  });
});

it('counts every cycle once, folded or not', () => {
  holds(
    (unit) => any.time(unit, 1000, 1e9),
    (start, ms) => {
      const player = start();
      player.seek(0);
      const cycles = record(player, (event) => event)(ms).filter(({ type }) => type === 'cycle');
      let ended = 0;
      for (const { cycle, count } of cycles) {
        ended += count;
        if (cycle !== ended - 1) expect.fail(`cycle ${cycle} was reported after ${ended} had ended`);
      }
      expect([0, 1]).toContain(ended - player.cycle);
    },
    true,
  );
});

it('stays within the timeline, on a real frame, under extreme options and steps', () => {
  const huge = fc.constantFrom(0, 0.002, 1, 4.4e12, 2 ** 52 / 504, 1.7e13, 2 ** 53 / 504, 1e300);
  const repeat = fc.constantFrom(1, 2, 1e9, 2 ** 51, 2 ** 53, Infinity);
  const changes = fc.record(
    { style: any.style, delay: huge, gap: huge, repeatFor: huge, repeat },
    { requiredKeys: [] },
  );
  const moves = () => fc.array(fc.tuple(changes, huge, any.direction, huge));
  holds(moves, (start, script, { durations }) => {
    const player = start();
    const step = record(player);
    for (const [options, at, direction, ms] of script) {
      player.seek(direction === 'forward' ? -at : at);
      player.direction = direction;
      codeOf(() => player.configure(options));
      expect(step(ms).length).toBeLessThan(6000);
      expect(durations[player.frame]).toBeDefined();
      expect(Number.isInteger(player.cycle) && Math.abs(player.elapsed) <= player.duration).toBe(true);
    }
  });
});
