/** Bakes the project to disk, on request or after each save. */

import { defineFeature } from '../../core/feature.ts';
import { BAKE_ACTIONS } from './actions.ts';
import { BakeStatus } from './BakeStatus.tsx';
import { bakeAfterSaves, useBake } from './bake.ts';
import { SettingsDialog } from './SettingsDialog.tsx';

export { bake, bakesFinished, currentBlob, useBake } from './bake.ts';

declare module '../../core/view/view.ts' {
  interface Dialogs {
    settings: true;
  }
}

export const bakeFeature = defineFeature({
  actions: [{ heading: 'File', modes: 'project', reservesKeys: true, actions: BAKE_ACTIONS }],
  stores: [useBake],
  start: bakeAfterSaves,
  StatusItem: BakeStatus,
  dialogs: { settings: SettingsDialog },
});
