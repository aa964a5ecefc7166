import { memo, useMemo } from 'react';
import { useEditor } from '../../core/document/editor.ts';
import { type ChainLine, layOutChains } from './chain-lines.ts';
import type { AnimationRow } from './tree/rows.ts';

/** The indent of a set's rows, in which the arrows are drawn. */
const GUTTER = 21;
const TRACK_WIDTH = 3.5;
const STUB = 9;
const BEND = 4;

function pathOf({ from, to, track }: ChainLine, rowHeight: number): string {
  const right = GUTTER - 1;
  const x = right - STUB - TRACK_WIDTH * track;
  // A line leaves below a row's middle, and arrives above it.
  const end = (to + 1 / 3) * rowHeight;
  const links = from.map((row) => {
    const start = (row + 2 / 3) * rowHeight;
    const bend = BEND * Math.sign(end - start);
    return `M${right} ${start}H${x + BEND}q${-BEND} 0 ${-BEND} ${bend}V${end - bend}q0 ${bend} ${BEND} ${bend}H${right}`;
  });
  return `${links.join('')}m-3.5 -3.5l3.5 3.5l-3.5 3.5`;
}

interface ChainsProps {
  setId: string;
  /** All that the tree shows, of any set. */
  animations: readonly AnimationRow[];
  top: number;
  rowHeight: number;
}

/** Draws a set's arrows as only two paths: one for all links, and one for the current row's. */
export const Chains = memo(function Chains({ setId, animations, top, rowHeight }: ChainsProps) {
  const { places, lines } = useMemo(() => {
    const rows = animations.filter((row) => row.setId === setId);
    const places = new Map(rows.map(({ entryId }, index) => [entryId, index]));
    return { places, lines: layOutChains(rows.map(({ nextId }) => places.get(nextId))) };
  }, [animations, setId]);
  const current = useEditor(({ selection }) => (selection.setId === setId ? places.get(selection.entryId) : -1)) ?? -1;
  if (lines.length === 0) return null;
  const own = lines.flatMap((line) => {
    if (line.to === current) return line;
    return line.from.includes(current) ? { ...line, from: [current] } : [];
  });
  const draw = (some: ChainLine[]) => some.map((line) => pathOf(line, rowHeight)).join('');
  return (
    <svg className="chains" style={{ top, width: GUTTER, height: places.size * rowHeight }} aria-hidden>
      <path d={draw(lines)} />
      <path d={draw(own)} className="current" />
    </svg>
  );
});
