import { defineActions } from '../../core/actions/action.ts';
import { hasFrames } from '../../core/document/animation-edits.ts';
import { preferences, setPreferences } from '../../core/view/preferences.ts';
import { chooseSoundForFrame } from './linking.ts';

export const SOUND_ACTIONS = defineActions({
  'sound.add': { label: 'Add a sound…', enabled: hasFrames, run: chooseSoundForFrame },
});

export const MUTE_ACTIONS = defineActions({
  'sound.mute': {
    label: 'Mute sounds',
    checked: () => preferences().muted,
    run: () => setPreferences({ muted: !preferences().muted }),
  },
});
