import './recovery.css';
import { useState } from 'react';
import { basename, dirname } from '../../../shared/base/path.ts';
import { listed, plural, quoted } from '../../../shared/base/wording.ts';
import type { AbandonedJournal } from '../../../shared/host/messages.ts';
import { useFileChoice } from '../../core/host/file-choice.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { attempt, notify } from '../../ui/notices.ts';
import { useQuestion } from '../../ui/questions.ts';
import { closeOffer, discard, restore, useRecovery } from './recovery.ts';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

function putOff(): void {
  closeOffer();
  notify('The unsaved work is kept. It waits in File ▸ Recover unsaved work.');
}

export function RecoveryDialog() {
  const { offers, restoring } = useRecovery();
  const isAsking = useQuestion((state) => state.question !== undefined);
  const isChoosing = useFileChoice((state) => state.choice !== undefined);
  if (offers.length === 0) return null;
  if (restoring) {
    if (isAsking || isChoosing) return null;
    return (
      <Dialog key="restoring" title="Restoring your work…" onClose={() => {}}>
        <p className="muted">{describe(restoring).title}</p>
      </Dialog>
    );
  }
  return (
    <Dialog title="Pick up where you left off?" className="recovery" onClose={putOff}>
      <p className="muted">Flipbake closed before this work was saved. Restoring it changes no file until you save.</p>
      <ul>
        {offers.map((offer) => (
          <Offer key={offer.name} offer={offer} />
        ))}
      </ul>
      <div className="dialog-buttons">
        <Button onClick={putOff}>Not now</Button>
      </div>
    </Dialog>
  );
}

function describe({ animations, path, file }: AbandonedJournal): { title: string; detail: string } {
  if (!animations)
    return { title: 'Work that cannot be read', detail: `It is damaged, or from a newer Flipbake. It is in ${file}` };
  if (path) return { title: basename(path), detail: dirname(path) };
  const [first, count] = [animations.slice(0, 4).join(', '), plural(animations.length, 'animation')];
  return {
    title: 'Untitled',
    detail: first ? `${count}: ${first}${animations.length > 4 ? '…' : ''}` : 'No animations yet',
  };
}

function Offer({ offer }: { offer: AbandonedJournal }) {
  const [isConfirming, setIsConfirming] = useState(false);
  const { title, detail } = describe(offer);
  return (
    <li>
      <div>
        <p>
          <strong>{title}</strong> <span className="muted">last edited {WHEN.format(offer.time)}</span>
        </p>
        <p className="muted">{detail}</p>
        {offer.changed.length > 0 && <p className="muted">Changes to {listed(offer.changed.map(quoted))}</p>}
      </div>
      <Button
        look={isConfirming ? 'danger' : undefined}
        // The second click of a double click does not count as confirming.
        onClick={(event) => (isConfirming && event.detail < 2 ? attempt(() => discard(offer)) : setIsConfirming(true))}
        onBlur={() => setIsConfirming(false)}
      >
        {isConfirming ? 'Discard for good' : 'Discard…'}
      </Button>
      {offer.animations && (
        <Button look="primary" data-default onClick={() => attempt(() => restore(offer))}>
          Restore
        </Button>
      )}
    </li>
  );
}
