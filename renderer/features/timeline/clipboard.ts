import { UserError } from '../../../shared/base/errors.ts';
import { plural } from '../../../shared/base/wording.ts';
import { adoptEffects } from '../../../shared/project/edits/effects.ts';
import { framesFacingAs } from '../../../shared/project/edits/facings.ts';
import { insertCopies } from '../../../shared/project/edits/frames.ts';
import { restoreSounds } from '../../../shared/project/edits/sounds.ts';
import { spritesById } from '../../../shared/project/queries.ts';
import type { Animation, Frame } from '../../../shared/project/schema.ts';
import { afterSelection, editAnimation, selectedFrames } from '../../core/document/animation-edits.ts';
import { notifyOfSinglePaste, putOnClipboard } from '../../core/document/clipboard.ts';
import { currentAnimation, editor } from '../../core/document/editor.ts';

/** Sprite ids can be reused, so each sprite's sheet is compared too. */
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
  const { sounds } = editor().project;
  const sheets = sheetsOf(frames);
  putOnClipboard(`${plural(frames.length, 'frame')} of ${copied.name}`, () => {
    if (sheetsOf(frames) !== sheets) {
      throw new UserError('The copied frames show sprites that have left the project, so they cannot be pasted.');
    }
    editAnimation(frames.length > 1 ? 'paste frames' : 'paste frame', (animation, project) => {
      restoreSounds(project, sounds);
      const frameIds = insertCopies(animation, framesFacingAs(copied, animation, facing), afterSelection(animation));
      adoptEffects(project, animation);
      return { frameIds };
    });
    notifyOfSinglePaste();
  });
}
