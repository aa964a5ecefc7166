/** Measures how much a picture looks like separate drawings with no grid, rather than one drawing in pieces. */
import type { Component } from '../cut/components.ts';
import { groupIntoLines } from '../cut/lines.ts';
import type { Measures } from './score.ts';

/** More drawings than this, or more pixels in each, are no further evidence. */
const MANY_DRAWINGS = 30;
const LARGE_DRAWING = 1000;

/** `drawings` are the islands after merging. */
export function measureLooseSheet(drawings: Component[]): Measures {
  const ink = drawings.reduce((sum, drawing) => sum + drawing.ink, 0);
  const typicalInk = drawings.reduce((sum, drawing) => sum + drawing.ink ** 2, 0) / ink;
  const gaps = groupIntoLines(drawings, 'row').flatMap((row) =>
    row.slice(1).map((next, at) => next.x - row[at].x - row[at].width),
  );
  const equalGaps = countOfCommonest(gaps.filter((gap) => gap >= 0));
  const oddWidths = drawings.length - countOfCommonest(drawings.map(({ width }) => width));
  return {
    islands: 1,
    islandCount: Math.log(Math.min(MANY_DRAWINGS, ink / typicalInk)),
    islandSize: Math.log(Math.min(1, typicalInk / LARGE_DRAWING)),
    packing: (equalGaps / (gaps.length + 1)) * Math.log1p(Math.min(equalGaps, oddWidths, MANY_DRAWINGS)),
  };
}

function countOfCommonest(values: number[]): number {
  const counts = new Map<number, number>();
  let most = 0;
  for (const value of values) {
    const count = (counts.get(value) ?? 0) + 1;
    counts.set(value, count);
    most = Math.max(most, count);
  }
  return most;
}
