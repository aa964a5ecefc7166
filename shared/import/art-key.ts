import { slicingForKey } from '../slice/key/apply-key.ts';
import type { ArtLink } from './load-source.ts';

const fieldsOf = (record: object = {}) => Object.entries(record).sort();

/** Equal for links that give the same pixels. */
export function artKey({
  path,
  sequence,
  leftOut,
  pages,
  layers,
  onlyLayers,
  layersAs,
  key,
  slicing,
  size,
  asListed,
}: ArtLink): string {
  const visibility = layers.map((layer) => [layer.path, layer.visible]);
  const grid = slicingForKey(key, slicing);
  return JSON.stringify([
    path,
    sequence,
    leftOut,
    pages,
    asListed,
    visibility,
    onlyLayers,
    layersAs,
    fieldsOf(key),
    grid && [fieldsOf(grid), size],
  ]);
}

/** Only the fields of a link, for sending to a worker without a source's sprites. */
export function bareLink(link: ArtLink): ArtLink {
  const { path, sequence, leftOut, pages, layers, onlyLayers, layersAs, key, slicing, size, asListed } = link;
  return { path, sequence, leftOut, pages, layers, onlyLayers, layersAs, key, slicing, size, asListed };
}
