import { Volume2, VolumeX } from 'lucide-react';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { usePreferences } from '../../core/view/preferences.ts';

export function MuteButton({ look }: { look?: 'quiet' }) {
  const isMuted = usePreferences((state) => state.muted);
  return <ActionButton action="sound.mute" icon={isMuted ? VolumeX : Volume2} look={look} data-on={isMuted} />;
}
