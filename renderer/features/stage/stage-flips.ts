import { mirrorFlips } from '../../../shared/project/facings.ts';
import { FLIP_X, FLIP_Y } from '../../../shared/runtime/blob/format.ts';
import { currentFacing } from '../../core/document/poses.ts';
import { view } from '../../core/view/view.ts';

/** How the stage turns the poses that it edits: by the flip preview, and by a facing's mirror. */
export function stageFlips(): { flipX: boolean; flipY: boolean } {
  const flips = mirrorFlips(currentFacing());
  return { flipX: view().flipX !== (flips === FLIP_X), flipY: view().flipY !== (flips === FLIP_Y) };
}
