import { defineActions } from '../../core/actions/action.ts';
import { lookForUnsavedWork } from './recovery.ts';

export const RECOVERY_ACTIONS = defineActions({
  'file.recover': { label: 'Recover unsaved work…', run: lookForUnsavedWork },
});
