/** What each frame draws, from the bottom up. */
import { damaged } from './byte-reader.ts';
import type { AsepriteDocument, Cel, CelImage, CelTiles, DocumentFrame, Layer } from './document.ts';

export interface CelStep {
  layer: Layer;
  cel: Cel;
  content: CelImage | CelTiles;
}

/** A group that is flattened by itself first. */
export interface GroupStep {
  layer: Layer;
  children: Step[];
}

export type Step = CelStep | GroupStep;

/** Returns a function that lists a frame's steps. Its cost depends on the frame's cels, not on the file's layers. */
export function drawOrder(document: AsepriteDocument, shown: Set<Layer>): (frame: DocumentFrame) => Step[] {
  const { file, layers, groupsAreComposed } = document;
  const stackOf = (layer: Layer) => (groupsAreComposed ? layer.parent : undefined);

  // A z-index moves a cel up or down among the layers of its stack. Hidden layers and groups count as positions too.
  const places = new Map<Layer, number>();
  const stackSizes = new Map<Layer | undefined, number>();
  for (const layer of layers) {
    const place = stackSizes.get(stackOf(layer)) ?? 0;
    places.set(layer, place);
    stackSizes.set(stackOf(layer), place + 1);
  }
  const zIndexOf = (step: Step) => ('cel' in step ? step.cel.zIndex : 0);
  // The background layer is drawn first, whatever the z-index of its own cel or of any other.
  const heightOf = (step: Step) =>
    step.layer.isBackground ? Number.MIN_SAFE_INTEGER : (places.get(step.layer) ?? 0) + zIndexOf(step);

  return (frame) => {
    const stacks = new Map<Layer | undefined, Step[]>();
    const stepsIn = (group: Layer | undefined): Step[] => {
      let children = stacks.get(group);
      if (!children) {
        children = [];
        stacks.set(group, children);
        if (group) stepsIn(stackOf(group)).push({ layer: group, children });
      }
      return children;
    };
    for (const [index, cel] of frame.cels) {
      const layer = layers.at(index);
      if (!layer || layer.kind === 'group') throw damaged(file, 'a cel has no layer to be on');
      if (cel.content && shown.has(layer)) stepsIn(stackOf(layer)).push({ layer, cel, content: cel.content });
    }
    for (const steps of stacks.values()) steps.sort((a, b) => heightOf(a) - heightOf(b) || zIndexOf(a) - zIndexOf(b));
    return stepsIn(undefined);
  };
}
