import './slicing.css';
import { useEffect } from 'react';
import type { Size } from '../../../../shared/base/geometry.ts';
import { MAX_IMAGE_SIDE } from '../../../../shared/base/limits.ts';
import { plural } from '../../../../shared/base/wording.ts';
import { ART_LEFT_OUT, describeSlicing, proposeIslands } from '../../../../shared/import/sheet.ts';
import { isGrid, type Slicing } from '../../../../shared/project/schema.ts';
import { ActionButton } from '../../../core/actions/ActionButton.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Segments } from '../../../ui/choices.tsx';
import { focusPanel } from '../../../ui/focus.ts';
import { NumberField } from '../../../ui/NumberField.tsx';
import { attempt } from '../../../ui/notices.ts';
import { Row } from '../../../ui/panel-layout.tsx';
import { chosenCells, replaceCells, useHandCutting } from './by-hand.ts';
import { GridRows } from './GridRows.tsx';
import { EnclosedRow, KeyControls } from './KeyControls.tsx';
import { type SlicingDraft, trySlicing } from './slicing.ts';

const WAYS = [
  { value: 'grid', label: 'Grid' },
  { value: 'islands', label: 'Islands', tip: 'A cell round each separate drawing' },
  { value: 'hand', label: 'By hand', tip: 'Draw, move, merge and split cells, starting from these' },
] as const;

const change = (slicing: Slicing) => void attempt(() => trySlicing(slicing));

export function SliceForm({ draft, slicing, sheet }: { draft: SlicingDraft; slicing: Slicing; sheet: Size }) {
  const { proposals, cut, problem } = draft;
  useEffect(() => focusPanel('sheet'), []);

  function switchTo(way: (typeof WAYS)[number]['value']) {
    const whole: Slicing = { by: 'size', width: sheet.width, height: sheet.height, margin: [0, 0], spacing: [0, 0] };
    change(
      way === 'hand' ? { by: way } : way === 'islands' ? proposeIslands(proposals) : (proposals.find(isGrid) ?? whole),
    );
  }

  return (
    <div className="slice-form" data-no-interruptions>
      <EnclosedRow draft={draft} />
      <div className="slice-line">
        <Row label="Slice by">
          <Segments label="Slice by" value={isGrid(slicing) ? 'grid' : slicing.by} options={WAYS} onChange={switchTo} />
        </Row>
        <KeyControls draft={draft} />
      </div>
      <div className="slice-line slice-options">
        {isGrid(slicing) && <GridRows slicing={slicing} sheet={sheet} change={change} />}
        {slicing.by === 'islands' && (
          <Row label="Join">
            <NumberField
              label="Merge distance"
              live
              min={0}
              max={256}
              whole
              units={[' px']}
              value={slicing.merge}
              onChange={(merge) => change({ by: 'islands', merge })}
            />
            <span className="muted">Parts this close are one sprite.</span>
          </Row>
        )}
        {slicing.by === 'hand' && <HandControls />}
      </div>
      <div className="row slice-proposals">
        <span className="row-label">Found</span>
        {proposals.map((proposal) => (
          <Button
            key={describeSlicing(proposal)}
            className="shrinks"
            title={describeSlicing(proposal)}
            aria-pressed={slicing.by !== 'hand' && describeSlicing(proposal) === describeSlicing(slicing)}
            onClick={() => change(proposal)}
          >
            <span className="clipped">{describeSlicing(proposal)}</span>
          </Button>
        ))}
      </div>
      <div className="row slice-outcome">
        <p className={problem ? 'problem' : cut?.leavesArtOut ? 'warning' : 'muted'} role="status">
          {problem}
          {cut && plural(cut.cells.length, 'sprite')}
          {cut?.grid && ` in ${cut.grid.columns.length} × ${cut.grid.rows.length} cells`}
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

const MEASURES = { x: 'X', y: 'Y', width: 'W', height: 'H' } as const;

function HandControls() {
  useHandCutting();
  const [cell, ...others] = chosenCells();
  return (
    <>
      <Row label="Cells">
        <ActionButton action="cells.add">Add</ActionButton>
        <ActionButton action="cells.merge">Merge</ActionButton>
        <ActionButton action="cells.splitX">Split ↔</ActionButton>
        <ActionButton action="cells.splitY">Split ↕</ActionButton>
        <ActionButton action="cells.shrink">Shrink</ActionButton>
        <ActionButton action="cells.delete">Delete</ActionButton>
      </Row>
      <div className="row">
        {(Object.keys(MEASURES) as (keyof typeof MEASURES)[]).map((measure) => (
          <NumberField
            key={measure}
            transient
            label={`The cell’s ${measure}`}
            prefix={MEASURES[measure]}
            disabled={!cell || others.length > 0}
            min={0}
            max={MAX_IMAGE_SIDE}
            whole
            value={others.length === 0 ? cell?.[measure] : undefined}
            onChange={(typed) => replaceCells([cell], [{ ...cell, [measure]: typed }])}
          />
        ))}
      </div>
    </>
  );
}
