/** Timing that survives a noisy machine: contenders take turns, and each is judged by its median. */

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** How many milliseconds `work` takes. */
export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Takes a sample of each contender in each round, starting each round with another, and gives their medians. */
export async function interleave<Name extends string>(
  contenders: Record<Name, () => number | Promise<number>>,
  rounds: number,
): Promise<Record<Name, number>> {
  const names = Object.keys(contenders) as Name[];
  const samples = names.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < names.length; turn++) {
      const index = (round + turn) % names.length;
      samples[index].push(await contenders[names[index]]());
    }
  }
  return Object.fromEntries(names.map((name, index) => [name, median(samples[index])])) as Record<Name, number>;
}
