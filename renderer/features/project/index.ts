/** The project's file: opening it, saving it, and following it when something else changes it. */

import { defineFeature } from '../../core/feature.ts';
import { attempt } from '../../ui/notices.ts';
import { SAVE_ACTIONS } from './actions.ts';
import { FileBanner } from './FileBanner.tsx';
import { reopenAfterRestarts } from './opening.ts';
import { refreshRecent, useRecent } from './recent.ts';
import { watchProjectFile } from './watch-project.ts';

export {
  documentPaths,
  inOpeningQueue,
  mayCloseDocument,
  newProject,
  openProject,
  openSample,
  recentMenu,
  releaseProject,
  wouldLoseWork,
} from './opening.ts';
export { useRecent } from './recent.ts';
export { lastSave, PATIENCE_MS, type Saved, save, saveAs } from './saving.ts';

export const projectFeature = defineFeature({
  actions: [{ heading: 'File', modes: 'project', reservesKeys: true, actions: SAVE_ACTIONS }],
  stores: [useRecent],
  start() {
    void watchProjectFile();
    reopenAfterRestarts();
    return attempt(refreshRecent);
  },
  Banner: FileBanner,
});
