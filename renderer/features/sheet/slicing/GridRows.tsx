import type { Size } from '../../../../shared/base/geometry.ts';
import { MAX_IMAGE_SIDE } from '../../../../shared/base/limits.ts';
import type { GridSlicing } from '../../../../shared/project/schema.ts';
import { restateGrid } from '../../../../shared/slice/cut/restate-grid.ts';
import { Segments } from '../../../ui/choices.tsx';
import { NumberField } from '../../../ui/NumberField.tsx';
import { Row } from '../../../ui/panel-layout.tsx';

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

export function GridRows({
  slicing,
  sheet,
  change,
}: {
  slicing: GridSlicing;
  sheet: Size;
  change(slicing: GridSlicing): void;
}) {
  return (
    <>
      <Row label="Grid by">
        <Segments
          label="Grid by"
          value={slicing.by}
          options={WAYS}
          onChange={() => change(restateGrid(slicing, sheet))}
        />
      </Row>
      {slicing.by === 'size' ? (
        <PairRow
          label=""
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
          label=""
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
      <div className="slice-line">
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
      </div>
    </>
  );
}
