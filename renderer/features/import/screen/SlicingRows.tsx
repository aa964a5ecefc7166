import { MAX_IMAGE_SIDE } from '../../../../shared/base/limits.ts';
import type { Arrangement, PlannedSource } from '../../../../shared/import/plan/plan.ts';
import { describeSlicing } from '../../../../shared/import/sheet.ts';
import { type GridSlicing, isGrid } from '../../../../shared/project/schema.ts';
import { restateGrid } from '../../../../shared/slice/cut/restate-grid.ts';
import { Button } from '../../../ui/Button.tsx';
import { type Option, Select } from '../../../ui/choices.tsx';
import { commonValue } from '../../../ui/common-value.ts';
import { NumberField } from '../../../ui/NumberField.tsx';
import { Row } from '../../../ui/panel-layout.tsx';
import { correctSources } from '../corrections.ts';

type PlannedSheet = PlannedSource & Required<Pick<PlannedSource, 'sheet'>>;

export const isSheet = (source: PlannedSource): source is PlannedSheet => source.sheet !== undefined;

const ARRANGEMENTS: Option<Arrangement>[] = [
  { value: 'strip', label: 'One animation' },
  { value: 'row', label: 'One for each row' },
  { value: 'column', label: 'One for each column' },
];

const ONE_CELL: GridSlicing = { by: 'count', columns: 1, rows: 1, margin: [0, 0], spacing: [0, 0] };

/** A sheet's grid by cell size and by count. A sheet that is cut into islands starts from one cell. */
function gridsOf({ sheet: { slicing }, size: [width, height] }: PlannedSheet) {
  const grid = isGrid(slicing) ? slicing : ONE_CELL;
  const other = restateGrid(grid, { width, height });
  return grid.by === 'size' ? { size: grid, count: other } : { size: other, count: grid };
}

const GRID_ROWS = [
  {
    label: 'Cell',
    by: 'size',
    fields: [
      ['width', 'W', 'Cell width'],
      ['height', 'H', 'Cell height'],
    ],
  },
  {
    label: 'Frames',
    by: 'count',
    fields: [
      ['columns', '↔', 'Columns'],
      ['rows', '↕', 'Rows'],
    ],
  },
] as const;

/** How sheets are cut, and what their cells become. */
export function SlicingRows({ sheets }: { sheets: PlannedSheet[] }) {
  const [{ sheet }] = sheets;
  const layout = commonValue(sheets, (each) => each.sheet.layout);
  return (
    <>
      <Row label="Make">
        <Select
          label="Make"
          value={commonValue(sheets, (each) => each.sheet.arrangement)}
          options={layout ? [{ value: 'layout', label: `The actions of ${layout}` }, ...ARRANGEMENTS] : ARRANGEMENTS}
          onChange={(arrangement) => correctSources(sheets, () => ({ arrangement }))}
        />
      </Row>
      {GRID_ROWS.map(({ label, by, fields }) => (
        <Row key={by} label={label}>
          {fields.map(([field, prefix, name]) => (
            <NumberField
              key={field}
              label={name}
              prefix={prefix}
              min={1}
              max={MAX_IMAGE_SIDE}
              whole={by === 'count'}
              value={commonValue(sheets, (each) =>
                isGrid(each.sheet.slicing) ? Reflect.get(gridsOf(each)[by], field) : undefined,
              )}
              onChange={(typed) =>
                correctSources(sheets, (each) => ({ slicing: { ...gridsOf(each)[by], [field]: typed } }))
              }
            />
          ))}
        </Row>
      ))}
      {sheets.length === 1 && sheet.proposals.length > 0 && (
        <div className="row import-proposals">
          <span className="row-label">Found</span>
          <div>
            {sheet.proposals.map((slicing) => (
              <Button
                key={describeSlicing(slicing)}
                className="shrinks"
                aria-pressed={describeSlicing(slicing) === describeSlicing(sheet.slicing)}
                onClick={() => correctSources(sheets, () => ({ slicing }))}
              >
                <span className="clipped">{describeSlicing(slicing)}</span>
              </Button>
            ))}
          </div>
        </div>
      )}
    </>
  );
}
