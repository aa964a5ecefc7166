import './playtest.css';
import { useEffect } from 'react';
import { useEditor } from '../../core/document/editor.ts';
import { Guard } from '../../ui/Guard.tsx';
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
      <Guard name="The controls panel">
        <ControlsPanel setup={setup} />
      </Guard>
      <Guard name="The scene">
        <ScenePanel setup={setup} />
      </Guard>
      <Guard name="The timing panel">
        <TuningPanel setup={setup} />
      </Guard>
      <Guard name="The list of events">
        <EventsPanel hasDummy={setup?.set.opponent !== undefined} />
      </Guard>
    </div>
  );
}
