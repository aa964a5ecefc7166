/** Motion that is measured from the art. Each job does nothing if the animation or the facing changes meanwhile. */

import { UserError } from '../../../shared/base/errors.ts';
import { takeTravel } from '../../../shared/project/edits/motion.ts';
import { drawnFacing, isVertical, stepOf } from '../../../shared/project/facings.ts';
import { stepsOf } from '../../../shared/project/motion.ts';
import { facingsToDraw } from '../../../shared/project/queries.ts';
import type { Animation, Project } from '../../../shared/project/schema.ts';
import { readArtOf } from '../../core/art/catch-up.ts';
import { editAnimation } from '../../core/document/animation-edits.ts';
import { currentAnimation, editor, select } from '../../core/document/editor.ts';
import { setView } from '../../core/view/view.ts';
import { pixels, updateFor } from '../../core/worker/client.ts';
import { asJob } from '../../core/worker/jobs.ts';
import { notify } from '../../ui/notices.ts';
import { applyPins } from './pins.ts';

async function measure<Result>(job: string, work: (project: Project, animation: Animation) => Promise<Result>) {
  const [{ selection }, animation] = [editor(), currentAnimation()];
  if (!animation) return undefined;
  await readArtOf([animation]);
  if (currentAnimation() !== animation) return undefined;
  const result = await asJob(job, () => work(editor().project, animation));
  return currentAnimation() === animation && editor().selection.facing === selection.facing ? result : undefined;
}

/** Feet pass along the ground only in a view from the side. */
function turnToSide(animation: Animation): void {
  const facing = drawnFacing(animation, editor().selection.facing);
  if (!facing || !isVertical(facing)) return;
  const side = drawnFacing(animation, 'right');
  if (!side || isVertical(side))
    throw new UserError('A foot can be pinned only in a facing that is seen from the side.');
  select({ facing: side });
}

export async function pinFoot(): Promise<void> {
  const current = currentAnimation();
  if (current) turnToSide(current);
  const feet = await measure('Finding the feet', (project, animation) =>
    pixels.findFeet(updateFor(project), animation.id, drawnFacing(animation, editor().selection.facing)),
  );
  if (!feet) return;
  applyPins(feet);
  setView({ tool: 'foot' });
  if (!feet.some(({ toNext }) => toNext))
    notify('No foot passes along the ground here. Click the planted foot on each frame that has one.');
}

/** Without `withHeight`, only travel along the ground is taken, which for a facing seen from above is up and down. */
export async function takeDrawnTravel(withHeight: boolean): Promise<void> {
  const travels = await measure('Measuring the travel', (project, animation) =>
    pixels.drawnTravel(updateFor(project), animation.id),
  );
  if (!travels) return;
  const before = currentAnimation();
  editAnimation('turn travel into motion', (animation) => {
    for (const [nth, facing] of facingsToDraw(animation).entries()) {
      const takesY = withHeight || (facing && stepOf(facing)[1] !== 0);
      takeTravel(
        animation,
        stepsOf(animation, facing),
        travels[nth].map(([x, y]) => [x, takesY ? y : 0]),
      );
    }
  });
  if (currentAnimation() === before) notify(`These drawings stay in one place${withHeight ? '' : ' on the ground'}.`);
}
