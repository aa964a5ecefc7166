/** Making parts of the layers of the current set's own files. */

import { produce } from 'immer';
import { UserError } from '../../../shared/base/errors.ts';
import { addLayerSlots, planLayerSlots } from '../../../shared/import/layer-slots.ts';
import { getById, sourcesOf } from '../../../shared/project/queries.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { artOf, loadArt } from '../../core/art/art.ts';
import { keepFitted, picturesOf } from '../../core/art/fitted.ts';
import { compareChangedSources, requireReviewed } from '../../core/art/reviews.ts';
import { currentSet, edit, editor } from '../../core/document/editor.ts';
import { pixels } from '../../core/worker/client.ts';

/** The set's sources whose files have several layers, unless those are read as frames. */
export function layeredSources() {
  const set = currentSet();
  return (set ? sourcesOf(editor().project, set) : []).flatMap((source) => {
    const { layers = [] } = artOf(source) ?? {};
    return layers.length > 1 && source.layersAs !== 'frames' ? { source, layers } : [];
  });
}

/** Throws a `UserError` if the layers at `paths` would leave a file with no body, or change its look. */
export const planLayers = (paths: string[]) =>
  layeredSources()
    .filter(({ layers }) => layers.some(({ path }) => paths.includes(path)))
    .map(({ source, layers }) => ({ sourceId: source.id, slots: planLayerSlots(source, layers, paths) }));

/**
 * The body's sprites stay in their places, so they are described anew in the same step. Comparing them with the art that
 * is left would ask for a review, and might move their pivots.
 */
export async function makePartsOfLayers(paths: string[]): Promise<void> {
  await compareChangedSources();
  const { project } = editor();
  const plans = planLayers(paths);
  function addSlots(draft: Project) {
    for (const { sourceId, slots } of plans) addLayerSlots(draft, sourceId, slots);
  }
  const { sources } = produce(project, addSlots);
  const bodies = await Promise.all(
    plans.map(async ({ sourceId }) => {
      const body = getById(sources, sourceId);
      requireReviewed(body);
      await loadArt(body);
      return { sourceId, pictures: picturesOf(body), contents: await pixels.describeSprites(body, body.sprites) };
    }),
  );
  if (editor().project.sources !== project.sources) throw new UserError('The art has changed meanwhile; try again.');
  edit('make parts from layers', (draft) => {
    addSlots(draft);
    for (const { sourceId, contents } of bodies) {
      for (const [index, sprite] of getById(draft.sources, sourceId).sprites.entries())
        Object.assign(sprite, contents[index]);
    }
  });
  for (const { sourceId, pictures } of bodies) keepFitted(getById(editor().project.sources, sourceId), pictures);
}
