/** What has been cut or copied: frames, or a box or point. Frames refer to this project's sprites, so it stays in this window. */
import { create } from 'zustand';
import { UserError } from '../../shared/base/errors.ts';
import { plural } from '../../shared/base/wording.ts';
import { framesFacingAs } from '../../shared/project/edits/facings.ts';
import { insertCopies } from '../../shared/project/edits/frames.ts';
import { geometryIn, valuesIn } from '../../shared/project/edits/shapes.ts';
import { type Lane, poseHas } from '../../shared/project/lanes.ts';
import { spritesById } from '../../shared/project/queries.ts';
import type { Animation, Frame } from '../../shared/project/schema.ts';
import { placing } from '../stage/lane-edits.ts';
import { afterSelection, editAnimation, selectedFrames } from '../state/animation-edits.ts';
import { currentAnimation, edit, editor } from '../state/editor.ts';
import { selectedPoses } from '../state/poses.ts';

export const useClipboard = create<{ paste?: () => void; generation?: number }>(() => ({}));

function hold(description: string, paste: () => void): void {
  useClipboard.setState({ paste, generation: editor().generation });
  // This displaces any file on the system's clipboard, which a paste would otherwise import.
  navigator.clipboard?.writeText(description).catch(() => {});
}

/** Ids are reused, so a sprite is known to be the same one only by its sheet as well. */
function sheetsOf(frames: Frame[]): string {
  const sprites = spritesById(editor().project);
  return frames
    .flatMap(({ poses }) => poses.map(({ sprite }) => sprite && sprites.get(sprite)?.source.path))
    .join('\0');
}

export function copyFrames(): void {
  const frames = selectedFrames();
  const copied = { ...(currentAnimation() as Animation), frames };
  const { facing } = editor().selection;
  const sheets = sheetsOf(frames);
  hold(`${plural(frames.length, 'frame')} of ${copied.name}`, () => {
    if (sheetsOf(frames) !== sheets) {
      throw new UserError('The copied frames show sprites that have left the project, so they cannot be pasted.');
    }
    editAnimation(frames.length > 1 ? 'paste frames' : 'paste frame', (animation) => ({
      frameIds: insertCopies(animation, framesFacingAs(copied, animation, facing), afterSelection(animation)),
    }));
  });
}

/** From the first selected frame that has it. It is pasted onto every selected frame. */
export function copyLane(lane: Lane): void {
  const pose = selectedPoses().find((other) => poseHas(other, lane));
  const geometry = pose && geometryIn(editor().project, pose, lane);
  if (!geometry) return;
  hold(`The ${lane.kind} ${lane.name}`, () =>
    edit(`paste ${lane.kind}`, placing(lane, editor().selection.frameIds, geometry, valuesIn(pose, lane))),
  );
}

export function canPaste(): boolean {
  return useClipboard.getState().generation === editor().generation && currentAnimation() !== undefined;
}

export function paste(): void {
  if (canPaste()) useClipboard.getState().paste?.();
}
