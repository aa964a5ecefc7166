import './sounds.css';
import { Play, TriangleAlert, Volume2, X } from 'lucide-react';
import { basename } from '../../../shared/base/path.ts';
import { findById } from '../../../shared/project/queries.ts';
import type { Marker } from '../../../shared/project/schema.ts';
import { useEditor } from '../../core/document/editor.ts';
import { useSounds } from '../../core/sound/sounds.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { attempt } from '../../ui/notices.ts';
import { Tip } from '../../ui/Tip.tsx';
import { chooseSoundForMarker, listenTo, locateSound, removeSoundFromMarker } from './linking.ts';

interface Props {
  frameId: string;
  marker: Marker;
}

/** For a marker that has no sound yet. */
export function ChooseSoundButton({ frameId, marker: { name, sound } }: Props) {
  if (sound) return null;
  const choose = () => attempt(() => chooseSoundForMarker(frameId, name));
  return <IconButton icon={Volume2} label={`Choose a sound for ${name}`} onClick={choose} />;
}

/** A marker's sound, if it has one. */
export function MarkerSound({ frameId, marker: { name, sound: id } }: Props) {
  const sound = useEditor((state) => findById(state.project.sounds, id));
  const problem = useSounds((state) => sound && state.byPath.get(sound.path)?.problem);
  if (!sound) return null;
  const file = basename(sound.path);
  const choose = () => attempt(() => (problem ? locateSound(sound.id) : chooseSoundForMarker(frameId, name)));
  return (
    <div className="marker-sound" data-unreadable={problem !== undefined}>
      <Tip text={problem ?? `Choose another sound for ${name}`}>
        <Button onClick={choose}>
          {problem ? <TriangleAlert /> : <Volume2 />}
          <span className="clipped">{problem ? `Locate ${file}…` : file}</span>
        </Button>
      </Tip>
      {!problem && <IconButton icon={Play} label={`Listen to ${file}`} onClick={() => listenTo(sound.id)} />}
      <IconButton icon={X} label={`Remove the sound of ${name}`} onClick={() => removeSoundFromMarker(frameId, name)} />
    </div>
  );
}
