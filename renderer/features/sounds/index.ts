/** Putting sounds on markers. `core/sound/` reads and plays them, and the timeline draws them. */

import { defineFeature } from '../../core/feature.ts';
import { MUTE_ACTIONS, SOUND_ACTIONS } from './actions.ts';

export { addSounds, locateSound } from './linking.ts';
export { ChooseSoundButton, MarkerSound } from './MarkerSound.tsx';
export { MuteButton } from './MuteButton.tsx';

export const soundsFeature = defineFeature({
  actions: [
    { heading: 'Sound', modes: ['edit'], shownIn: ['stage', 'timeline'], actions: SOUND_ACTIONS },
    { heading: 'Sound', modes: ['edit', 'playtest', 'blob'], actions: MUTE_ACTIONS },
  ],
});
