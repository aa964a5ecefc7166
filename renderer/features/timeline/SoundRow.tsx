import { Volume2, VolumeX } from 'lucide-react';
import { useShallow } from 'zustand/shallow';
import { basename } from '../../../shared/base/path.ts';
import { listed } from '../../../shared/base/wording.ts';
import { soundsOf } from '../../../shared/project/sounds.ts';
import { ActionButton } from '../../core/actions/ActionButton.tsx';
import { currentAnimation, useEditor } from '../../core/document/editor.ts';
import { CanvasView } from '../../core/view/CanvasView.tsx';
import { usePreferences } from '../../core/view/preferences.ts';
import { soundsScene } from './sounds-scene.ts';

/** It is there only while the animation has a sound. */
export function SoundRow() {
  const sounds = useEditor(useShallow((state) => soundsOf(state.project, [currentAnimation(state) ?? []].flat())));
  const isMuted = usePreferences((state) => state.muted);
  if (sounds.length === 0) return null;
  return (
    <div className="strip-row sound-row">
      <div className="lane-name">
        Sound
        <ActionButton action="sound.mute" icon={isMuted ? VolumeX : Volume2} look="quiet" data-on={isMuted} />
      </div>
      <div className="sound-lane">
        <CanvasView
          scene={soundsScene}
          role="application"
          aria-label={`Waveform of ${listed(sounds.map(({ path }) => basename(path)))}`}
        />
      </div>
    </div>
  );
}
