import { isDragging } from '../../ui/drag.ts';
import { isDialogOpen, isTextField } from '../../ui/focus.ts';

/** Whether a dialog that the artist did not ask for would interrupt them, or take keys meant for something else. */
export function isArtistBusy(): boolean {
  return (
    isDialogOpen() ||
    isDragging() ||
    isTextField(document.activeElement) ||
    !!document.querySelector('[data-no-interruptions]')
  );
}
