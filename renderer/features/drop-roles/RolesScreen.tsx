import './drop-roles.css';
import type { KeyboardEvent } from 'react';
import { plural } from '../../../shared/base/wording.ts';
import { useCardClock } from '../../core/playback/PlayingPicture.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { confirmsOnEnter } from '../../ui/focus.ts';
import { ButtonMenu } from '../../ui/Menu.tsx';
import { attempt } from '../../ui/notices.ts';
import { type Casting, cancelCasting, chooseUse, confirmCasting, describeAdded, useCasting } from './casting.ts';
import { RoleCard, usesIn } from './RoleCard.tsx';

export function RolesScreen() {
  const { casting } = useCasting();
  return casting ? <Screen casting={casting} /> : null;
}

const CARD_STEP = 152;
const SCROLLBAR = 16;
const [LEAST_COLUMNS, MOST_COLUMNS] = [4, 8];

function Screen({ casting }: { casting: Casting }) {
  const { set, entries } = casting;
  const clock = useCardClock();
  const added = describeAdded(casting);
  const newArt = entries.filter(({ use }) => use === 'art').length;
  const misfits = entries.filter(({ use, offer }) => offer?.misfit && use !== 'art');
  const canConfirm = added !== '' || newArt > 0;
  const columns = Math.min(MOST_COLUMNS, Math.max(LEAST_COLUMNS, Math.ceil(entries.length / 2)));
  const files = entries.map(({ file }) => file);
  const allAs = () =>
    usesIn(casting).map(({ value, label }) => ({ id: value, label, run: () => chooseUse(files, value) }));

  function onKeyDown(event: KeyboardEvent) {
    if (!confirmsOnEnter(event)) return;
    event.preventDefault();
    if (canConfirm) void attempt(confirmCasting);
  }

  return (
    <Dialog
      title={`Add to the set ${set.name}`}
      className="roles-screen"
      holdsWork
      onClose={cancelCasting}
      onKeyDown={onKeyDown}
    >
      <div className="roles-cards" style={{ width: columns * CARD_STEP + SCROLLBAR }}>
        {entries.map((entry) => (
          <RoleCard key={entry.file.link.path} {...{ casting, entry, clock }} />
        ))}
      </div>
      {misfits.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it
        <ul className="roles-misfits" aria-label="Files that do not fit" tabIndex={0}>
          {misfits.map(({ file, offer }) => (
            <li key={file.link.path}>{offer?.misfit}</li>
          ))}
        </ul>
      )}
      <div className="dialog-buttons">
        <p role="status" tabIndex={-1} data-default>
          {[added, newArt > 0 && `${plural(newArt, 'file')} of new art`].filter(Boolean).join(', then ') ||
            'Nothing to add'}
        </p>
        {entries.length > 2 && (
          <ButtonMenu entries={allAs}>
            <Button look="quiet">Change all…</Button>
          </ButtonMenu>
        )}
        <span className="spacer" />
        <Button onClick={cancelCasting}>
          Cancel <kbd aria-hidden>Esc</kbd>
        </Button>
        <Button look="primary" disabled={!canConfirm} onClick={() => attempt(confirmCasting)}>
          {added || !canConfirm ? 'Add' : 'Import'} <kbd aria-hidden>↵</kbd>
        </Button>
      </div>
    </Dialog>
  );
}
