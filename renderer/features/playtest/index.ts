/** The Play-test mode, which plays the baked set in a small game. */

import { defineFeature } from '../../core/feature.ts';
import { view } from '../../core/view/view.ts';
import { PLAYTEST_ACTIONS } from './actions.ts';
import { takeKeyToPlay, takeKeyToRebind } from './keyboard.ts';
import { PlaytestView } from './PlaytestView.tsx';
import { usePlaytest } from './playtest-state.ts';
import { sceneCamera } from './scene-camera.ts';

declare module '../../core/view/view.ts' {
  interface ProjectModes {
    playtest: 'controls' | 'scene' | 'tuning' | 'events';
  }
}

export const playtestFeature = defineFeature({
  actions: [{ heading: 'Play-test', modes: ['playtest'], actions: PLAYTEST_ACTIONS }],
  stores: [usePlaytest],
  mode: {
    name: 'playtest',
    showsProject: true,
    label: 'Play-test',
    key: 'Mod+2',
    View: PlaytestView,
    viewName: 'The play-test',
    panels: ['controls', 'scene', 'tuning', 'events'],
    mainPanel: 'scene',
    zoomTarget: () => sceneCamera,
  },
  keys: {
    beforeControls: (event) => view().mode === 'playtest' && takeKeyToRebind(event),
    beforeActions: (event) => view().mode === 'playtest' && takeKeyToPlay(event),
  },
});
