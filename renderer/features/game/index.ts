/** Export ▸ Godot: puts the runtime into a game, and points the bake there. */

import { ENGINE_IDS, RUNTIMES, type RuntimeId } from '../../../shared/host/runtimes.ts';
import { type Action, defineActions } from '../../core/actions/action.ts';
import { editor } from '../../core/document/editor.ts';
import { defineFeature } from '../../core/feature.ts';
import { GameDialog } from './GameDialog.tsx';
import { openGameDialog } from './setting-up.ts';

declare module '../../core/view/view.ts' {
  interface Dialogs {
    game: true;
  }
}

const enabled = () => editor().project.sets.some(({ entries }) => entries.length > 0);

const ofEngines = Object.fromEntries(
  ENGINE_IDS.map((id) => [`game.${id}`, { label: `${RUNTIMES[id].label}…`, enabled, run: () => openGameDialog(id) }]),
) as Record<`game.${RuntimeId}`, Action>;

export const gameFeature = defineFeature({
  actions: [{ heading: 'Export', modes: 'project', actions: defineActions(ofEngines) }],
  dialogs: { game: GameDialog },
});
