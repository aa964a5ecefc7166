import './slicing.css';
import { useEffect } from 'react';
import { ActionButton } from '../../../core/actions/ActionButton.tsx';
import { focusPanel } from '../../../ui/focus.ts';
import { EnclosedRow, KeyControls } from './KeyControls.tsx';
import type { SlicingDraft } from './slicing.ts';

/** What is left of the slicing form for a file that has frames of its own. */
export function KeyForm({ draft }: { draft: SlicingDraft }) {
  useEffect(() => focusPanel('sheet'), []);
  return (
    <div className="slice-form" data-no-interruptions>
      <EnclosedRow draft={draft} />
      <div className="row slice-outcome">
        <div className="slice-line spacer">
          <KeyControls draft={draft} />
        </div>
        <ActionButton action="sheet.stopSlicing" shortcut="Escape">
          Cancel
        </ActionButton>
        <ActionButton action="sheet.finishSlicing" look="primary">
          Apply
        </ActionButton>
      </div>
    </div>
  );
}
