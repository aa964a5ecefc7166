/** What the rows of slots and parts show. */

import { Check, Crosshair, Flag, PersonStanding } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePartProblems } from '../../core/art/part-art.ts';
import { useEditor } from '../../core/document/editor.ts';
import { PartPicture, wornIn } from '../slots/index.ts';
import { ProblemMark } from './ProblemMark.tsx';
import type { PartRow, SlotRow } from './tree/rows.ts';

/** What is wrong with the first of the parts that has a problem. */
const usePartProblem = (partIds: string[]) =>
  usePartProblems((problems) => partIds.flatMap((id) => problems[id] ?? [])[0]?.text);

export function SlotContent({ row, isOpen, children }: { row: SlotRow; isOpen?: boolean; children: ReactNode }) {
  const problem = usePartProblem(row.partIds);
  const wearing = useEditor((state) => wornIn(row, state)?.name);
  if (!row.slotId) {
    return (
      <>
        <PersonStanding className="body-mark" />
        <span className="clipped spacer muted" title="Slots above this row are in front of the body">
          {row.name}
        </span>
      </>
    );
  }
  return (
    children || (
      <>
        <span className="clipped spacer row-title">{row.name}</span>
        {problem && !isOpen && <ProblemMark text={problem} />}
        {!(isOpen && wearing) && (
          <span className="row-detail clipped">{row.count === 0 ? 'empty' : (wearing ?? 'none')}</span>
        )}
      </>
    )
  );
}

const PICTURE_SIDE = 28;

export function PartContent({ row, children }: { row: PartRow; children: ReactNode }) {
  const { setId, partId, name, origin, isHung, isInitial } = row;
  const isWorn = useEditor((state) => wornIn(row, state)?.id === partId);
  const problem = usePartProblem([partId]);
  return (
    <>
      <PartPicture setId={setId} partId={partId} side={PICTURE_SIDE} />
      {children || (
        <>
          <span className="animation-name spacer" title={origin}>
            <span className="clipped part-name" data-worn={isWorn}>
              {name}
            </span>
            {isInitial && (
              <span className="row-mark initial" role="img" aria-label="Initial" title="A game starts with this one">
                <Flag />
              </span>
            )}
            {isHung && (
              <span className="row-mark" role="img" aria-label={origin}>
                <Crosshair />
              </span>
            )}
          </span>
          {problem && <ProblemMark text={problem} />}
          {isWorn && <Check className="worn-mark" role="img" aria-label="Worn" />}
        </>
      )}
    </>
  );
}
