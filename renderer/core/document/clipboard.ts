/** What has been cut or copied. It refers to the open project's sprites, so it stays in this window. */

import { create } from 'zustand';
import { notify } from '../../ui/notices.ts';
import { currentAnimation, editor } from './editor.ts';

export const useClipboard = create<{ paste?: () => void; generation?: number }>(() => ({}));

export function putOnClipboard(description: string, paste: () => void): void {
  useClipboard.setState({ paste, generation: editor().generation });
  // This replaces any file on the system's clipboard, which a paste would otherwise import.
  navigator.clipboard?.writeText(description).catch(() => {});
}

export function canPaste(): boolean {
  return useClipboard.getState().generation === editor().generation && currentAnimation() !== undefined;
}

export function paste(): void {
  if (canPaste()) useClipboard.getState().paste?.();
}

/** For what has no sensible place in the other selected animations. */
export function notifyOfSinglePaste(): void {
  if (editor().selection.animationIds.length > 1) notify(`Pasted into "${currentAnimation()?.name}" only.`);
}
