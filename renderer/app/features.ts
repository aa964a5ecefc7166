import { defineFeature, type Feature } from '../core/feature.ts';
import { allowingFeature } from '../features/allowing/index.ts';
import { atlasFeature } from '../features/atlas/index.ts';
import { bakeFeature } from '../features/bake/index.ts';
import { closingFeature } from '../features/closing/index.ts';
import { consequencesFeature } from '../features/consequences/index.ts';
import { dropRolesFeature } from '../features/drop-roles/index.ts';
import { exportFeature } from '../features/export/index.ts';
import { facingsFeature } from '../features/facings/index.ts';
import { gameFeature } from '../features/game/index.ts';
import { historyFeature } from '../features/history/index.ts';
import { importFeature } from '../features/import/index.ts';
import { lanesFeature } from '../features/lanes/index.ts';
import { layerOrderFeature } from '../features/layer-order/index.ts';
import { libraryFeature } from '../features/library/index.ts';
import { mapsFeature } from '../features/maps/index.ts';
import { motionFeature } from '../features/motion/index.ts';
import { overviewFeature } from '../features/overview/index.ts';
import { playtestFeature } from '../features/playtest/index.ts';
import { problemsFeature } from '../features/problems/index.ts';
import { projectFeature } from '../features/project/index.ts';
import { recoveryFeature } from '../features/recovery/index.ts';
import { reviewFeature } from '../features/review/index.ts';
import { sheetFeature } from '../features/sheet/index.ts';
import { skinsFeature } from '../features/skins/index.ts';
import { slotsFeature } from '../features/slots/index.ts';
import { soundsFeature } from '../features/sounds/index.ts';
import { stageFeature } from '../features/stage/index.ts';
import { timelineFeature } from '../features/timeline/index.ts';
import { transportFeature } from '../features/transport/index.ts';
import { viewerFeature } from '../features/viewer/index.ts';
import { welcomeFeature } from '../features/welcome/index.ts';
import { workspaceFeature } from '../features/workspace/index.ts';
import { CommandPalette } from './shell/CommandPalette.tsx';
import { ShortcutSheet } from './shell/ShortcutSheet.tsx';
import { modeActions, VIEW_ACTIONS } from './view-actions.ts';

/** Their order is that of the shortcut sheet, the command palette, the mode switch and the status bar. */
const LISTED = [
  welcomeFeature,
  recoveryFeature,
  importFeature,
  dropRolesFeature,
  projectFeature,
  allowingFeature,
  bakeFeature,
  closingFeature,
  historyFeature,
  consequencesFeature,
  gameFeature,
  exportFeature,
  transportFeature,
  libraryFeature,
  facingsFeature,
  overviewFeature,
  skinsFeature,
  mapsFeature,
  slotsFeature,
  timelineFeature,
  sheetFeature,
  reviewFeature,
  stageFeature,
  motionFeature,
  lanesFeature,
  soundsFeature,
  layerOrderFeature,
  workspaceFeature,
  playtestFeature,
  atlasFeature,
  viewerFeature,
  problemsFeature,
] as const;

export const MODES = LISTED.flatMap(({ mode }) => mode ?? []);

/** What the window offers in every mode: switching modes, zoom, themes and help. */
const shellFeature = defineFeature({
  actions: [
    { heading: 'View', modes: 'all', actions: modeActions(MODES.filter((mode) => mode.showsProject)) },
    { heading: 'View', modes: 'all', actions: VIEW_ACTIONS },
  ],
  dialogs: { commands: CommandPalette, shortcuts: ShortcutSheet },
});

export const FEATURES: readonly Feature[] = [...LISTED, shellFeature];

type IdsOf<Declared> = Declared extends Feature<infer Id> ? Id : never;

declare module '../core/actions/registry.ts' {
  interface ActionIds extends Record<IdsOf<(typeof LISTED)[number] | typeof shellFeature>, true> {}
}

declare module '../core/view/view.ts' {
  interface Dialogs {
    commands: true;
    shortcuts: true;
  }
}
