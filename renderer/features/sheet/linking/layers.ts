/** Choosing which of a file's layers are used, and how. The new art is loaded first, so that the picture is never blank. */

import { addClips, addImageSprites } from '../../../../shared/import/add-art.ts';
import { nameOfSource } from '../../../../shared/import/batch.ts';
import type { ArtLayer } from '../../../../shared/import/formats/art.ts';
import { addSet } from '../../../../shared/project/edits/sets.ts';
import { showLayer } from '../../../../shared/project/edits/sources.ts';
import { getById } from '../../../../shared/project/queries.ts';
import type { LayersAs, Source } from '../../../../shared/project/schema.ts';
import { loadArt } from '../../../core/art/art.ts';
import { edit, editor } from '../../../core/document/editor.ts';
import { pixels } from '../../../core/worker/client.ts';
import { mayDropHandWork, stopSlicing } from '../slicing/slicing.ts';

export const LAYER_READINGS = [
  { value: 'frames', label: 'Frames', tip: 'A frame for each layer or group, or for each frame of the timeline' },
  { value: 'sheet', label: 'One sheet', tip: 'The visible layers together, as a picture to slice' },
] as const;

export async function chooseLayer(source: Source, layer: ArtLayer, visible: boolean): Promise<void> {
  const changed = { ...source, layers: [...source.layers] };
  showLayer(changed, layer.path, visible, layer.visible);
  await loadArt(changed);
  edit(visible ? 'show layer' : 'hide layer', (project) =>
    showLayer(getById(project.sources, source.id), layer.path, visible, layer.visible),
  );
}

/** A source that has sprites is then reviewed, as after any change of its art. One that has none takes the new frames. */
export async function readLayersAs(source: Source, layersAs: LayersAs): Promise<void> {
  if (!(await mayDropHandWork())) return;
  const changed = { ...source, layersAs };
  const { animated } = await loadArt(changed);
  const cutouts = animated && source.sprites.length === 0 && (await pixels.describeImages(changed));
  stopSlicing();
  edit(layersAs === 'frames' ? 'read layers as frames' : 'read layers as a sheet', (project) => {
    getById(project.sources, source.id).layersAs = layersAs;
    if (!animated || !cutouts) return undefined;
    const fallbackName = nameOfSource(source);
    const setId = editor().selection.setId ?? addSet(project, fallbackName);
    const stored = getById(project.sources, source.id);
    addImageSprites(stored, animated, cutouts, []);
    return { animationId: addClips(project, setId, source.id, animated.clips, animated.frames, { fallbackName })[0] };
  });
}
