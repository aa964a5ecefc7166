import { defineActions } from '../actions/action.ts';
import { host } from '../host/host.ts';
import { edit, editor } from '../state/editor.ts';
import { setView } from '../state/view.ts';
import { bake, hasLastBake, openLastBake, useBake } from './bake.ts';
import { newProject, openPaths, openSample } from './project-files.ts';
import { lookForUnsavedWork } from './recovery.ts';
import { save, saveAs } from './saving.ts';

export const FILE_ACTIONS = defineActions({
  'file.new': { label: 'New project', keys: ['Mod+N'], whileTyping: true, run: newProject },
  'file.open': {
    label: 'Open…',
    keys: ['Mod+O'],
    whileTyping: true,
    run: async () => openPaths(await host.pickFiles('any')),
  },
  'file.sample': { label: 'Open the sample', run: openSample },
  'file.recover': { label: 'Recover unsaved work…', run: lookForUnsavedWork },
  'file.import': {
    label: 'Import art…',
    keys: ['Mod+I'],
    whileTyping: true,
    run: async () => openPaths(await host.pickFiles('art')),
  },
  'file.importFolder': { label: 'Import a folder…', run: async () => openPaths(await host.pickFiles('folder')) },
  'file.save': { label: 'Save', keys: ['Mod+S'], whileTyping: true, run: save },
  'file.saveAs': { label: 'Save as…', keys: ['Mod+Shift+S'], whileTyping: true, run: saveAs },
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
