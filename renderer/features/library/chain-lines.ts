/** Lays out the lines that lead from each row of a list to the row that plays next. */

/** All the rows that lead to one row share a line. Rows are counted from 0. */
export interface ChainLine {
  from: number[];
  to: number;
  /** 0 is nearest the rows. */
  track: number;
}

/** Lines that find no free track share the outermost one, so that many links cannot crowd out the names. */
export const MOST_TRACKS = 4;

/** A line leaves a row below its middle and arrives above it, so the links of a plain chain fit one track. */
function spanOf({ from, to }: Pick<ChainLine, 'from' | 'to'>): [number, number] {
  const ends = [2 * to, ...from.map((row) => 2 * row + 1)];
  return [Math.min(...ends), Math.max(...ends)];
}

/** `nextRows` has the row that each row leads to, if any. Short lines go inside long ones. */
export function layOutChains(nextRows: readonly (number | undefined)[]): ChainLine[] {
  const arrivals = new Map<number, number[]>();
  nextRows.forEach((to, row) => {
    if (to !== undefined) arrivals.set(to, [...(arrivals.get(to) ?? []), row]);
  });
  const lines = [...arrivals].map(([to, from]) => ({ from, to, span: spanOf({ from, to }) }));
  const tracks = Array.from({ length: MOST_TRACKS }, (): [number, number][] => []);
  return lines
    .sort((a, b) => a.span[1] - a.span[0] - (b.span[1] - b.span[0]))
    .map(({ from, to, span }) => {
      const free = tracks.findIndex((taken) => taken.every(([start, end]) => end < span[0] || start > span[1]));
      const track = free < 0 ? MOST_TRACKS - 1 : free;
      tracks[track].push(span);
      return { from, to, track };
    });
}
