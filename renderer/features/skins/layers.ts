/** Chooses the layers that a skin shows, of its own files or of the set's. A choice holds for every file with that layer. */

import type { ArtLayer } from '../../../shared/import/formats/art.ts';
import { setSkinSheet } from '../../../shared/project/edits/skins.ts';
import { sourcesOf } from '../../../shared/project/queries.ts';
import type { Skin, Source } from '../../../shared/project/schema.ts';
import { type SkinSheet, sheetFor, skinnedSource, withSheet } from '../../../shared/project/skins.ts';
import { artOf, loadArt, useArt } from '../../core/art/art.ts';
import { currentSet, currentSkin, editor } from '../../core/document/editor.ts';
import { addSkinToEdit, editSkin } from './recoloring.ts';

/** Whether a layer's own box is ticked, whatever becomes of its groups. */
function isShown({ layers, onlyLayers }: Source, { path, visible }: ArtLayer): boolean {
  const isChosen = layers.find((choice) => choice.path === path)?.visible ?? visible;
  if (!onlyLayers) return isChosen;
  const holds = (group: string, member: string) => `${member}/`.startsWith(`${group}/`);
  return onlyLayers.some((only) => holds(path, only) || (isChosen && holds(only, path)));
}

/** The current set's sources whose art in a skin has layers to choose from. */
export function layeredArt(skin: Skin | undefined, state = useArt.getState()) {
  const set = currentSet();
  return (set ? sourcesOf(editor().project, set) : []).flatMap((source) => {
    const shown = skinnedSource(source, skin) ?? source;
    const { layers = [], layersAs } = artOf(shown, state) ?? {};
    if (layers.length < 2 || layersAs === 'frames') return [];
    return { source, layers: layers.map((layer) => ({ ...layer, isShown: isShown(shown, layer) })) };
  });
}

type LayeredArt = ReturnType<typeof layeredArt>[number];

function sheetShowing(skin: Skin | undefined, { source, layers }: LayeredArt, path?: string, visible?: boolean) {
  const choices = layers.flatMap((layer) => {
    const wanted = layer.path === path ? Boolean(visible) : layer.isShown;
    // A map's layer stays hidden when the artist shows it in the file to paint on it.
    const isMap = source.maps?.some(({ onlyLayers }) => onlyLayers?.includes(layer.path));
    return wanted === layer.visible && !isMap ? [] : { path: layer.path, visible: wanted };
  });
  const sheet: SkinSheet = sheetFor(source, skin) ?? { source: source.id, path: source.path, sequence: [] };
  return { ...sheet, onlyLayers: undefined, layers: choices };
}

/** The new art is loaded first, so that the list of layers never goes blank. */
export async function showSkinLayer(path: string, visible: boolean): Promise<void> {
  const skin = currentSkin();
  const changed = layeredArt(skin)
    .filter(({ layers }) => layers.some((layer) => layer.path === path))
    .map((art) => ({ source: art.source, sheet: sheetShowing(skin, art, path, visible) }));
  for (const { source, sheet } of changed) await loadArt(withSheet(source, sheet));
  if (currentSkin()?.id !== skin?.id) return;
  editSkin(visible ? 'show layer' : 'hide layer', (draft) => {
    for (const { sheet } of changed) setSkinSheet(draft, sheet);
  });
}

export function addLayersSkin(): void {
  const from = currentSkin();
  const sheets = layeredArt(from).map((art) => sheetShowing(from, art));
  addSkinToEdit('add skin', 'layers', (skin) => {
    for (const sheet of sheets) setSkinSheet(skin, sheet);
  });
}
