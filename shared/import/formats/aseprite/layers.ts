/** Which layers are drawn, and the paths by which the artist chooses them. */

import type { Notices } from '../../../base/notices.ts';
import { quoted } from '../../../base/wording.ts';
import { uniqueName } from '../../../project/names.ts';
import type { ArtLayer, LayerChoice } from '../art.ts';
import type { Layer } from './document.ts';

/**
 * `offered` is the layers that the artist can show or hide, which excludes reference layers. `shown` is those drawn.
 */
export function chooseLayers(
  layers: Layer[],
  choices: LayerChoice[],
  notices: Notices,
): { offered: ArtLayer[]; shown: Set<Layer> } {
  const chosen = new Map(choices.map(({ path, visible }) => [path, visible]));
  const offered = new Map<Layer, ArtLayer>();
  const shown = new Set<Layer>();
  const distinct = pathMaker();
  for (const layer of layers) {
    const { name, kind, parent, depth, visible } = layer;
    const parentShows = !parent || shown.has(parent);
    if (layer.isReference || kind === 'unknown') {
      const what = layer.isReference ? 'Reference layers' : 'Layers of an unknown kind';
      if (visible && parentShows) notices.addItem(`${what} were left out`, quoted(name));
      continue;
    }
    const group = parent && offered.get(parent);
    if (parent && !group) continue;
    const path = distinct(`${group ? `${group.path}/` : ''}${uniqueName(name, [])}`);
    offered.set(layer, { path, name, depth, isGroup: kind === 'group', visible });
    if (parentShows && (chosen.get(path) ?? visible)) shown.add(layer);
    chosen.delete(path);
  }
  for (const path of chosen.keys()) {
    notices.addItem('Layers that were chosen to show or hide are no longer in the file', quoted(path));
  }
  return { offered: [...offered.values()], shown };
}

/** Aseprite lets layers share a name. From the bottom up, they become "Arm", "Arm 2", "Arm 3". */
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
