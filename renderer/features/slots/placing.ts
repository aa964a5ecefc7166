/** The ways in which a file can lie on the body, each with a preview. */

import type { PartProposal } from '../../../shared/bake/parts/propose-part.ts';
import { basename } from '../../../shared/base/path.ts';
import type { PartSheet } from '../../../shared/project/parts.ts';
import { animationsOf, getById, spriteIdsIn } from '../../../shared/project/queries.ts';
import { type AnimationSet, slotSchema } from '../../../shared/project/schema.ts';
import { withSheet } from '../../../shared/project/skins.ts';
import { ownImagesOf } from '../../core/art/fitted.ts';
import { editor } from '../../core/document/editor.ts';
import { buildPreview } from '../../core/playback/preview.ts';
import { showcaseOf } from '../../core/playback/showcase.ts';
import { pixels, updateFor } from '../../core/worker/client.ts';
import { asJob } from '../../core/worker/jobs.ts';
import { picturesOfDropped } from '../drop-roles/index.ts';

export function proposeFile(set: AnimationSet, link: Omit<PartSheet, 'source'>): Promise<PartProposal> {
  return asJob(`Fitting ${basename(link.path)}`, () => pixels.proposePart(updateFor(editor().project), set.id, link));
}

/** The body wearing only this sheet, in an animation that the sheet draws on. `drawn` has the ids of all those. */
export async function tryOn(set: AnimationSet, sheet: PartSheet, behind: boolean) {
  const { project } = editor();
  const source = getById(project.sources, sheet.source);
  const { placed: drawings } = await pixels.fitPart(updateFor(project), set.id, sheet);
  const art = { images: await picturesOfDropped(withSheet(source, sheet)), drawings, places: '' };
  const isDrawn = (animation: (typeof project.animations)[0]) =>
    [...spriteIdsIn([animation])].some((id) => drawings.has(id));
  const drawn = new Set(
    animationsOf(project, set)
      .filter(isDrawn)
      .map(({ id }) => id),
  );
  const entries = set.entries.filter(({ animation }) => drawn.has(animation));
  const animation = showcaseOf(project, entries.length > 0 ? { ...set, entries } : set, source);
  const slot = slotSchema.parse({
    id: 'tried',
    name: 'tried',
    behind,
    parts: [{ id: 'tried', name: 'tried', sheets: [sheet] }],
  });
  const dress = { slots: [slot], facingOrders: [] };
  const artOfPart = (_: unknown, other = source) => (other === source && art.images.length > 0 ? art : undefined);
  return {
    drawn,
    animation,
    preview: animation && buildPreview(project, animation, (each) => ownImagesOf(each), dress, artOfPart),
  };
}
