/** Takes in files that are chosen, dropped, pasted or handed over by the system. */

import { defineFeature } from '../../core/feature.ts';
import { IMPORT_ACTIONS } from './actions.ts';
import { DropTarget } from './DropTarget.tsx';
import { tieImportToItsProject } from './draft.ts';
import { openHandedFiles } from './handed-files.ts';
import { ImportScreen } from './screen/ImportScreen.tsx';

export { openPaths } from './open-paths.ts';

export const importFeature = defineFeature({
  actions: [{ heading: 'File', modes: 'project', reservesKeys: true, actions: IMPORT_ACTIONS }],
  start: tieImportToItsProject,
  ready: openHandedFiles,
  overlays: [DropTarget, ImportScreen],
});
