/** Keeps a journal of unsaved work, and offers it back after a crash. */

import { defineFeature } from '../../core/feature.ts';
import { RECOVERY_ACTIONS } from './actions.ts';
import { keepJournal } from './journal.ts';
import { RecoveryDialog } from './RecoveryDialog.tsx';
import { offerUnsavedWork, showPageIsLive } from './recovery.ts';

export { dropJournal, hasJournal } from './journal.ts';

export const recoveryFeature = defineFeature({
  actions: [{ heading: 'File', modes: 'project', actions: RECOVERY_ACTIONS }],
  start() {
    keepJournal();
    return showPageIsLive();
  },
  ready: offerUnsavedWork,
  overlays: [RecoveryDialog],
});
