/** A line of the report. A `*.bench.ts` file's default export gives some. */
export interface Row {
  work: string;
  /** The medians behind the result, such as "Flipbake 2.1 ns, Phaser 91 ns". */
  medians: string;
  result: string;
  goal: string;
  isMet: boolean;
}

/** To three significant digits. */
export const figure = (value: number) => Number(value.toPrecision(3)).toLocaleString('en');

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
