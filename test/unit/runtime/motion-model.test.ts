import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Crowd, Player } from '../../../shared/runtime/index.ts';
import * as any from './arbitraries.ts';
import { runs, setOf } from './helpers.ts';
import { NaivePlayer } from './naive-model.ts';

const FACINGS = [{ name: 'right' }, { name: 'down' }, { name: 'left', mirrors: 'right' }];
const name = fc.constantFrom('a', 'b', 'c');
const facing = fc.constantFrom('right', 'down', 'left');
const distance = fc.integer({ min: -40, max: 40 }).map((quarters) => quarters / 4);
const motions = fc.array(fc.tuple(distance, distance), { minLength: 4, maxLength: 4 });

const moving = (unit, next = fc.constant(undefined), endless = false) =>
  fc
    .tuple(any.animation(unit, endless), motions, next, fc.boolean())
    .map(([animation, motions, next, turns]) => ({ ...animation, motions, next, turns }));
const chained = (unit) => {
  const linked = moving(unit, fc.option(name, { nil: undefined, freq: 5 }));
  return fc.record({ a: linked, b: linked, c: linked });
};

/** An animation that `turns` has facings. Its `down` has the motion of `right`, with x and y exchanged. */
function movingSet(animations) {
  const baked = ({ durations, markers: _, motions, turns, ...options }) => ({
    ...options,
    facings: turns ? FACINGS : [],
    frames: durations.map((duration, frame) => {
      const [x, y] = motions[frame];
      return {
        duration,
        poses: turns
          ? [
              { facing: 'right', motion: [x, y] },
              { facing: 'down', motion: [y, x] },
            ]
          : [{ motion: [x, y] }],
      };
    }),
  });
  return setOf(Object.fromEntries(Object.entries(animations).map(([key, animation]) => [key, baked(animation)])));
}

function motionOfModel({ legs, animations }, { face = 'right', flipX, flipY }) {
  const sum = { x: 0, y: 0 };
  for (const [animation, [x, y]] of legs) {
    const [across, down] = { right: [x, y], down: [y, x], left: [-x, y] }[animations[animation].turns ? face : 'right'];
    sum.x += flipX ? -across : across;
    sum.y += flipY ? -down : down;
  }
  return sum;
}

function expectNear(actual, expected) {
  expect(Math.hypot(actual.x - expected.x, actual.y - expected.y)).toBeLessThan(1e-7);
}

function travel(player, steps) {
  const sum = { x: 0, y: 0 };
  for (const ms of steps) {
    player.update(ms);
    sum.x += player.motion().x;
    sum.y += player.motion().y;
  }
  return sum;
}

const pose = fc.record({ face: facing, flipX: fc.boolean(), flipY: fc.boolean() });

function posed(set, { face, ...flips }) {
  const player = Object.assign(new Player(set), flips);
  player.face(face);
  return player;
}

const call = (weight, method, ...args) => ({ weight, arbitrary: fc.tuple(fc.constant(method), ...args) });
const crowdCalls = (unit, step) => [
  call(14, 'update', step),
  call(2, 'seek', any.time(unit, -40, 60)),
  call(1, 'speed', any.speed),
  call(3, 'direction', any.direction),
  call(2, 'face', facing),
  call(1, 'play', name, fc.record({ restart: fc.boolean() })),
];
const script = (calls) => fc.array(fc.oneof(...calls), { maxLength: 30, size: 'max' });

function apply(target, [method, ...args]) {
  if (typeof target[method] === 'function') target[method](...args);
  else target[method] = args[0];
}

