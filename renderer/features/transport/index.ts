/** Play, pause, step and shuttle, for whichever playhead is active. */

import { defineFeature } from '../../core/feature.ts';
import { useTransport } from '../../core/playback/transport.ts';
import { PLAYBACK_ACTIONS } from './actions.ts';

export const transportFeature = defineFeature({
  actions: [
    {
      heading: 'Playback',
      modes: ['edit', 'blob'],
      shownIn: ['sheet', 'stage', 'timeline'],
      actions: PLAYBACK_ACTIONS,
    },
  ],
  stores: [useTransport],
});
