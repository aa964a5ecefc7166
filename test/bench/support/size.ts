/** `npm test` runs every benchmark at a tiny size, to check its results. Its times mean nothing there. */
const IS_TINY = process.env.FLIPBAKE_BENCH_SIZE === 'tiny';

/** Chooses a part of a workload by the size of this run. It works in a sample's process or page too. */
export const sized = <Value>(full: Value, tiny: Value): Value => (IS_TINY ? tiny : full);
