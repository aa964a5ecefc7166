import { defineActions } from '../../core/actions/action.ts';
import { allowUnreadArt, useUnreadArt } from './unread-art.ts';

export const ALLOWING_ACTIONS = defineActions({
  'file.allowArt': {
    label: 'Allow art outside the project…',
    enabled: () => useUnreadArt.getState().folders.length > 0,
    run: allowUnreadArt,
  },
});
