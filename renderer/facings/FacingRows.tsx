import { ArrowLeftRight } from 'lucide-react';
import { useShallow } from 'zustand/shallow';
import { oppositeOf, type Ways, waysFor } from '../../shared/project/facings.ts';
import { getById } from '../../shared/project/queries.ts';
import type { Animation } from '../../shared/project/schema.ts';
import { runAction, useAction } from '../actions/table.ts';
import { useEditor } from '../state/editor.ts';
import { currentFacing } from '../state/poses.ts';
import { ActionButton } from '../ui/ActionButton.tsx';
import { Segments, Select } from '../ui/choices.tsx';
import { Row } from '../ui/Panel.tsx';
import { commonValue } from '../ui/value-fields.tsx';
import { chooseWays } from './actions.ts';

const WAYS = [
  { value: '1', label: 'One', tip: 'No facings: the one on show is kept' },
  { value: '2', label: 'Two', tip: 'Left and right' },
  { value: '4', label: 'Four', tip: 'Down, left, up and right' },
  { value: '8', label: 'Eight', tip: 'Those four, and the diagonals' },
];

const waysOf = ({ facings }: Animation) => (facings.length > 0 ? waysFor(facings.map(({ name }) => name)) : 1);

/** The inspector's rows for how many ways the selected animations look, and what the facing on show draws. */
export function FacingRows() {
  const { ways, facing, isAlone } = useEditor(
    useShallow((state) => {
      const all = state.selection.animationIds.map((id) => getById(state.project.animations, id));
      return { ways: commonValue(all, waysOf), facing: currentFacing(state), isAlone: all.length === 1 };
    }),
  );
  const canMirror = useAction('facing.mirror').enabled;
  return (
    <>
      <Row label="Facings">
        <Segments
          label="Facings"
          value={ways?.toString()}
          options={WAYS}
          onChange={(chosen) => chooseWays(Number(chosen) as Ways | 1)}
        />
      </Row>
      {facing && isAlone && canMirror && (
        <Row label="">
          <Select
            label="Drawings of the facing"
            value={facing.mirrors ? 'mirror' : 'own'}
            options={[
              { value: 'own', label: `${facing.name}: own drawings` },
              { value: 'mirror', label: `${facing.name}: mirrors ${oppositeOf(facing.name)}` },
            ]}
            onChange={() => runAction('facing.mirror')}
          />
          <ActionButton action="facing.swap" icon={ArrowLeftRight} />
        </Row>
      )}
    </>
  );
}
