import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Crowd, Player } from '../../../shared/runtime/index.ts';
import { animation, direction, options, speed, step, time, units } from './arbitraries.ts';
import { runs, setOf } from './helpers.ts';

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

const scenario = units.chain((unit) =>
  fc.record({
    animations: fc.array(fc.tuple(animation(unit), fc.option(name, { nil: undefined })), {
      minLength: 3,
      maxLength: 3,
    }),
    commands: fc.array(command(unit), { maxLength: 25, size: 'max' }),
    markers: fc.boolean(),
  }),
);

it('shows and reports what a player does, and a sleeping instance wakes on the same frame', () => {
  fc.assert(
    fc.property(scenario, ({ animations, commands, markers }) => {
      const set = setOf(Object.fromEntries(animations.map(([each, next], at) => [NAMES[at], { ...each, next }])));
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
