/** Groups a sheet's visible pixels into connected components. */
import type { Rect } from '../../base/geometry.ts';
import type { InkRuns } from './ink-runs.ts';

export interface Component extends Rect {
  /** How many visible pixels it has. */
  ink: number;
}

export interface Components {
  components: Component[];
  /** For each run, an index into `components`. */
  componentOfRun: Int32Array;
}

/** Two pixels are connected when at most `merge` empty pixels lie between them. A diagonal step counts as one. */
export function findComponents(runs: InkRuns, merge: number): Components {
  const { height, firstOfRow, starts, ends } = runs;
  const links = linkRuns(runs, merge);
  const components: Component[] = [];
  // The array is rewritten in place. A link always leads to an earlier run, whose entry is by then a component index.
  const componentOfRun = links;
  for (let y = 0; y < height; y++) {
    for (let run = firstOfRow[y]; run < firstOfRow[y + 1]; run++) {
      if (links[run] === run)
        componentOfRun[run] = components.push({ x: starts[run], y, width: 0, height: 0, ink: 0 }) - 1;
      else componentOfRun[run] = componentOfRun[links[run]];
      const component = components[componentOfRun[run]];
      const right = Math.max(component.x + component.width, ends[run]);
      component.x = Math.min(component.x, starts[run]);
      component.width = right - component.x;
      component.height = y + 1 - component.y;
      component.ink += ends[run] - starts[run];
    }
  }
  return { components, componentOfRun };
}

/** A union-find forest over the runs, in which each tree's root is its first run. */
function linkRuns({ width, height, firstOfRow, starts, ends }: InkRuns, merge: number): Int32Array {
  const links = new Int32Array(starts.length);
  const rootOf = (run: number) => {
    let at = run;
    while (links[at] !== at) {
      links[at] = links[links[at]];
      at = links[at];
    }
    return at;
  };
  // Only the lowest run so far in each column matters, because any run within reach above it is already joined to it.
  const lowestRun = new Int32Array(width).fill(-1);
  const reach = merge + 1;
  for (let y = 0; y < height; y++) {
    const firstInReach = firstOfRow[Math.max(0, y - reach)];
    for (let run = firstOfRow[y]; run < firstOfRow[y + 1]; run++) {
      const first = run;
      links[first] = first;
      while (run + 1 < firstOfRow[y + 1] && starts[run + 1] - ends[run] <= merge) links[++run] = first;
      const stop = Math.min(width, ends[run] + reach);
      for (let x = Math.max(0, starts[first] - reach), previous = -1; x < stop; x++) {
        const other = lowestRun[x];
        if (other < firstInReach || other === previous) continue;
        previous = other;
        const mine = rootOf(first);
        const theirs = rootOf(other);
        links[Math.max(mine, theirs)] = Math.min(mine, theirs);
      }
      lowestRun.fill(first, starts[first], ends[run]);
    }
  }
  return links;
}
