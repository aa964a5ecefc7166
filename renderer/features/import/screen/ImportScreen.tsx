import './import.css';
import { type KeyboardEvent, useState } from 'react';
import { plural } from '../../../../shared/base/wording.ts';
import { useJobs } from '../../../core/worker/jobs.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { confirmsOnEnter, hasTextToUndo } from '../../../ui/focus.ts';
import { shortcutOf } from '../../../ui/keys.ts';
import { attempt } from '../../../ui/notices.ts';
import { useQuestion } from '../../../ui/questions.ts';
import { useCasting } from '../../drop-roles/index.ts';
import { cancelImport, confirmImport, type ImportDraft, undoCorrection, useImport } from '../draft.ts';
import { Details } from './Details.tsx';
import { Notes } from './Notes.tsx';
import { Pictures } from './pictures.ts';
import { SetList } from './SetList.tsx';

/** Shows the progress of studying a drop, and then what will be made of it. */
export function ImportScreen() {
  const { studying, draft } = useImport();
  const isAsking = useQuestion(({ question }) => question !== undefined);
  const isCasting = useCasting(({ casting }) => casting !== undefined);
  if (draft) return <Review draft={draft} />;
  return studying && !isAsking && !isCasting ? <Studying {...studying} /> : null;
}

function Studying({ subject }: { subject: string }) {
  const share = useJobs((state) => state.share);
  return (
    <Dialog title={`Studying ${subject}…`} className="import-studying" holdsWork onClose={cancelImport}>
      {/* It takes the focus, so that an early Enter does not press Cancel. */}
      <progress aria-label="Progress" value={share} tabIndex={-1} data-default />
      <div className="dialog-buttons">
        <Button onClick={cancelImport}>Cancel</Button>
      </div>
    </Dialog>
  );
}

function Review({ draft }: { draft: ImportDraft }) {
  const [pictures] = useState(() => new Pictures());
  const isReplanning = useImport((state) => state.isReplanning);
  const { subject, plan, relinks, refusal } = draft;
  const counts = plan.sets.map(({ animations }) => animations.filter(({ isLeftOut }) => !isLeftOut).length);
  const total = counts.reduce((sum, count) => sum + count, 0);
  const canConfirm = total + relinks.length > 0;

  function onKeyDown(event: KeyboardEvent) {
    if (shortcutOf(event.nativeEvent) === 'Mod+Z' && !hasTextToUndo(document.activeElement)) undoCorrection();
    else if (!confirmsOnEnter(event)) return;
    else if (canConfirm) void attempt(confirmImport);
    event.preventDefault();
  }

  return (
    <Dialog
      title={`Import ${subject}`}
      className={plan.sets.length > 0 ? 'import-screen' : 'import-screen only-notes'}
      holdsWork
      onClose={cancelImport}
      onKeyDown={onKeyDown}
    >
      <div className="import-main">
        {plan.sets.length > 0 && <SetList plan={plan} pictures={pictures} />}
        <Notes draft={draft} />
      </div>
      <Details draft={draft} pictures={pictures} />
      <div className="dialog-buttons">
        <p role="status" tabIndex={-1} data-default>
          {total > 0
            ? `${plural(total, 'animation')} in ${plural(counts.filter(Boolean).length, 'set')}`
            : 'Nothing new to import'}
        </p>
        {refusal && (
          <p className="problem" role="alert">
            {refusal}
          </p>
        )}
        {!refusal && total > 0 && (
          <p className="muted clipped">Select a card to correct it, or drag it to another set.</p>
        )}
        <span className="spacer" />
        {isReplanning && <progress aria-label="Progress" />}
        <Button onClick={cancelImport}>
          Cancel <kbd aria-hidden>Esc</kbd>
        </Button>
        <Button look="primary" disabled={!canConfirm} onClick={() => attempt(confirmImport)}>
          Import <kbd aria-hidden>↵</kbd>
        </Button>
      </div>
    </Dialog>
  );
}
