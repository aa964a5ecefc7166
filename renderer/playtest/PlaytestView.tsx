import './playtest.css';
import { useEffect } from 'react';
import { useEditor } from '../state/editor.ts';
import { ControlsPanel } from './ControlsPanel.tsx';
import { EventsPanel } from './EventsPanel.tsx';
import { game } from './game.ts';
import { listenForReleases } from './keyboard.ts';
import { currentSetup } from './playtest-state.ts';
import { ScenePanel } from './ScenePanel.tsx';
import { TuningPanel } from './TuningPanel.tsx';

/** The current set, baked and played in a small game. */
export function PlaytestView() {
  const setup = useEditor(currentSetup);
  useEffect(() => game.run(), []);
  useEffect(listenForReleases, []);
  return (
    <div className="playtest-view">
      <ControlsPanel setup={setup} />
      <ScenePanel setup={setup} />
      <TuningPanel setup={setup} />
      <EventsPanel />
    </div>
  );
}
