import { useEffect, useState } from 'react';
import type { PartChoice } from '../../../shared/bake/parts/propose-part.ts';
import { isEqual } from '../../../shared/base/equality.ts';
import { MAX_IMAGE_SIDE } from '../../../shared/base/limits.ts';
import { basename } from '../../../shared/base/path.ts';
import type { PartCells, PartSheet } from '../../../shared/project/parts.ts';
import type { AnimationSet, Part } from '../../../shared/project/schema.ts';
import { currentPart, currentSet, currentSlot } from '../../core/document/editor.ts';
import { Select } from '../../ui/choices.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { attempt } from '../../ui/notices.ts';
import { Row } from '../../ui/panel-layout.tsx';
import { OutfitDialog } from './OutfitDialog.tsx';
import { setSheets } from './part-files.ts';
import { proposeFile, tryOn } from './placing.ts';

/** Corrects which frames a part's own cells go with, and where they lie on the body. */
export function PlaceDialog() {
  const [[set, part]] = useState(() => [currentSet(), currentPart()] as const);
  return set && part ? <PlaceForm set={set} part={part} /> : null;
}

function PlaceForm({ set, part }: { set: AnimationSet; part: Part }) {
  const [sheets, setEdited] = useState(() => part.sheets.filter(({ cells }) => cells));
  const [index, setIndex] = useState(0);
  const [choices, setChoices] = useState<PartChoice[]>([]);
  const [shown, setShown] = useState<Omit<Awaited<ReturnType<typeof tryOn>>, 'drawn'>>({
    animation: undefined,
    preview: undefined,
  });
  const sheet = sheets[index];
  const cells = sheet.cells as PartCells;
  const stored = part.sheets.find(({ source }) => source === sheet.source) as PartSheet;

  useEffect(() => {
    const { source, cells, drawings, unconfirmed, ...link } = stored;
    void attempt(async () =>
      setChoices((await proposeFile(set, link)).choices.filter((it) => it.sheet.source === source && it.sheet.cells)),
    );
  }, [set, stored]);
  useEffect(
    () => void attempt(async () => setShown(await tryOn(set, sheet, currentSlot()?.behind ?? false))),
    [set, sheet],
  );

  // The record of its drawings is by sprite, so it is made anew for other cells.
  const place = (placed?: PartCells) => setEdited(sheets.with(index, { ...sheet, cells: placed, drawings: undefined }));
  const chosen =
    choices.find((it) => isEqual(it.sheet.cells, cells)) ??
    choices.find((it) => isEqual({ ...it.sheet.cells, offset: cells.offset }, cells));
  return (
    <OutfitDialog
      title={`Place ${part.name}`}
      verb="Place"
      shown={shown}
      onConfirm={() => setSheets('place part', set.id, part.id, sheets)}
    >
      {sheets.length > 1 && (
        <Row label="File">
          <Select
            label="File"
            value={`${index}`}
            options={sheets.map(({ path }, at) => ({ value: `${at}`, label: basename(path) }))}
            onChange={(at) => setIndex(Number(at))}
          />
        </Row>
      )}
      <Row label="Covers">
        <Select
          label="Covers"
          value={chosen?.label ?? ''}
          options={[
            ...(chosen ? [] : [{ value: '', label: 'As it does now' }]),
            ...choices.map(({ label }) => ({ value: label, label })),
          ]}
          onChange={(label) => place(choices.find((it) => it.label === label)?.sheet.cells)}
        />
      </Row>
      <Row label="Offset">
        {['X', 'Y'].map((prefix, axis) => (
          <NumberField
            key={prefix}
            label={`Offset ${prefix}`}
            prefix={prefix}
            whole
            min={-MAX_IMAGE_SIDE}
            max={MAX_IMAGE_SIDE}
            value={cells.offset[axis]}
            onChange={(value) => place({ ...cells, offset: cells.offset.with(axis, value) as PartCells['offset'] })}
          />
        ))}
      </Row>
      <p className="hint">At 0, 0 the body is in the middle of the part’s cell.</p>
    </OutfitDialog>
  );
}
