import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Player } from '../../../shared/runtime/index.ts';
import * as any from './arbitraries.ts';
import { record, runs, setOf, stateOf } from './helpers.ts';
import { byNearness, NaivePlayer, NaiveTimeline } from './naive-model.ts';

const name = fc.constantFrom('a', 'b', 'c');
const call = (weight, method, ...args) => ({ weight, arbitrary: fc.tuple(fc.constant(method), ...args) });

const timeCalls = (unit) => [
  call(14, 'update', any.step(unit)),
  call(5, 'update', any.untidyStep(unit)),
  call(2, 'seek', any.time(unit, -40, 60)),
  call(2, 'seekFrame', fc.nat(3)),
  call(1, 'speed', fc.oneof(any.speed, fc.constantFrom(0.1, 1 / 3, 1.7))),
  call(4, 'direction', any.direction),
  call(1, 'paused', fc.constantFrom(false, false, true)),
];
const script = (calls) => fc.array(fc.oneof(...calls), { maxLength: 40, size: 'max' });

/** Runs the calls on the model, on a player with listeners, and on one without, which takes a shorter path. */
function compare([animations, calls]) {
  const set = setOf(animations);
  const [model, heard, unheard] = [new NaivePlayer(animations), new Player(set), new Player(set)];
  const events = record(heard, (event) => event);
  for (const [method, value, extra] of calls) {
    const argument = method === 'seekFrame' ? value % heard.timeline.frameCount : value;
    for (const player of [model, heard, unheard]) {
      if (typeof player[method] === 'function') player[method](argument, extra);
      else player[method] = argument;
    }
    const { state } = model;
    deepStrictEqual([stateOf(heard), stateOf(unheard), events()], [state, state, model.events.splice(0)]);
  }
}

it('agrees with the naive model on one animation', () => {
  const scenario = any.units.chain((unit) => fc.tuple(fc.record({ a: any.animation(unit) }), script(timeCalls(unit))));
  fc.assert(fc.property(scenario, compare), runs(1000));
});

it('agrees with the naive model across play, queue and next', () => {
  const scenario = any.units.chain((unit) => {
    const linked = fc
      .tuple(any.animation(unit), fc.option(name, { nil: undefined, freq: 3 }))
      .map(([animation, next]) => ({ ...animation, next }));
    const switches = [call(5, 'queue', name), call(1, 'play', name, fc.record({ restart: fc.boolean() }))];
    return fc.tuple(fc.record({ a: linked, b: linked, c: linked }), script([...timeCalls(unit), ...switches]));
  });
  fc.assert(fc.property(scenario, compare), runs(1000));
});

it('configures to the cycle that a search of every showing finds', () => {
  const property = fc.property(any.animation(1), any.options(1), any.time(0.5, -120, 120), (walk, changes, at) => {
    const player = new Player(setOf({ walk }));
    player.seek(at);
    const before = new NaiveTimeline(walk);
    const position = player.elapsed * 504;
    const span = before.spanAt(position);
    fc.pre(span.kind === 'showing' && !player.completed);

    const after = new NaiveTimeline({ durations: walk.durations, ...changes });
    const turns = ({ cycle }) => Number(after.runsBackward(cycle) !== before.runsBackward(span.cycle));
    const [best] = after
      .showingsOf(span.frame, span.cycle * 30 * 504)
      .sort((a, b) => turns(a) - turns(b) || byNearness(span.cycle)(a, b));
    player.configure(changes);
    expect(player.elapsed * 504).toBe(Math.min((best?.start ?? Infinity) + position - span.start, after.duration));
  });
  fc.assert(property, runs(2000));
});
