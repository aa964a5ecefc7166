/**
 * The types of a set's names. This default allows any name. A bake can write a type that lists a set's own names:
 * pass that to `loadSet` as its type argument, and a mistyped name does not compile.
 */
export interface Names {
  animation: string;
  id: number;
  marker: string;
  box: string;
  point: string;
  window?: string;
  /** The parts of each slot. */
  parts?: object;
}

export type WindowName<N extends Names> = N extends { window: infer Name } ? Name & string : string;

/** An animation's name or id. */
export type AnimationKey<N extends Names = Names> = N['animation'] | N['id'];

/** The five names that are most like `wanted`, nearest first. Letter case does not count. */
export function nearestNames(wanted: string, named: readonly { name: string }[]): string[] {
  const typed = wanted.slice(0, 200).toLowerCase();
  const pieces = typed.split('').flatMap((letter, at) => [letter, typed.slice(at, at + 2)]);
  // Names rank by how many of those letters and pairs of letters they hold. A tie goes to the shorter name.
  const likeness = (name: string) =>
    pieces.filter((piece) => name.toLowerCase().includes(piece)).length + 1 / (name.length + 1);
  return named
    .map(({ name }) => name)
    .sort((a, b) => likeness(b) - likeness(a))
    .slice(0, 5);
}
