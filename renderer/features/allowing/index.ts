/** Asks before a project reads art outside its folder and its repository. */

import { defineFeature } from '../../core/feature.ts';
import { ALLOWING_ACTIONS } from './actions.ts';
import { UnreadArtBanner } from './UnreadArtBanner.tsx';
import { followUnreadArt, useUnreadArt } from './unread-art.ts';

export const allowingFeature = defineFeature({
  actions: [{ heading: 'File', modes: 'project', actions: ALLOWING_ACTIONS }],
  stores: [useUnreadArt],
  start: followUnreadArt,
  Banner: UnreadArtBanner,
});
