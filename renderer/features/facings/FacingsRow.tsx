import { type Ways, waysFor } from '../../../shared/project/facings.ts';
import { getById } from '../../../shared/project/queries.ts';
import type { Animation } from '../../../shared/project/schema.ts';
import { useEditor } from '../../core/document/editor.ts';
import { Segments } from '../../ui/choices.tsx';
import { commonValue } from '../../ui/common-value.ts';
import { Row } from '../../ui/panel-layout.tsx';
import { chooseWays } from './actions.ts';

const WAYS = [
  { value: '1', label: 'One', tip: 'No facings: the one on show is kept' },
  { value: '2', label: 'Two', tip: 'Left and right' },
  { value: '4', label: 'Four', tip: 'Down, left, up and right' },
  { value: '8', label: 'Eight', tip: 'Those four, and the diagonals' },
];

const waysOf = ({ facings }: Animation) => (facings.length > 0 ? waysFor(facings.map(({ name }) => name)) : 1);

/** The inspector's row for how many ways the selected animations look. */
export function FacingsRow() {
  const ways = useEditor(({ project, selection }) =>
    commonValue(selection.animationIds, (id) => waysOf(getById(project.animations, id))),
  );
  return (
    <Row label="Facings">
      <Segments
        label="Facings"
        value={ways?.toString()}
        options={WAYS}
        onChange={(chosen) => chooseWays(Number(chosen) as Ways | 1)}
      />
    </Row>
  );
}
