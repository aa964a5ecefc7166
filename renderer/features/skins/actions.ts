import { removeSkin } from '../../../shared/project/edits/skins.ts';
import { defineActions } from '../../core/actions/action.ts';
import { currentSet, currentSkin, select } from '../../core/document/editor.ts';
import { editSet } from '../../core/document/set-edits.ts';
import { setView } from '../../core/view/view.ts';
import { chooseNewSkins, chooseSkinFiles } from './add-skin.ts';

const hasSkin = () => currentSkin() !== undefined;
const skins = () => currentSet()?.skins ?? [];

export const SKIN_ACTIONS = defineActions({
  'skin.add': {
    label: 'Add skins: other art with the same layout…',
    enabled: () => Boolean(currentSet()?.entries.length),
    run: chooseNewSkins,
  },
  'skin.next': {
    label: 'Show the next skin',
    keys: ['Shift+S'],
    modes: 'project',
    enabled: () => skins().length > 0,
    run: () => select({ skinId: skins()[skins().findIndex(({ id }) => id === currentSkin()?.id) + 1]?.id }),
  },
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
