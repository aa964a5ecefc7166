import { Pipette } from 'lucide-react';
import type { ColorKey } from '../../../../shared/project/schema.ts';
import { ActionButton } from '../../../core/actions/ActionButton.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Check, ColorWell } from '../../../ui/choices.tsx';
import { NumberField } from '../../../ui/NumberField.tsx';
import { attempt } from '../../../ui/notices.ts';
import { Row } from '../../../ui/panel-layout.tsx';
import { chooseKey, chosenArea, isCleared, setAllAreas } from './enclosed-areas.ts';
import { AREA_COLORS } from './paint-draft.ts';
import { type SlicingDraft, tryKey } from './slicing.ts';

const CUSTOMARY_KEY: ColorKey = { color: '#ff00ff', tolerance: 0 };

export function KeyControls({ draft: { key, offeredKey = CUSTOMARY_KEY } }: { draft: SlicingDraft }) {
  return (
    <div className="row">
      <Check
        checked={key !== undefined}
        onChange={(isOn) => attempt(() => (isOn ? chooseKey(offeredKey) : tryKey(undefined)))}
      >
        Transparent colour
      </Check>
      <ActionButton action="sheet.eyedropper" icon={Pipette} />
      {key && (
        <>
          <ColorWell
            label="The colour to make transparent"
            value={key.color}
            onChange={(color) => attempt(() => chooseKey({ ...key, color }))}
          />
          <NumberField
            label="Tolerance"
            prefix="±"
            min={0}
            max={255}
            whole
            value={key.tolerance}
            transient
            onChange={(tolerance) => attempt(() => tryKey({ ...key, tolerance }))}
          />
        </>
      )}
    </div>
  );
}

/** Counts the areas of the key's colour inside the drawings, and keeps or clears them all. */
export function EnclosedRow({ draft }: { draft: SlicingDraft }) {
  const areas = draft.enclosed?.areas ?? [];
  if (!draft.key || areas.length === 0) return null;
  const cleared = areas.filter((area) => isCleared(draft, area)).length;
  const chosen = chosenArea(draft);
  const counts = { kept: areas.length - cleared, cleared };
  return (
    <div className="slice-line">
      <Row label="Enclosed">
        <Button onClick={() => attempt(() => setAllAreas('keep'))}>Keep all</Button>
        <Button onClick={() => attempt(() => setAllAreas('clear'))}>Clear all</Button>
        {(['kept', 'cleared'] as const).map((state) => (
          <span key={state} className="area-count">
            <i style={{ borderColor: AREA_COLORS[state] }} />
            {counts[state]} {state}
          </span>
        ))}
        <span className="muted clipped" aria-live="polite">
          {chosen
            ? `Area ${areas.indexOf(chosen) + 1} is ${isCleared(draft, chosen) ? 'cleared' : 'kept'}. X flips it.`
            : `${draft.slicing?.by === 'hand' ? 'Alt-click' : 'Click'} an area to flip it, or step with [ and ].`}
        </span>
      </Row>
    </div>
  );
}
