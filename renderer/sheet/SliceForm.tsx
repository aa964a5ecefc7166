import { useEffect } from 'react';
import { ART_LEFT_OUT } from '../../shared/import/sheet.ts';
import { MAX_IMAGE_SIDE } from '../../shared/project/limits.ts';
import type { Slicing, Source } from '../../shared/project/schema.ts';
import { plural } from '../../shared/project/user-error.ts';
import { ActionButton } from '../ui/ActionButton.tsx';
import { Segments } from '../ui/choices.tsx';
import { focusPanel } from '../ui/focus.ts';
import { Row } from '../ui/Panel.tsx';
import { NumberField } from '../ui/value-fields.tsx';
import { type SlicingDraft, tryGrid } from './slicing.ts';

const WAYS = [
  { value: 'size', label: 'Cell size' },
  { value: 'count', label: 'Columns and rows' },
] as const;

type Pair = [number, number];

interface PairRowProps {
  label: string;
  /** For each of the two fields, its letter and its name. */
  fields: [string, string][];
  value: Pair;
  min: number;
  whole?: boolean;
  onChange(value: Pair): void;
}

function PairRow({ label, fields, value, onChange, ...rule }: PairRowProps) {
  return (
    <Row label={label}>
      {fields.map(([prefix, name], axis) => (
        <NumberField
          key={name}
          label={name}
          prefix={prefix}
          live
          max={MAX_IMAGE_SIDE}
          value={value[axis]}
          onChange={(typed) => typed !== value[axis] && onChange(axis === 0 ? [typed, value[1]] : [value[0], typed])}
          {...rule}
        />
      ))}
    </Row>
  );
}

/** The same grid, as nearly as it can be, said the other way. */
function restated({ slicing, cut }: SlicingDraft, by: Slicing['by'], [width, height]: Pair): Slicing {
  const { margin, spacing } = slicing;
  if (by === 'count') return { by, columns: cut?.columns.length ?? 1, rows: cut?.rows.length ?? 1, margin, spacing };
  if (slicing.by === 'size') return slicing;
  const cell = (extent: number, count: number, axis: number) =>
    Math.max(1, Math.floor(((extent - 2 * margin[axis] - (count - 1) * spacing[axis]) / count) * 1000) / 1000);
  return { by, width: cell(width, slicing.columns, 0), height: cell(height, slicing.rows, 1), margin, spacing };
}

export function SliceForm({ source, draft, size }: { source: Source; draft: SlicingDraft; size: Pair }) {
  const { slicing, cut, problem } = draft;
  const change = (changed: Slicing) => void tryGrid(source, changed);
  useEffect(() => focusPanel('sheet'), []);

  return (
    <div className="slice-form">
      <Row label="Slice by">
        <Segments
          label="Slice by"
          value={slicing.by}
          options={WAYS}
          onChange={(by) => change(restated(draft, by, size))}
        />
      </Row>
      {slicing.by === 'size' ? (
        <PairRow
          label="Cell"
          fields={[
            ['W', 'Cell width'],
            ['H', 'Cell height'],
          ]}
          min={1}
          value={[slicing.width, slicing.height]}
          onChange={([width, height]) => change({ ...slicing, width, height })}
        />
      ) : (
        <PairRow
          label="Cells"
          fields={[
            ['↔', 'Columns'],
            ['↕', 'Rows'],
          ]}
          min={1}
          whole
          value={[slicing.columns, slicing.rows]}
          onChange={([columns, rows]) => change({ ...slicing, columns, rows })}
        />
      )}
      {(['Margin', 'Spacing'] as const).map((label) => {
        const gutter = label === 'Margin' ? 'margin' : 'spacing';
        return (
          <PairRow
            key={label}
            label={label}
            fields={['X', 'Y'].map((axis) => [axis, `${label} ${axis}`])}
            min={0}
            whole
            value={slicing[gutter]}
            onChange={(pair) => change({ ...slicing, [gutter]: pair })}
          />
        );
      })}
      <div className="row slice-outcome">
        <p className={problem ? 'problem' : cut?.leavesArtOut ? 'warning' : 'muted'} role="status">
          {problem}
          {cut && `${plural(cut.cells.length, 'sprite')} in ${cut.columns.length} × ${cut.rows.length} cells`}
          {cut?.leavesArtOut && `. ${ART_LEFT_OUT}`}
        </p>
        <ActionButton action="sheet.stopSlicing" shortcut="Escape">
          Cancel
        </ActionButton>
        <ActionButton action="sheet.finishSlicing" look="primary">
          Slice
        </ActionButton>
      </div>
    </div>
  );
}
