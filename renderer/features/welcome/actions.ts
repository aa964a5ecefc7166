import { defineActions } from '../../core/actions/action.ts';
import { host } from '../../core/host/host.ts';
import { openPaths } from '../import/index.ts';
import { newProject, openSample } from '../project/index.ts';

export const START_ACTIONS = defineActions({
  'file.new': { label: 'New project', keys: ['Mod+N'], whileTyping: true, run: newProject },
  'file.open': {
    label: 'Open…',
    keys: ['Mod+O'],
    whileTyping: true,
    run: async () => openPaths(await host.pickFiles('any')),
  },
  'file.sample': { label: 'Open the sample', run: openSample },
});
