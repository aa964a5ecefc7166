/** The processor time of the programs that a benchmark has started. It is read from `/proc`, so it needs Linux. */
import { readdirSync, readFileSync } from 'node:fs';

const MS_A_TICK = 10;

function statusOf(pid: string) {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8')
      .replace(/^.*\) /s, '')
      .split(' ')
      .map(Number);
    return { pid: Number(pid), parent: fields[1], ms: (fields[11] + fields[12]) * MS_A_TICK };
  } catch {
    return []; // it has just ended
  }
}

function msOfDescendants(): Map<number, number> {
  const all = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap(statusOf);
  const below = (top: number): typeof all =>
    all.filter(({ parent }) => parent === top).flatMap((child) => [child, ...below(child.pid)]);
  return new Map(below(process.pid).map(({ pid, ms }) => [pid, ms]));
}

/** Returns a function that gives the milliseconds used since, by every process below this one that is still running. */
export function startCounting(): () => number {
  const before = msOfDescendants();
  return () => [...msOfDescendants()].reduce((sum, [pid, ms]) => sum + ms - (before.get(pid) ?? 0), 0);
}
