/** Random sets and calls from fixed seeds. The answers come from the naive model, which shares no code with the runtime. */
import { Random } from '../../fuzz/mutate.ts';
import { blobOf } from '../../unit/runtime/helpers.ts';
import { NaivePlayer } from '../../unit/runtime/naive-model.ts';
import { BlobFile, complete, cycle, marker, script } from '../script.ts';

const SEED = 504;
const CASES = 24;
const CALLS = 30;
const NAMES = ['a', 'b', 'c'];

/** Times are a few units long, so that steps often land exactly on an edge. */
function randomAnimation(random: Random, unit: number) {
  const time = (most: number) => unit * (1 + random.below(most));
  const durations = Array.from({ length: 1 + random.below(4) }, () => time(5));
  return {
    durations,
    markers: [...durations.keys()].filter(() => random.oneIn(2)),
    order: random.pick(['forward', 'reverse']),
    style: random.pick(['loop', 'pingpong', 'pingpong', 'mirror']),
    delay: random.pick([0, time(6)]),
    gap: random.pick([0, time(6)]),
    fill: random.pick(['both', 'forwards', 'backwards', 'none']),
    ...random.pick([{}, {}, { repeat: 1 + random.below(4) }, { repeatFor: time(40) }]),
    next: random.pick([undefined, undefined, ...NAMES]),
  };
}

function randomCall(random: Random, unit: number, model: NaivePlayer) {
  if (!random.oneIn(3))
    return ['update', unit * random.pick([1, 1, 2, 3, 1 + random.below(16), random.below(300) / 100])];
  return random.pick([
    ['seek', unit * (random.below(80) - 40)],
    ['seek', unit * -random.below(40)],
    ['seekFrame', random.below(model.timeline.lengths.length)],
    ['speed', random.pick([0.3, 1, 1, 2])],
    ['direction', model.direction === 'forward' ? 'backward' : 'forward'],
    ['direction', 'forward'],
    ['queue', random.pick(NAMES)],
    ['play', random.pick(NAMES), { restart: random.oneIn(2) }],
  ]);
}

function eventOf({ type, animation, frame, cycle: index }) {
  if (type === 'marker') return marker(animation, frame, index);
  return type === 'cycle' ? cycle(animation, index) : complete(animation);
}

export default Array.from({ length: CASES }, (_, number) => {
  const random = new Random(SEED, number);
  // Most cases count in milliseconds, and every fourth in ticks.
  const unit = number % 4 ? 1 : 1 / 504;
  const animations = Object.fromEntries(NAMES.map((name) => [name, randomAnimation(random, unit)]));
  const model = new NaivePlayer(animations);
  const items = Array.from({ length: CALLS }, () => {
    const call = randomCall(random, unit, model);
    const [name, ...args] = call;
    if (typeof model[name] === 'function') model[name](...args);
    else model[name] = args[0];
    return [call, { ...model.state, events: model.events.splice(0).map(eventOf) }];
  });
  return script(`seed ${number}`, new BlobFile(`seeded/${number}`, blobOf(animations)), ...items.flat());
});
