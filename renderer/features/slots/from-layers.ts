/** Making parts of the layers of the current set's own files. */

import { addLayerSlots, planLayerSlots } from '../../../shared/import/layer-slots.ts';
import { sourcesOf } from '../../../shared/project/queries.ts';
import { artOf, linksOf, loadArt } from '../../core/art/art.ts';
import { currentSet, dryRun, edit, editor } from '../../core/document/editor.ts';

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

export async function makePartsOfLayers(paths: string[]): Promise<void> {
  const plans = planLayers(paths);
  const apply = () =>
    edit('make parts from layers', (project) => {
      for (const { sourceId, slots } of plans) addLayerSlots(project, sourceId, slots);
    });
  // The new art is loaded first, so that the picture is never blank.
  for (const link of linksOf(dryRun(apply)).filter((each) => !artOf(each))) await loadArt(link);
  apply();
}
