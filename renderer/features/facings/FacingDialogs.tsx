import { useMemo, useState } from 'react';
import type { Sprite } from '../../../shared/project/schema.ts';
import { groupIntoLines, type LineKind } from '../../../shared/slice/cut/lines.ts';
import {
  FACING_ORDERS,
  type FacingLayout,
  guessFacingLineKind,
  guessLayout,
  roleInName,
  rolesIn,
} from '../../../shared/slice/facing-layouts.ts';
import { preferences, setPreferences } from '../../core/view/preferences.ts';
import { setView } from '../../core/view/view.ts';
import { Segments, Select } from '../../ui/choices.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Row } from '../../ui/panel-layout.tsx';
import { pickedOrAllSprites } from '../sheet/index.ts';
import { FacingPlanForm } from './FacingPlanForm.tsx';
import { animationsToCombine, sequenceOf } from './sequences.ts';

const close = () => setView({ dialog: undefined });

const LINE_KINDS = [
  { value: 'row', label: 'Rows' },
  { value: 'column', label: 'Columns' },
] as const;

const GROUPINGS = [
  { value: 'action', label: 'By action', tip: 'All facings of one action, then the next action' },
  { value: 'facing', label: 'By facing', tip: 'All actions in one facing, then the next facing' },
] as const;

const ORDERS = FACING_ORDERS.map((order, index) => ({
  value: String(index),
  label: order.length === 1 ? `All face ${order[0]}` : `${order.length}: ${order.join(', ')}`,
}));

/** The layout last chosen is proposed again where it fits the drawings. */
function guessFor(sprites: Sprite[], kind: LineKind) {
  const lines = groupIntoLines(sprites, kind);
  const last = preferences().facingLayout;
  const order = FACING_ORDERS.find((other) => other.join() === last?.order);
  return { kind, lines, layout: guessLayout(lines, last && order ? { order, groupedBy: last.groupedBy } : undefined) };
}

/** Makes animations with facings from the rows or columns of the sheet, or of its picked sprites. */
export function MapFacingsDialog() {
  const [sprites] = useState(pickedOrAllSprites);
  const [{ kind, lines, layout }, setReading] = useState(() => guessFor(sprites, guessFacingLineKind(sprites)));
  function change(changes: Partial<FacingLayout>) {
    const { order, groupedBy } = { ...layout, ...changes };
    setReading({ kind, lines, layout: { order, groupedBy } });
    setPreferences({ facingLayout: { order: order.join(), groupedBy } });
  }
  const sequences = useMemo(
    () => lines.map((line, index) => ({ label: `${kind} ${index + 1}`, sprites: line.map(({ id }) => id) })),
    [kind, lines],
  );
  const proposed = useMemo(() => rolesIn(layout, lines.length), [layout, lines]);
  return (
    <Dialog title="Map to actions and facings" className="facing-dialog" onClose={close}>
      <Row label="Read">
        <Segments label="Read" value={kind} options={LINE_KINDS} onChange={(it) => setReading(guessFor(sprites, it))} />
        <Select
          label="Order of facings"
          value={String(FACING_ORDERS.indexOf(layout.order))}
          options={ORDERS}
          onChange={(index) => change({ order: FACING_ORDERS[Number(index)] })}
        />
        {layout.order.length > 1 && lines.length > layout.order.length && (
          <Segments
            label="Grouped"
            value={layout.groupedBy}
            options={GROUPINGS}
            onChange={(groupedBy) => change({ groupedBy })}
          />
        )}
      </Row>
      <FacingPlanForm sequences={sequences} proposed={proposed} verb="Make" onClose={close} />
    </Dialog>
  );
}

/** Joins animations such as "walk left" and "walk down" into one with facings. */
export function CombineFacingsDialog() {
  const [sequences] = useState(() => animationsToCombine().map(sequenceOf));
  const [proposed] = useState(() => sequences.map(({ label }) => roleInName(label)));
  return (
    <Dialog title="Combine animations as facings" className="facing-dialog" onClose={close}>
      <p className="muted">Each action takes the timing of its first animation, and the markers and windows of all.</p>
      <FacingPlanForm sequences={sequences} proposed={proposed} verb="Combine into" onClose={close} />
    </Dialog>
  );
}
