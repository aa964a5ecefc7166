import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Player } from '../../../shared/runtime/index.ts';
import * as any from './arbitraries.ts';
import { codeOf, playerOf, record, runs, setOf, stateOf, THREE } from './helpers.ts';

const throughJson = (state) => JSON.parse(JSON.stringify(state));

describe('a restored player', () => {
  const name = fc.constantFrom('a', 'b', 'c');
  const call = (weight, method, ...args) => ({ weight, arbitrary: fc.tuple(fc.constant(method), ...args) });
  const script = (unit) =>
    fc.array(
      fc.oneof(
        call(10, 'update', any.step(unit)),
        call(4, 'update', any.untidyStep(unit)),
        call(4, 'queue', name),
        call(1, 'play', name, fc.oneof(any.options(unit), fc.record({ keepPosition: fc.boolean() }))),
        call(2, 'configure', fc.oneof(any.options(unit), fc.record({ gap: any.time(unit, 0, 6) }))),
        call(1, 'seek', any.time(unit, -40, 60)),
        call(1, 'seekFrame', fc.constant(0)),
        call(2, 'face', fc.constantFrom('left', 'up', 45, 135, 225, -45)),
        call(1, 'speed', any.speed),
        call(2, 'direction', fc.constantFrom('forward', 'forward', 'backward')),
        call(1, 'paused', fc.constantFrom(false, false, true)),
        call(1, 'flipX', fc.boolean()),
        call(1, 'flipY', fc.boolean()),
      ),
      { maxLength: 15, size: 'max' },
    );

  const facings = fc.shuffledSubarray(['right', 'down', 'left', 'up']);
  const animation = (unit) =>
    fc
      .tuple(any.animation(unit), fc.option(name, { nil: undefined }), facings)
      .map(([{ durations, markers, ...options }, next, names]) => ({
        ...options,
        next,
        facings: names.map((name) => ({ name })),
        frames: durations.map((duration, frame) => ({
          duration,
          markers: markers.includes(frame) ? [{ name: 'mark' }] : [],
          poses: (names.length ? names : [undefined]).map((facing) => ({ facing, offset: [3, 4] })),
        })),
      }));

  function run(player, [method, ...args]) {
    if (typeof player[method] === 'function') player[method](...args);
    else player[method] = args[0];
  }
  const observe = (player) => [
    stateOf(player),
    [player.speed, player.direction, player.paused, player.facing, player.placement(), player.timeline.options],
    player.save(),
  ];

  it('plays on exactly as the one that was saved, through JSON and whatever it did before', () => {
    const scenario = any.units.chain((unit) =>
      fc.tuple(
        fc.record({ a: animation(unit), b: animation(unit), c: animation(unit) }),
        script(unit),
        script(unit),
        script(unit),
      ),
    );
    const property = fc.property(scenario, ([animations, before, otherBefore, after]) => {
      const set = setOf(animations);
      const [saved, restored] = [new Player(set), new Player(set)];
      for (const call of before) run(saved, call);
      for (const call of otherBefore) run(restored, call);
      const [savedEvents, restoredEvents] = [saved, restored].map((player) => record(player, (event) => event));
      restored.restore(throughJson(saved.save()));
      for (const call of [['update', 0], ...after]) {
        for (const player of [saved, restored]) run(player, call);
        deepStrictEqual([observe(restored), restoredEvents()], [observe(saved), savedEvents()]);
      }
    });
    fc.assert(property, runs(1500));
  });
});

describe('save', () => {
  it('gives a value that JSON leaves unchanged', () => {
    const player = playerOf(THREE, { repeat: 2 });
    player.play('walk', { restart: true, repeat: Infinity, gap: 10 });
    player.update(1 / 16);
    expect(throughJson(player.save())).toStrictEqual(player.save());
    expect(player.save()).toMatchObject({ overrides: { repeat: 0, gap: 10 }, position: 32, remainder: 0 });
  });

  it('overwrites every field of a state that is passed back, and leaves other states alone', () => {
    const player = playerOf(THREE);
    const fresh = player.save();
    player.configure({ gap: 10 });
    player.queue('walk');
    player.face('left');
    const [kept, reused] = [player.save(), player.save()];
    const copy = throughJson(kept);
    player.configure({ gap: 20 });
    player.restore(fresh);
    expect(player.save(reused)).toBe(reused);
    expect([reused, kept]).toEqual([fresh, copy]);
  });
});

describe('a state that is refused changes nothing', () => {
  const good = playerOf(THREE).save();
  const malformed = Object.keys(good).flatMap((field) => [
    [`no ${field}`, { ...good, [field]: undefined }],
    [`NaN as ${field}`, { ...good, [field]: Number.NaN }],
  ]);

  it.each([
    ['an animation that the set lacks', { ...good, animation: 'fly' }, 'unknown-animation'],
    ['a queued one that it lacks', { ...good, queued: 'fly' }, 'unknown-animation'],
    ['a bad override', { ...good, overrides: { gap: -1 } }],
    ['a fractional position', { ...good, position: 0.5 }],
    ['a remainder of a whole tick', { ...good, remainder: 1e9 }],
    ['JSON that has not been parsed', JSON.stringify(good)],
    ['null', null],
    ...malformed,
  ])('%s', (_, state, code = 'bad-argument') => {
    const player = Object.assign(playerOf(THREE), { speed: 2, flipX: true });
    player.configure({ gap: 5 });
    player.update(70.001);
    const before = player.save();
    expect(codeOf(() => player.restore(state))).toBe(code);
    expect(player.save()).toEqual(before);
  });
});
