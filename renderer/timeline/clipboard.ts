/** Frames that have been cut or copied. They refer to this project's sprites, so they stay in this window. */
import { create } from 'zustand';
import { insertCopies } from '../../shared/project/edits/frames.ts';
import { spritesById } from '../../shared/project/queries.ts';
import type { Frame } from '../../shared/project/schema.ts';
import { plural, UserError } from '../../shared/project/user-error.ts';
import { afterSelection, editAnimation, selectedFrames } from '../state/animation-edits.ts';
import { currentAnimation, editor } from '../state/editor.ts';

export const useClipboard = create<{ frames: Frame[]; drawings: (string | undefined)[]; generation?: number }>(() => ({
  frames: [],
  drawings: [],
}));

/** Ids are reused, so a sprite is known to be the same one only by its place as well. */
function drawingsOf(frames: Frame[]): (string | undefined)[] {
  const sprites = spritesById(editor().project);
  return frames.flatMap(({ poses }) => poses.map(({ sprite }) => sprite && sprites.get(sprite)?.source.path));
}

export function copyFrames(): void {
  const frames = selectedFrames();
  useClipboard.setState({ frames, drawings: drawingsOf(frames), generation: editor().generation });
  // This displaces any file on the system's clipboard, which a paste would otherwise import.
  navigator.clipboard?.writeText(`${plural(frames.length, 'frame')} of ${currentAnimation()?.name}`).catch(() => {});
}

export function canPasteFrames(): boolean {
  return useClipboard.getState().generation === editor().generation && currentAnimation() !== undefined;
}

export function pasteFrames(): void {
  if (!canPasteFrames()) return;
  const { frames, drawings } = useClipboard.getState();
  if (drawingsOf(frames).some((drawing, index) => drawing !== drawings[index])) {
    throw new UserError('The copied frames show sprites that the project no longer has, so they cannot be pasted.');
  }
  editAnimation(frames.length > 1 ? 'paste frames' : 'paste frame', (animation) => ({
    frameIds: insertCopies(animation, frames, afterSelection(animation)),
  }));
}
