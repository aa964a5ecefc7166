/** Runs every check on a project. */

import type { LoadImages } from '../../bake/art/set-sprites.ts';
import { facingsToDraw, spritesById } from '../../project/queries.ts';
import type { Project } from '../../project/schema.ts';
import { isDismissed } from '../dismissals.ts';
import { CHECKS, type Problem } from '../problem.ts';
import type { ImagesOf } from '../with-art.ts';
import { withArt } from '../with-art.ts';
import { findCutArt } from './cut-art.ts';
import { laneGaps } from './gaps.ts';
import { jumps } from './jumps.ts';
import { brokenChains, unlistedAnimations } from './sets.ts';
import { shortFrames } from './short-frames.ts';

export interface Warnings {
  open: Problem[];
  dismissed: Problem[];
}

/** What is found in pixels is remembered for each image, so `load` should give the same ones while a file is unchanged. */
export async function findWarnings(project: Project, load: LoadImages): Promise<Warnings> {
  const sprites = spritesById(project);
  const problems = [
    ...(await withArt(load, (imagesOf) => findCutArt(project, imagesOf))),
    ...brokenChains(project),
    ...unlistedAnimations(project),
  ];
  for (const animation of project.animations) {
    const findJumps = (imagesOf: ImagesOf) =>
      facingsToDraw(animation).flatMap((facing) => [...jumps(animation, facing, sprites, imagesOf)]);
    problems.push(
      ...(await withArt(load, findJumps)),
      ...shortFrames(animation, project.rate),
      ...laneGaps(project, animation),
    );
  }
  const warnings: Warnings = { open: [], dismissed: [] };
  problems.sort((a, b) => CHECKS.indexOf(a.check) - CHECKS.indexOf(b.check));
  for (const problem of problems) warnings[isDismissed(project, problem) ? 'dismissed' : 'open'].push(problem);
  return warnings;
}
