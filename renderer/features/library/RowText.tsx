import { Flag, Move, MoveHorizontal } from 'lucide-react';
import type { AnimationRow } from './tree/rows.ts';

type RowTextProps = Pick<AnimationRow, 'name' | 'length' | 'ending' | 'ways' | 'isInitial'> & { isStuck?: boolean };

/** An animation's name and badges, with a summary of how it plays underneath. */
export function RowText({ name, length, ending, ways, isInitial, isStuck }: RowTextProps) {
  return (
    <span className="animation-text">
      <span className="animation-name">
        <span className="clipped">{name}</span>
        {isInitial && (
          <span className="row-mark initial" role="img" aria-label="Initial" title="The set starts on this one">
            <Flag />
          </span>
        )}
        {ways > 1 && (
          <span className="row-mark ways" role="img" aria-label={`${ways} ways`} title={`It faces ${ways} ways`}>
            {ways > 2 ? <Move /> : <MoveHorizontal />}
            {ways > 2 && ways}
          </span>
        )}
      </span>
      <span className="animation-summary muted">
        <span>{length} · </span>
        <span className={isStuck ? 'clipped stuck' : 'clipped'}>{ending}</span>
      </span>
    </span>
  );
}
