/** The paths by which the artist shows and hides a file's layers. */

import { UserError } from '../../base/errors.ts';
import type { Notices } from '../../base/notices.ts';
import { listed, quoted } from '../../base/wording.ts';
import { uniqueName } from '../../project/names.ts';
import type { ArtLayer, LayerOptions } from './art.ts';

/**
 * `layers` run from the bottom up, with each group before its children. `offered` describes them to the artist, and
 * `chosen` has the visibility of those that the artist has set. `isExcluded` tells those that `onlyLayers` leaves out.
 * Throws a `UserError` if the file lacks one of `onlyLayers`.
 */
export function offerLayers<Layer extends { name: string; depth: number; parent?: Layer }>(
  file: string,
  layers: Layer[],
  describe: (layer: Layer) => Pick<ArtLayer, 'isGroup' | 'visible' | 'blends'>,
  { layers: choices = [], onlyLayers }: LayerOptions,
  notices: Notices,
): { offered: ArtLayer[]; chosen: Map<Layer, boolean>; isExcluded: (layer: Layer) => boolean } {
  const unused = new Map(choices.map(({ path, visible }) => [path, visible]));
  const offered = new Map<Layer, ArtLayer>();
  const chosen = new Map<Layer, boolean>();
  const distinct = pathMaker();
  for (const layer of layers) {
    const { name, depth, parent } = layer;
    const group = parent && offered.get(parent);
    const path = distinct(`${group ? `${group.path}/` : ''}${uniqueName(name, [])}`);
    offered.set(layer, { path, name, depth, ...describe(layer) });
    const visible = unused.get(path);
    if (visible !== undefined) chosen.set(layer, visible);
    unused.delete(path);
  }
  for (const path of unused.keys()) {
    notices.addItem('Layers that were chosen to show or hide are no longer in the file', quoted(path));
  }
  if (!onlyLayers) return { offered: [...offered.values()], chosen, isExcluded: () => false };

  const byPath = new Map([...offered].map(([layer, { path }]) => [path, layer]));
  const included = new Set<Layer | undefined>();
  for (const path of onlyLayers) {
    const layer = byPath.get(path);
    if (layer) included.add(layer);
    else {
      throw new UserError(
        `${file} has no layer ${quoted(path)}; give it that name again, or choose one of ${listed([...byPath.keys()].map(quoted))}.`,
      );
    }
  }
  const named = [...included];
  for (const layer of layers) if (included.has(layer.parent)) included.add(layer);
  for (let layer of named) {
    for (; layer; layer = layer.parent) {
      included.add(layer);
      chosen.set(layer, true);
    }
  }
  return { offered: [...offered.values()], chosen, isExcluded: (layer) => !included.has(layer) };
}

/** Layers may share a name. From the bottom up, they become "Arm", "Arm 2", "Arm 3". */
function pathMaker(): (wanted: string) => string {
  const lastNumbers = new Map<string, number>();
  return (wanted) => {
    let path = wanted;
    let number = lastNumbers.get(wanted) ?? 1;
    while (lastNumbers.has(path)) path = `${wanted} ${++number}`;
    lastNumbers.set(path, 1).set(wanted, number);
    return path;
  };
}

/**
 * Orders layers top first, as painting tools do. The file lists them bottom first, with each group before its children.
 */
export function topFirst<Layer extends ArtLayer>(layers: Layer[], depth = 0): Layer[] {
  const starts = [...layers.keys()].filter((index) => layers[index].depth === depth);
  return starts
    .map((start, at) => [layers[start], ...topFirst(layers.slice(start + 1, starts[at + 1]), depth + 1)])
    .reverse()
    .flat();
}
