import { useEditor } from '../../core/document/editor.ts';
import { type ChainLine, layOutChains } from './chain-lines.ts';
import type { LibraryRow } from './rows.ts';

/** The row height that the arrows are drawn for. The drawing is scaled to the height set in `library.css`. */
const ROW_HEIGHT = 46;
const TRACK_WIDTH = 5;
const STUB = 10;
const BEND = 4;
/** How far from a row's middle a line leaves or arrives. */
const APART = 8;

export interface ChainLayout {
  lines: ChainLine[];
  /** The width of the gutter that the lines need. */
  width: number;
}

export function chainsOf(rows: readonly LibraryRow[]): ChainLayout {
  const places = new Map(rows.map(({ entryId }, index) => [entryId, index]));
  const lines = layOutChains(rows.map(({ nextId }) => (nextId === undefined ? undefined : places.get(nextId))));
  const outermost = Math.max(...lines.map(({ track }) => track));
  return { lines, width: lines.length > 0 ? STUB + TRACK_WIDTH * outermost + 2 : 0 };
}

function pathOf({ from, to, track }: ChainLine, right: number): string {
  const x = right - STUB - TRACK_WIDTH * track;
  const end = (to + 0.5) * ROW_HEIGHT - APART;
  const links = from.map((row) => {
    const start = (row + 0.5) * ROW_HEIGHT + APART;
    const bend = BEND * Math.sign(end - start);
    return `M${right} ${start}H${x + BEND}q${-BEND} 0 ${-BEND} ${bend}V${end - bend}q0 ${bend} ${BEND} ${bend}H${right}`;
  });
  return `${links.join('')}m-3.5 -3.5l3.5 3.5l-3.5 3.5`;
}

/** Draws the arrows in the list's gutter as only two paths: one for all links, and one for the current row's. */
export function Chains({ rows, lines, width }: ChainLayout & { rows: readonly LibraryRow[] }) {
  const entryId = useEditor((state) => state.selection.entryId);
  const current = entryId === undefined ? -1 : rows.findIndex((row) => row.entryId === entryId);
  const own = lines.flatMap((line) => {
    if (line.to === current) return line;
    return line.from.includes(current) ? { ...line, from: [current] } : [];
  });
  const draw = (some: ChainLine[]) => some.map((line) => pathOf(line, width - 1)).join('');
  return (
    <svg
      className="chains"
      viewBox={`0 0 ${width} ${rows.length * ROW_HEIGHT}`}
      preserveAspectRatio="none"
      style={{ width, height: `calc(${rows.length} * var(--row-height))` }}
      aria-hidden
    >
      <path d={draw(lines)} />
      <path d={draw(own)} className="current" />
    </svg>
  );
}
