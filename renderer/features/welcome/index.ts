/** The start page, and the ways to begin that it offers: a new project, a file or the sample. */

import { defineFeature } from '../../core/feature.ts';
import { START_ACTIONS } from './actions.ts';
import { Welcome } from './Welcome.tsx';

export const welcomeFeature = defineFeature({
  actions: [{ heading: 'File', modes: 'all', reservesKeys: true, actions: START_ACTIONS }],
  EmptyView: Welcome,
});
