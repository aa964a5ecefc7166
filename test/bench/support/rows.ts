/** A line of the report. */
export interface Row {
  work: string;
  /** The medians behind the result, such as "Flipbake 2.1 ns, Phaser 91 ns". */
  medians: string;
  result: string;
  goal: string;
  isMet: boolean;
}

/** The exports of a `*.bench.ts` file. */
export interface Benchmark {
  /** How many rows it measures with Node alone, and how many more with each other program. */
  ROW_COUNTS: { node?: number; chromium?: number; dotnet?: number; optipng?: number; godot?: number };
  /** Throws if any contender gives a wrong result. */
  default(): Promise<Row[]>;
}

/** Throws if a row is missing or repeated. Only the rows that need no absent program are expected. */
export async function measureRows(benchmark: Benchmark, absent: string[]): Promise<Row[]> {
  const counts = Object.entries(benchmark.ROW_COUNTS).filter(([program]) => !absent.includes(program));
  const expected = counts.reduce((sum, [, count]) => sum + count, 0);
  const rows = expected > 0 ? await benchmark.default() : [];
  const distinct = new Set(rows.map(({ work }) => work)).size;
  if (rows.length !== expected || distinct !== expected)
    throw new Error(`Expected ${expected} different rows, but got ${distinct} in ${rows.length}.`);
  return rows;
}

/** To three significant digits. Every number in a row passes through here, so a failed measurement throws. */
export function figure(value: number): string {
  if (!Number.isFinite(value)) throw new Error(`A measurement is ${value}.`);
  return Number(value.toPrecision(3)).toLocaleString('en');
}

export function listMedians(medians: Record<string, number>, unit: string): string {
  const parts = Object.entries(medians).map(([name, value]) => `${name} ${figure(value)}`);
  return `${parts.join(', ')} ${unit}`;
}

export function atLeast(work: string, value: number, goal: number, medians: string, unit = '×'): Row {
  return { work, medians, result: figure(value) + unit, goal: `≥ ${figure(goal)}${unit}`, isMet: value >= goal };
}

export function atMost(work: string, value: number, goal: number, medians: string, unit = '×'): Row {
  return { work, medians, result: figure(value) + unit, goal: `≤ ${figure(goal)}${unit}`, isMet: value <= goal };
}

export const TABLE_HEAD = '| Work | Result | Goal | Medians |\n| - | - | - | - |';

export function formatRow({ work, result, goal, medians, isMet }: Row): string {
  return `| ${work} | ${isMet ? result : `**${result}, missed**`} | ${goal} | ${medians} |`;
}
