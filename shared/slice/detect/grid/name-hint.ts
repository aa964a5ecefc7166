import type { AxisFit } from './axis-fit.ts';

/**
 * Gives a test for the grids that a file's name speaks of. "32x48" may be a cell or columns and rows, "16px" is a
 * square cell and "strip8" a row of eight.
 */
export function nameHint(fileName = ''): (across: AxisFit, down: AxisFit) => boolean {
  const name = fileName.replace(/^.*[\\/]/, '');
  const pairs = [
    ...[...name.matchAll(/(\d+)\s?[x×]\s?(\d+)/gi)].map(([, first, second]) => [Number(first), Number(second)]),
    ...[...name.matchAll(/(\d+)px/gi)].map(([, side]) => [Number(side), Number(side)]),
    ...[...name.matchAll(/strip(\d+)/gi)].map(([, count]) => [Number(count), 1]),
  ];
  return (across, down) =>
    pairs.some(
      ([first, second]) =>
        (first === across.pitch - across.spacing && second === down.pitch - down.spacing) ||
        (first === across.used && second === down.used),
    );
}
