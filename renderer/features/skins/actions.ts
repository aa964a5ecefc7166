import { removeSkin } from '../../../shared/project/edits/skins.ts';
import { type Action, defineActions } from '../../core/actions/action.ts';
import { currentSet, currentSkin, select } from '../../core/document/editor.ts';
import { editSet } from '../../core/document/set-edits.ts';
import { setView } from '../../core/view/view.ts';
import { chooseNewSkins, chooseSkinFiles } from './add-skin.ts';
import { addLayersSkin, layeredArt } from './layers.ts';
import { addRecolor } from './recoloring.ts';

const hasSkin = () => currentSkin() !== undefined;
const skins = () => currentSet()?.skins ?? [];
const hasArt = () => Boolean(currentSet()?.entries.length);

/** The set's own art comes between the last skin and the first. */
const stepping = (label: string, key: string, by: 1 | -1): Action => ({
  label,
  keys: [key],
  modes: 'project',
  enabled: () => skins().length > 0,
  run() {
    const ring = [undefined, ...skins()];
    select({ skinId: ring.at((ring.indexOf(currentSkin()) + by) % ring.length)?.id });
  },
});

export const SKIN_ACTIONS = defineActions({
  'skin.add': {
    label: 'Add skins: other art with the same layout…',
    enabled: hasArt,
    run: chooseNewSkins,
  },
  'skin.recolor': { label: 'Recolour into a new skin', enabled: hasArt, run: addRecolor },
  'skin.fromLayers': {
    label: 'Choose layers for a new skin',
    enabled: () => layeredArt(currentSkin()).length > 0,
    run: addLayersSkin,
  },
  'skin.browse': {
    label: 'Browse skins…',
    keys: ['Shift+K'],
    modes: 'project',
    enabled: () => skins().length > 0,
    run: () => setView({ dialog: 'skins' }),
  },
  'skin.next': stepping('Show the next skin', 'Shift+S', 1),
  'skin.previous': stepping('Show the previous skin', 'Shift+W', -1),
  'skin.rename': {
    label: 'Rename skin',
    keys: ['F2'],
    panels: ['skinRows'],
    enabled: hasSkin,
    run: () => setView({ renaming: 'skin' }),
  },
  'skin.relink': {
    label: 'Choose the skin’s files…',
    enabled: hasSkin,
    run: () => chooseSkinFiles(currentSkin()?.id ?? ''),
  },
  'skin.remove': {
    label: 'Remove skin',
    enabled: hasSkin,
    run: () => editSet('remove skin', (set) => removeSkin(set, currentSkin()?.id ?? '')),
  },
});
