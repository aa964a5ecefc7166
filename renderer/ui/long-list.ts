import { useDeferredValue } from 'react';

const ROWS_AT_ONCE = 8;
const NONE: never[] = [];

/**
 * The rows to render now. When a list grows by many, the rest follow in the background, in pieces that
 * leave the window responsive. Any smaller change is shown at once, so that a new row is there to be typed in.
 */
export function useLongList<Row>(rows: Row[]): Row[] {
  const room = useDeferredValue(rows, NONE).length + ROWS_AT_ONCE;
  return rows.length > room ? rows.slice(0, room) : rows;
}
