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
}

/** An animation's name or id. */
export type AnimationKey<N extends Names = Names> = N['animation'] | N['id'];

const MOST_SUGGESTED = 5;

/** How many letters must be added, dropped or changed to turn one text into the other. */
function editDistance(from: string, to: string): number {
  const row = Array.from({ length: to.length + 1 }, (_, at) => at);
  for (let i = 0; i < from.length; i++) {
    let diagonal = row[0]++;
    for (let j = 0; j < to.length; j++) {
      const above = row[j + 1];
      row[j + 1] = Math.min(above + 1, row[j] + 1, diagonal + +(from[i] !== to[j]));
      diagonal = above;
    }
  }
  return row[to.length];
}

/** The few of `names` that are most like `wanted`, nearest first. Letter case does not count. */
export function nearestNames(wanted: string, names: string[]): string[] {
  const typed = wanted.slice(0, 200).toLowerCase();
  // A name that contains the typed text counts as near, however much longer it is.
  const distance = (name: string) => editDistance(typed, name) / (name.includes(typed) ? name.length : 1);
  return names
    .map((name) => ({ name, distance: distance(name.toLowerCase()) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MOST_SUGGESTED)
    .map(({ name }) => name);
}
