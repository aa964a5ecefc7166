/** Asks before a project reads art outside its folder and its repository. */

import { defineFeature } from '../../core/feature.ts';
import { UnreadArtBanner } from './UnreadArtBanner.tsx';
import { followUnreadArt } from './unread-art.ts';

export const allowingFeature = defineFeature({ start: followUnreadArt, Banner: UnreadArtBanner });
