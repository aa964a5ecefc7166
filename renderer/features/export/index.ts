/** The export dialog. */

import { defineFeature } from '../../core/feature.ts';
import { EXPORT_ACTIONS } from './actions.ts';
import { ExportDialog } from './ExportDialog.tsx';
import { keepExportPrepared } from './exporting.ts';

export { openExport } from './exporting.ts';

declare module '../../core/view/view.ts' {
  interface Dialogs {
    export: true;
  }
}

export const exportFeature = defineFeature({
  actions: [{ heading: 'Export', modes: 'project', actions: EXPORT_ACTIONS }],
  start: keepExportPrepared,
  dialogs: { export: ExportDialog },
});
