import './slots.css';
import type { ComponentProps, ReactNode } from 'react';
import { setView } from '../../core/view/view.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { attempt } from '../../ui/notices.ts';
import { OutfitPreview } from './OutfitPreview.tsx';

const closeDialog = () => setView({ dialog: undefined });

interface OutfitDialogProps {
  title: string;
  /** The label of the button that confirms. */
  verb: string;
  /** Undefined while there is nothing to confirm. The dialog stays open if it throws. */
  onConfirm?(): unknown;
  /** What plays beside the choices. */
  shown?: ComponentProps<typeof OutfitPreview>;
  children: ReactNode;
}

export function OutfitDialog({ title, verb, onConfirm, shown, children }: OutfitDialogProps) {
  async function confirm() {
    await onConfirm?.();
    closeDialog();
  }

  return (
    <Dialog title={title} className={shown && 'outfit-dialog'} onClose={closeDialog}>
      <div className={shown && 'outfit-columns'}>
        <div className="outfit-choices">{children}</div>
        {shown && <OutfitPreview {...shown} />}
      </div>
      <div className="dialog-buttons">
        <Button onClick={closeDialog}>Cancel</Button>
        <Button look="primary" data-default disabled={!onConfirm} onClick={() => attempt(confirm)}>
          {verb}
        </Button>
      </div>
    </Dialog>
  );
}
