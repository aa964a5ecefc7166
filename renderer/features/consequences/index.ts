/** Tells the artist what an edit has broken elsewhere. */

import { defineFeature } from '../../core/feature.ts';
import { tellConsequences } from './consequences.ts';

export const consequencesFeature = defineFeature({
  start: tellConsequences,
});
