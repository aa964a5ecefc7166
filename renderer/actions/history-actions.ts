import { editor, redo, undo } from '../state/editor.ts';
import { defineActions } from './action.ts';

const named = (verb: string, step: { label: string } | undefined) => (step ? `${verb} ${step.label}` : verb);

export const HISTORY_ACTIONS = defineActions({
  'edit.undo': {
    label: 'Undo',
    liveLabel: () => named('Undo', editor().past.at(-1)),
    keys: ['Mod+Z'],
    repeats: true,
    enabled: () => editor().past.length > 0,
    run: undo,
  },
  'edit.redo': {
    label: 'Redo',
    liveLabel: () => named('Redo', editor().future.at(-1)),
    keys: ['Mod+Shift+Z', 'Mod+Y'],
    repeats: true,
    enabled: () => editor().future.length > 0,
    run: redo,
  },
});
