/** Which layers are drawn. */

import type { Notices } from '../../../base/notices.ts';
import { quoted } from '../../../base/wording.ts';
import { NORMAL } from '../../../image/blend.ts';
import type { ArtLayer, LayerOptions } from '../art.ts';
import { offerLayers } from '../layers.ts';
import type { AsepriteDocument, Layer } from './document.ts';

const isDrawable = ({ isReference, kind, parent }: Layer): boolean =>
  !isReference && kind !== 'unknown' && (!parent || isDrawable(parent));

/**
 * `offered` is the layers that the artist can show or hide, which excludes reference layers. `shown` is those drawn.
 */
export function chooseLayers(
  { file, layers }: AsepriteDocument,
  options: LayerOptions,
  notices: Notices,
): { offered: ArtLayer[]; shown: Set<Layer> } {
  const describe = ({ kind, visible, blendMode }: Layer) => ({
    isGroup: kind === 'group',
    visible,
    ...(blendMode !== NORMAL && { blends: true }),
  });
  const { offered, chosen, isExcluded } = offerLayers(file, layers.filter(isDrawable), describe, options, notices);
  const shown = new Set<Layer>();
  for (const layer of layers) {
    if (isExcluded(layer)) continue;
    if ((layer.parent && !shown.has(layer.parent)) || !(chosen.get(layer) ?? layer.visible)) continue;
    const what = layer.isReference ? 'Reference layers' : 'Layers of an unknown kind';
    if (isDrawable(layer)) shown.add(layer);
    else notices.addItem(`${what} were left out`, quoted(layer.name));
  }
  return { offered, shown };
}
