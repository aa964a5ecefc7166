import type { AxisFit } from './axis-fit.ts';

/**
 * Returns a test of whether a grid matches a size in the file's name. "32x48" is either a cell's size or the numbers of
 * columns and rows, "16px" is a square cell, and "strip8" is a row of eight.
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