it('agrees with the naive model on every update, with and without listeners', () => {
  const scenario = any.units.chain((unit) => {
    const switches = ['flipX', 'flipY', 'paused'].map((property) => call(1, property, fc.boolean()));
    const step = fc.oneof(any.step(unit), any.untidyStep(unit));
    return fc.tuple(chained(unit), script([...crowdCalls(unit, step), ...switches, call(3, 'queue', name)]));
  });
  const property = fc.property(scenario, ([animations, calls]) => {
    const set = movingSet(animations);
    const [model, heard, unheard] = [new NaivePlayer(animations), new Player(set), new Player(set)];
    heard.on('cycle', () => {});
    for (const each of calls) {
      for (const target of [model, heard, unheard]) apply(target, each);
      if (each[0] === 'update')
        for (const player of [heard, unheard]) expectNear(player.motion(), motionOfModel(model, model));
    }
  });
  fc.assert(property, runs(600));
});

it('gives the same sum for any split of a step, across queues and hand-overs', () => {
  const scenario = any.units.chain((unit) =>
    fc.tuple(chained(unit), pose, any.time(unit, -20, 20), any.direction, fc.option(name), fc.array(any.step(unit))),
  );
  const property = fc.property(scenario, ([animations, look, from, direction, queued, steps]) => {
    const set = movingSet(animations);
    const [split, whole] = [steps, [steps.reduce((sum, ms) => sum + ms, 0)]].map((each) => {
      const player = Object.assign(posed(set, look), { direction });
      player.seek(from);
      if (queued) player.queue(queued);
      return travel(player, each);
    });
    expectNear(split, whole);
  });
  fc.assert(property, runs(600));
});

it('returns to the start by going forward and then backward', () => {
  const steps = fc.array(fc.oneof(fc.nat(40), fc.nat(20_000)), { minLength: 1 });
  const property = fc.property(moving(1), pose, any.time(1, -30, 30), steps, (a, look, from, forward) => {
    const player = posed(movingSet({ a }), look);
    player.seek(from);
    const start = player.elapsed;
    const there = travel(player, forward);
    player.direction = 'backward';
    const length = player.elapsed - start;
    const back = travel(player, [length / 4, (3 * length) / 4]);
    expect(player.elapsed).toBe(start);
    expectNear(back, { x: -there.x, y: -there.y });
  });
  fc.assert(property, runs(600));
});

it('keeps the motion of cycles and laps that a long step folds, in a player and in a crowd', () => {
  const once = (next) => moving(1, next).map(({ repeatFor: _, ...animation }) => ({ ...animation, repeat: 1 }));
  const ring = fc.record({ a: once(fc.constant('b')), b: once(name), c: once(name) });
  const scenario = fc.oneof(ring, fc.record({ a: moving(1, undefined, true) }));
  const property = fc.property(scenario, facing, fc.integer({ min: 27_000, max: 30_000 }), (animations, face, ms) => {
    const set = movingSet(animations);
    const [model, crowd] = [new NaivePlayer(animations), new Crowd(set, 1, { motion: true })];
    crowd.face(crowd.add(), face);
    for (const target of [model, crowd]) target.update(ms);
    expectNear(travel(posed(set, { face }), [ms]), motionOfModel(model, { face }));
    expectNear(crowd.motion(0), motionOfModel(model, { face }));
  });
  fc.assert(property, runs(10));
});

it('carries an instance of a crowd as the naive model does, and a sleeper nowhere', () => {
  const scenario = fc.tuple(chained(1), script(crowdCalls(1, any.step(1))), fc.boolean());
  const property = fc.property(scenario, ([animations, calls, markers]) => {
    const model = new NaivePlayer(animations);
    const crowd = new Crowd(movingSet(animations), 1, { motion: true, markers });
    const [sleeper, awake] = [crowd.add(), crowd.add()];
    crowd.sleep(sleeper);
    for (const [method, ...args] of calls) {
      apply(model, [method, ...args]);
      if (method !== 'update') {
        crowd[{ speed: 'setSpeed', direction: 'setDirection' }[method] ?? method](awake, ...args);
        continue;
      }
      crowd.update(...args);
      crowd.frame(sleeper);
      expectNear(crowd.motion(awake), motionOfModel(model, model));
      expect(crowd.motion(sleeper)).toEqual({ x: 0, y: 0 });
    }
  });
  fc.assert(property, runs(500));
});
