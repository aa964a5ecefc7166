/** The Atlas mode, which shows the pages that a bake would write, and what they cost. */

import { defineFeature } from '../../core/feature.ts';
import { AtlasDialog } from './AtlasDialog.tsx';
import { AtlasView } from './AtlasView.tsx';
import { ATLAS_ACTIONS } from './actions.ts';
import { atlasCamera } from './atlas-camera.ts';
import { useAtlas, useAtlasPointing } from './atlas-state.ts';
import { keepAtlasPacked } from './packing.ts';
import { useAtlasDraft } from './sharing.ts';

export { textureBytes } from './costs.ts';
export { layOutPages } from './page-layout.ts';
export { grown, type LaidOutPage, paintLaidOutPages } from './paint-pages.ts';
export { Totals } from './Totals.tsx';

declare module '../../core/view/view.ts' {
  interface ProjectModes {
    atlas: 'costs' | 'pages' | 'settings';
  }
  interface Dialogs {
    atlas: true;
  }
}

export const atlasFeature = defineFeature({
  actions: [{ heading: 'Atlas', modes: ['atlas'], actions: ATLAS_ACTIONS }],
  stores: [useAtlas, useAtlasPointing, useAtlasDraft],
  dialogs: { atlas: AtlasDialog },
  start: keepAtlasPacked,
  mode: {
    name: 'atlas',
    showsProject: true,
    label: 'Atlas',
    key: 'Mod+3',
    View: AtlasView,
    viewName: 'The atlas view',
    panels: ['costs', 'pages', 'settings'],
    mainPanel: 'pages',
    zoomTarget: () => atlasCamera,
    backOut: () => useAtlasPointing.setState({}, true),
  },
});
