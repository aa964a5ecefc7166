import { defineActions } from '../../core/actions/action.ts';
import { edit, editor } from '../../core/document/editor.ts';
import { setView } from '../../core/view/view.ts';
import { bake, hasLastBake, openLastBake, useBake } from './bake.ts';

export const BAKE_ACTIONS = defineActions({
  'file.bake': {
    label: 'Bake',
    keys: ['Mod+E'],
    whileTyping: true,
    enabled: () => editor().project.animations.length > 0 && !useBake.getState().baking,
    run: bake,
  },
  'file.bakeOnSave': {
    label: 'Bake on save',
    checked: () => editor().project.bakeOnSave,
    run: () =>
      edit('change bake on save', (project) => {
        project.bakeOnSave = !project.bakeOnSave;
      }),
  },
  'file.settings': {
    label: 'Project settings…',
    keys: ['Mod+,'],
    whileTyping: true,
    run: () => setView({ dialog: 'settings' }),
  },
  'file.openBaked': { label: 'Open the last bake', enabled: hasLastBake, run: openLastBake },
});
