/** Plays every animation of a set, or of all sets, at once. */

import { defineFeature } from '../../core/feature.ts';
import { view } from '../../core/view/view.ts';
import { slicingDraft, useSlicing } from '../sheet/index.ts';
import { OVERVIEW_ACTIONS } from './actions.ts';

export { openOverview } from './actions.ts';
export { commonArea, GAP, layOutGroups, scaleFor } from './card-layout.ts';
export { OverviewPanel } from './OverviewPanel.tsx';

export const overviewFeature = defineFeature({
  actions: [{ heading: 'Overview', modes: ['edit'], actions: OVERVIEW_ACTIONS }],
  stores: [useSlicing],
  coveredPanels: () => (view().showsOverview && !slicingDraft() ? ['sheet', 'stage', 'timeline'] : []),
});
