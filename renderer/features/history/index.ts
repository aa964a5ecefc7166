/** Undo and redo. */

import { defineFeature } from '../../core/feature.ts';
import { useSlicing } from '../sheet/index.ts';
import { HISTORY_ACTIONS } from './actions.ts';

export const historyFeature = defineFeature({
  actions: [{ heading: 'File', modes: 'project', actions: HISTORY_ACTIONS }],
  stores: [useSlicing],
});
