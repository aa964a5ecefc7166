/** Applying a draft's colour key to a file that has frames of its own, and so no slicing. */

import { isEqual } from '../../../../shared/base/equality.ts';
import { getById } from '../../../../shared/project/queries.ts';
import { loadArt } from '../../../core/art/art.ts';
import { keepFitted, picturesOf } from '../../../core/art/fitted.ts';
import { compareChangedSources, requireReviewed } from '../../../core/art/reviews.ts';
import { edit, editor } from '../../../core/document/editor.ts';
import { pixels } from '../../../core/worker/client.ts';
import { asJob } from '../../../core/worker/jobs.ts';
import { confirmedKey, linkOf, slicingDraft, stopSlicing } from './slicing.ts';

export const isOnlyKeying = () => slicingDraft() !== undefined && !slicingDraft()?.slicing;

/** Every sprite stays where it is, so only its record of what it holds is renewed. */
export async function finishKeying(): Promise<void> {
  const draft = slicingDraft();
  if (!draft) return;
  const current = () => getById(editor().project.sources, draft.source.id);
  const key = await confirmedKey(draft);
  if (isEqual(key, current().key)) return stopSlicing();
  const link = { ...linkOf(draft), key };
  await loadArt(link);
  const pictures = picturesOf(link);
  await compareChangedSources();
  requireReviewed(current());
  const { sprites } = current();
  const contents = await asJob('Changing the transparent colour', () => pixels.describeSprites(link, sprites));
  if (!slicingDraft() || slicingDraft()?.key !== draft.key || current().sprites !== sprites) return;
  edit(key ? 'set transparent colour' : 'remove transparent colour', (project) => {
    const source = getById(project.sources, draft.source.id);
    source.key = key;
    for (const [index, sprite] of source.sprites.entries()) Object.assign(sprite, contents[index]);
  });
  keepFitted(current(), pictures);
  stopSlicing();
}
