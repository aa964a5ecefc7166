import fc from 'fast-check';

/** Times of a few units, so that steps often land exactly on an edge. A unit is a tick or a millisecond. */
export const units = fc.constantFrom(1 / 504, 1);

export const time = (unit, min, max) => fc.integer({ min, max }).map((count) => count * unit);

/** Steps of about half a unit apiece. They are binary fractions, so that any order of multiplying is exact. */
export const step = (unit) => fc.oneof(fc.nat(6), fc.nat(120)).map((count) => (unit === 1 ? count / 2 : count / 1024));

/** As games pass them: decimals, whose sums often tie between two ticks, and doubles of any kind. */
export const untidyStep = (unit) =>
  fc
    .oneof(
      fc.nat(20_000).map((count) => count / 1000),
      fc.double({ min: 0, max: 20, noNaN: true }),
    )
    .map((ms) => ms * unit);

export const speed = fc.constantFrom(0, 0.25, 0.5, 1, 1.5, 2, 3);
export const direction = fc.constantFrom('forward', 'backward');
export const style = fc.constantFrom('loop', 'pingpong', 'mirror');

export function options(unit, endless = false) {
  const pause = fc.oneof(fc.constant(0), time(unit, 1, 6));
  const always = fc.record({
    order: fc.constantFrom('forward', 'reverse'),
    style,
    delay: pause,
    gap: pause,
    fill: fc.constantFrom('both', 'forwards', 'backwards', 'none'),
  });
  const forever = fc.constant({ repeat: Infinity });
  const finite = [fc.record({ repeat: fc.integer({ min: 1, max: 6 }) }), fc.record({ repeatFor: time(unit, 1, 60) })];
  return fc.tuple(always, endless ? forever : fc.oneof(forever, ...finite)).map(([a, b]) => ({ ...a, ...b }));
}

export function animation(unit, endless = false) {
  return fc
    .tuple(
      fc.array(time(unit, 1, 5), { minLength: 1, maxLength: 4 }),
      fc.subarray([0, 1, 2, 3]),
      options(unit, endless),
    )
    .map(([durations, markers, rest]) => ({ durations, markers, ...rest }));
}
