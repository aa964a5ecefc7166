import { defineActions } from '../../core/actions/action.ts';
import { host } from '../../core/host/host.ts';
import { openPaths } from './open-paths.ts';

export const IMPORT_ACTIONS = defineActions({
  'file.import': {
    label: 'Import art…',
    keys: ['Mod+I'],
    whileTyping: true,
    run: async () => openPaths(await host.pickFiles('art')),
  },
  'file.importFolder': { label: 'Import a folder…', run: async () => openPaths(await host.pickFiles('folder')) },
});
