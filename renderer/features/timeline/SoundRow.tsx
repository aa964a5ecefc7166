import { useShallow } from 'zustand/shallow';
import { basename } from '../../../shared/base/path.ts';
import { listed } from '../../../shared/base/wording.ts';
import { soundsOf } from '../../../shared/project/sounds.ts';
import { currentAnimation, useEditor } from '../../core/document/editor.ts';
import { CanvasView } from '../../core/view/CanvasView.tsx';
import { MuteButton } from '../sounds/index.ts';
import { SOUND_HEIGHT } from './heights.ts';
import { soundsScene } from './sounds-scene.ts';

/** It is there only while the animation has a sound. */
export function SoundRow() {
  const sounds = useEditor(useShallow((state) => soundsOf(state.project, [currentAnimation(state) ?? []].flat())));
  if (sounds.length === 0) return null;
  return (
    <div className="strip-row sound-row" style={{ height: SOUND_HEIGHT }}>
      <div className="lane-name">
        Sound
        <MuteButton look="quiet" />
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
