/** Plays every animation of the set at once. */

import { defineFeature } from '../../core/feature.ts';
import { view } from '../../core/view/view.ts';
import { slicingDraft, useSlicing } from '../sheet/index.ts';
import { OVERVIEW_ACTIONS } from './actions.ts';

export { openOverview } from './actions.ts';
export { CardClock, cardPainter, type Placement, placementOf } from './card-painter.ts';
export { commonArea } from './grid-layout.ts';
export { OverviewPanel } from './OverviewPanel.tsx';

export const overviewFeature = defineFeature({
  actions: [{ heading: 'Overview', modes: ['edit'], actions: OVERVIEW_ACTIONS }],
  stores: [useSlicing],
  coveredPanels: () => (view().showsOverview && !slicingDraft() ? ['sheet', 'stage', 'timeline'] : []),
});
