/** Makes slots and parts of the layers and groups of a source's own file. */
import { UserError } from '../base/errors.ts';
import { quoted } from '../base/wording.ts';
import { addPart, slotNamed } from '../project/edits/slots.ts';
import { showLayer } from '../project/edits/sources.ts';
import { uniqueName } from '../project/names.ts';
import { bodySourcesOf, fileNameOf, getById } from '../project/queries.ts';
import type { Project, Slot, Source } from '../project/schema.ts';
import type { ArtLayer } from './formats/art.ts';

export interface LayerSlot {
  /** The layer or group that leaves the body. */
  layer: ArtLayer;
  /** That layer alone, or a group's children if they are alternatives. */
  parts: ArtLayer[];
  /** The part that the file shows. */
  initial?: ArtLayer;
  behind: boolean;
  /** It was not chosen, but a chosen layer lies between it and the body, so only a slot can keep its place. */
  keepsOrder: boolean;
}

const BODY_NAME = /body|base|skin/i;

const holds = (group: ArtLayer, layer: ArtLayer) =>
  layer.depth > group.depth && layer.path.startsWith(`${group.path}/`);

/**
 * The slots for the layers and groups at `paths`, from back to front. `layers` are all the file's. A group that shows at
 * most one of several children holds alternatives, and each is a part. The character looks the same with them as before.
 */
export function planLayerSlots(source: Source, layers: readonly ArtLayer[], paths: readonly string[]): LayerSlot[] {
  const isOn = (layer: ArtLayer) => source.layers.find(({ path }) => path === layer.path)?.visible ?? layer.visible;
  const isShown = (layer: ArtLayer) => isOn(layer) && layers.every((group) => !holds(group, layer) || isOn(group));
  const childrenOf = (group: ArtLayer) => layers.filter((each) => each.depth === group.depth + 1 && holds(group, each));
  const isChosen = (layer: ArtLayer) => paths.includes(layer.path);
  const opened = (layer: ArtLayer): ArtLayer[] =>
    !isChosen(layer) && layers.some((each) => holds(layer, each) && isChosen(each))
      ? childrenOf(layer).flatMap(opened)
      : [layer];
  const stack = layers
    .filter(({ depth }) => depth === 0)
    .flatMap(opened)
    .filter((layer) => isChosen(layer) || isShown(layer));

  // The body is one run of the layers that are left: the one that is named so, or else the longest.
  const runs: ArtLayer[][] = [[]];
  for (const layer of stack) {
    if (isChosen(layer)) runs.push([]);
    else runs.at(-1)?.push(layer);
  }
  const body =
    runs.find((run) => run.some(({ name }) => BODY_NAME.test(name))) ??
    runs.reduce((longest, run) => (run.length > longest.length ? run : longest));
  if (body.length === 0) throw new UserError(`${fileNameOf(source)} needs a layer for the body; leave one unchosen.`);

  return stack
    .filter((layer) => !body.includes(layer))
    .map((layer) => {
      const children = childrenOf(layer);
      const parts = children.length > 1 && children.filter(isOn).length <= 1 ? children : [layer];
      const blending = [layer, ...parts].find(({ blends }) => blends);
      if (blending) {
        const cause = `The layer ${quoted(blending.path)} of ${fileNameOf(source)} blends with what is under it, which a part cannot`;
        throw new UserError(`${cause}; give it the Normal mode, or group it with the layers that it shades.`);
      }
      const behind = stack.indexOf(layer) < stack.indexOf(body[0]);
      return { layer, parts, initial: parts.find(isShown), behind, keepsOrder: !isChosen(layer) };
    });
}

/** Hides the layers in the body. So every set that shows the source gets the slots, and none loses a layer. */
export function addLayerSlots(project: Project, sourceId: string, plan: readonly LayerSlot[]): void {
  const source = getById(project.sources, sourceId);
  for (const set of project.sets.filter((each) => bodySourcesOf(project, each).some(({ id }) => id === sourceId))) {
    for (const { layer, parts, initial, behind } of plan) {
      // The layers of one name in a character's several files make one slot, and one part.
      const hasSource = ({ parts }: Slot) => parts.some(({ sheets }) => sheets.some((it) => it.source === sourceId));
      const taken = set.slots.filter(hasSource).map(({ name }) => name);
      const slot = slotNamed(set, uniqueName(layer.name.trim() || 'slot', taken));
      const isNew = slot.parts.length === 0;
      const ids = parts.map((part) => {
        const name = uniqueName(part.name.trim() || 'part', []);
        const layers = source.layers.filter(({ path }) => path.startsWith(`${part.path}/`)).map((it) => ({ ...it }));
        const sheet = { source: sourceId, path: source.path, sequence: [], layers, onlyLayers: [part.path] };
        const same = slot.parts.find((each) => each.name === name && !each.hung);
        if (!same || same.sheets.some((each) => each.source === sourceId))
          return addPart(slot, name, { sheets: [sheet] });
        same.sheets.push(sheet);
        return same.id;
      });
      if (isNew) slot.behind = behind;
      if (isNew && initial !== parts[0]) slot.initial = initial ? ids[parts.indexOf(initial)] : null;
    }
    for (const sheet of set.skins.flatMap(({ sheets }) => sheets)) {
      if (sheet.source === sourceId && sheet.path === source.path && sheet.layers) hide({ layers: sheet.layers }, plan);
    }
  }
  hide(source, plan);
}

/** A layer that is hidden in the file is hidden here too, since the artist will switch it on to draw. */
function hide(art: Pick<Source, 'layers'>, plan: readonly LayerSlot[]): void {
  for (const { layer } of plan) showLayer(art, layer.path, false, true);
}
