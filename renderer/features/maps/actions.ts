import { type Action, defineActions } from '../../core/actions/action.ts';
import { currentSource, editor } from '../../core/document/editor.ts';
import { type MapsSubject, ownersOf, showMaps } from './maps-dialog.ts';

const mapsAction = (label: string, subject: () => MapsSubject): Action => ({
  label,
  enabled: () => ownersOf(subject()).some(({ source }) => source.sprites.length > 0),
  run: () => showMaps(subject()),
});

const selection = () => editor().selection;

export const MAP_ACTIONS = defineActions({
  'sheet.maps': mapsAction('Normal and other maps…', () => ({ sourceId: currentSource()?.id })),
  'skin.maps': mapsAction('The skin’s maps…', () => ({ setId: selection().setId, skinId: selection().skinId })),
  'part.maps': mapsAction('The part’s maps…', () => ({ setId: selection().setId, partId: selection().partId })),
});
