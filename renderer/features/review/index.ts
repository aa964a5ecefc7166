/** Asks the artist about art that has been rearranged. `core/art/reviews.ts` finds it. */

import { defineFeature } from '../../core/feature.ts';
import { ReviewDialog } from './ReviewDialog.tsx';

export { BakeFailure } from './BakeFailure.tsx';

export const reviewFeature = defineFeature({
  overlays: [ReviewDialog],
});
