import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Crowd, Player } from '../../../shared/runtime/index.ts';
import { animation, direction, options, speed, step, time, units } from './arbitraries.ts';
import { codeOf, runs, setOf } from './helpers.ts';

const NAMES = ['a', 'b', 'c'];
const name = fc.constantFrom(...NAMES);

/** A tick or more at the slowest speed. Shorter steps against an end can leave a crowd and a player a tick apart. */
const longStep = (unit) => step(unit).filter((ms) => ms === 0 || ms * 0.25 * 504 >= 1);

const command = (unit) =>
  fc.oneof(
    { weight: 8, arbitrary: fc.tuple(fc.constant('update'), longStep(unit)) },
    fc.tuple(fc.constant('update'), fc.constantFrom(700 * unit, 4096)),
    fc.tuple(fc.constant('nap'), longStep(unit)),
    fc.tuple(fc.constant('seek'), time(unit, -40, 60)),
    fc.tuple(fc.constant('speed'), speed),
    fc.tuple(fc.constant('direction'), direction),
    fc.tuple(fc.constant('play'), name, fc.option(options(unit), { nil: undefined })),
    fc.tuple(fc.constant('play'), name, fc.record({ restart: fc.boolean(), keepPosition: fc.boolean() })),
  );

const animationsOf = (unit) =>
  fc.array(fc.tuple(animation(unit), fc.option(name, { nil: undefined })), { minLength: 3, maxLength: 3 });
const setFrom = (animations) =>
  setOf(Object.fromEntries(animations.map(([each, next], at) => [NAMES[at], { ...each, next }])));

const scenario = units.chain((unit) =>
  fc.record({
    animations: animationsOf(unit),
    otherAnimations: animationsOf(unit),
    commands: fc.array(command(unit), { maxLength: 25, size: 'max' }),
    markers: fc.boolean(),
  }),
);

it('shows and reports what a player does, and a sleeping instance wakes on the same frame', () => {
  fc.assert(
    fc.property(scenario, ({ animations, commands, markers }) => {
      const set = setFrom(animations);
      const [player, crowd] = [new Player(set), new Crowd(set, 1, { markers })];
      const [awake, sleeper] = [crowd.add(), crowd.add()];
      crowd.sleep(sleeper);
      let heard = [];
      player.on('marker', ({ frame }) => heard.push(frame));
      player.on('complete', () => heard.push('complete'));
      const look = () => [player.animation, player.frame, player.visible];
      const stateOf = (i) => [
        crowd.animation(i),
        crowd.frame(i),
        crowd.visible(i),
        crowd.elapsed(i),
        crowd.isCompleted(i),
      ];
      let listedLook = [];

      for (const [verb, value, more] of commands) {
        if (verb === 'update') {
          heard = [];
          player.update(value);
          crowd.update(value);
          expect([...crowd.completed]).toEqual(heard.includes('complete') ? [awake] : []);
          const crossed = Array.from({ length: crowd.markerCount }, (_, at) => crowd.marker(at).frame);
          expect(crossed).toEqual(markers ? heard.filter((event) => event !== 'complete') : []);
          if (look().join() !== listedLook.join()) expect([...crowd.changed]).toEqual([awake]);
          listedLook = look();
        } else if (verb === 'nap') {
          crowd.sleep(awake);
          player.update(value);
          crowd.update(value);
          crowd.wake(awake);
        } else {
          if (verb === 'speed' || verb === 'direction') player[verb] = value;
          else player[verb](value, more);
          const method = { speed: 'setSpeed', direction: 'setDirection' }[verb] ?? verb;
          for (const i of [awake, sleeper]) crowd[method](i, value, more);
        }
        expect(stateOf(awake)).toEqual([...look(), player.elapsed, player.completed]);
        const looks = new Int32Array(2);
        crowd.writeLooks(looks);
        const pose = set.animation(player.animation).firstFrame + player.frame;
        expect([...looks]).toEqual([player.visible ? 4 * pose : -1, -1]);
      }
      crowd.wake(sleeper);
      expect(stateOf(sleeper)).toEqual(stateOf(awake));
    }),
    runs(1500),
  );
});

it('lands on a swap where a player does, asleep or awake, and plays on alike', () => {
  fc.assert(
    fc.property(scenario, ({ animations, otherAnimations, commands }) => {
      const [set, other] = [setFrom(animations), setFrom(otherAnimations)];
      const [player, crowd] = [new Player(set), new Crowd(set)];
      const [awake, removed, sleeper] = [crowd.add(), crowd.add(), crowd.add()];
      crowd.remove(removed);
      crowd.sleep(sleeper);
      const playAll = () => {
        for (const [verb, value, more] of commands.filter(([verb]) => verb !== 'nap')) {
          if (verb === 'speed' || verb === 'direction') player[verb] = value;
          else player[verb](value, more);
          const method = { speed: 'setSpeed', direction: 'setDirection' }[verb] ?? verb;
          if (verb === 'update') crowd.update(value);
          else for (const i of [awake, sleeper]) crowd[method](i, value, more);
        }
      };
      const expectAlike = () => {
        for (const i of [awake, sleeper]) {
          expect([crowd.animation(i), crowd.frame(i), crowd.elapsed(i)]).toEqual([
            player.animation,
            player.frame,
            player.elapsed,
          ]);
        }
      };

      playAll();
      const hadCompleted = player.completed;
      player.swap(other);
      crowd.swap(other);
      fc.pre(hadCompleted || !player.completed); // the test below has the other case
      expectAlike();
      crowd.update(0);
      expect([...crowd.changed]).toEqual([awake]);
      playAll();
      expectAlike();
    }),
    runs(500),
  );
});

it('reports an instance as completed when a swap cuts its animation short', () => {
  const crowd = new Crowd(setOf({ a: { durations: [100, 100], repeat: 1 } }));
  crowd.add();
  crowd.update(180);
  crowd.swap(setOf({ a: { durations: [100, 50], repeat: 1 } }));
  crowd.update(1);
  expect([...crowd.completed]).toEqual([0]);
});

it("starts the initial animation where a swap loses an instance's own, and changes nothing if the swap is refused", () => {
  const set = setOf({ a: { durations: [100] }, b: { durations: [100, 100] } });
  const crowd = new Crowd(set);
  crowd.add('a', { repeat: 1e9 });
  crowd.add('b');
  crowd.update(150);
  expect(codeOf(() => crowd.swap(setOf({ a: { durations: [7_000_000] } })))).toBe('bad-argument');
  expect([crowd.set, crowd.frame(1)]).toEqual([set, 1]);
  crowd.swap(setOf({ c: { durations: [100] }, a: { durations: [100] } }));
  expect([0, 1].map((i) => [crowd.animation(i), crowd.elapsed(i)])).toEqual([
    ['a', 150],
    ['c', 0],
  ]);
});
