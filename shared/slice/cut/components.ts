/** Groups ink into connected parts. */
import type { Rect } from '../../base/geometry.ts';
import type { InkRuns } from './ink-runs.ts';

export interface Part extends Rect {
  /** How many visible pixels it has. */
  ink: number;
}

export interface Parts {
  parts: Part[];
  /** For each run, an index into `parts`. */
  partOfRun: Int32Array;
}

/** Pixels are of one part when at most `merge` empty ones lie between them, a diagonal step counting as one. */
export function findComponents(runs: InkRuns, merge: number): Parts {
  const { height, firstOfRow, starts, ends } = runs;
  const links = linkRuns(runs, merge);
  const parts: Part[] = [];
  // A link always leads to an earlier run, which by then holds its part's index.
  const partOfRun = links;
  for (let y = 0; y < height; y++) {
    for (let run = firstOfRow[y]; run < firstOfRow[y + 1]; run++) {
      if (links[run] === run) partOfRun[run] = parts.push({ x: starts[run], y, width: 0, height: 0, ink: 0 }) - 1;
      else partOfRun[run] = partOfRun[links[run]];
      const part = parts[partOfRun[run]];
      const right = Math.max(part.x + part.width, ends[run]);
      part.x = Math.min(part.x, starts[run]);
      part.width = right - part.x;
      part.height = y + 1 - part.y;
      part.ink += ends[run] - starts[run];
    }
  }
  return { parts, partOfRun };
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
  // Only a column's lowest run so far matters: any above it that is within reach has been joined to it already.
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
