/** Runs every check that gives warnings. Errors, which stop a bake, are found by `findErrors`. */

import type { LoadImages } from '../../bake/art/set-sprites.ts';
import type { BakeJob } from '../../bake/jobs/split.ts';
import { UserError } from '../../base/errors.ts';
import { effectIdsIn } from '../../project/effects.ts';
import { facingsToDraw, posesOf, spritesById } from '../../project/queries.ts';
import type { Project, Source } from '../../project/schema.ts';
import { isDismissed } from '../dismissals.ts';
import { CHECKS, type Problem } from '../problem.ts';
import type { ImagesOf } from '../with-art.ts';
import { withArt } from '../with-art.ts';
import { findCutArt } from './cut-art.ts';
import { findFaultyEffects } from './effects.ts';
import { findLaneGaps } from './gaps.ts';
import { findJumps } from './jumps.ts';
import { findUnseenParts } from './parts.ts';
import { findBrokenChains, findUnlistedAnimations } from './sets.ts';
import { findShortFrames } from './short-frames.ts';
import { skinCellFinder } from './skin-cells.ts';

export interface Warnings {
  open: Problem[];
  dismissed: Problem[];
}

const byCheck = (a: Problem, b: Problem) => CHECKS.indexOf(a.check) - CHECKS.indexOf(b.check);

export async function findSkinWarnings(project: Project, load: LoadImages): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const set of project.sets)
    for (const skin of set.skins) problems.push(...(await withArt(load, skinCellFinder(project, set, skin))));
  return problems;
}

interface WarningOptions {
  /** For the project of a job. */
  roles?: BakeJob['roles'];
  /** Other art is never loaded, so the warnings that only its pixels would show are left out. */
  isAtHand?(art: Source): boolean;
  onProgress?(share: number): void;
}

/**
 * Results from pixels are cached for each image, so `load` should return the same objects while a file is unchanged.
 */
export async function findWarnings(
  project: Project,
  loadAny: LoadImages,
  { roles, isAtHand = () => true, onProgress }: WarningOptions = {},
): Promise<Warnings> {
  const load: LoadImages = (art) => (isAtHand(art) ? loadAny(art) : Promise.reject(new UserError('It is not read.')));
  const atHand = new Set<Source | undefined>(project.sources.filter(isAtHand));
  const effectIds = new Set([...effectIdsIn(project.animations), ...(roles?.effectIds ?? [])]);
  const sprites = spritesById(project);
  const problems = [
    ...(await withArt(load, (imagesOf) => findCutArt(project, imagesOf))),
    ...(await findSkinWarnings(project, load)),
    ...findBrokenChains(project),
    ...(await findUnseenParts(project, load)),
    ...findFaultyEffects(project, effectIds),
    ...findUnlistedAnimations(project, roles?.listedIds),
  ];
  for (const [index, animation] of project.animations.entries()) {
    onProgress?.(index / project.animations.length);
    const hasArt = posesOf(animation).some(({ sprite = '' }) => atHand.has(sprites.get(sprite)?.source));
    const jumpsIn = (imagesOf: ImagesOf) =>
      facingsToDraw(animation).flatMap((facing) => [...findJumps(animation, facing, sprites, imagesOf)]);
    problems.push(
      // A spark or a puff of dust has no register to keep.
      ...(effectIds.has(animation.id) || !hasArt ? [] : await withArt(load, jumpsIn)),
      ...findShortFrames(animation, project.rate),
      ...findLaneGaps(project, animation),
    );
  }
  const warnings: Warnings = { open: [], dismissed: [] };
  problems.sort(byCheck);
  for (const problem of problems) warnings[isDismissed(project, problem) ? 'dismissed' : 'open'].push(problem);
  return warnings;
}

/** The open warnings of a project, from those of its jobs, which may have animations and sprites in common. */
export function joinWarnings(ofJobs: readonly Warnings[]): Problem[] {
  // Cut art is a problem of the sprite, whichever frame it is placed at.
  const keyOf = (problem: Problem) => (problem.check === 'cut' && problem.spriteId) || JSON.stringify(problem);
  const seen = new Set(ofJobs.flatMap(({ dismissed }) => dismissed.map(keyOf)));
  const isFirst = (problem: Problem) => !seen.has(keyOf(problem)) && seen.add(keyOf(problem));
  return ofJobs.flatMap(({ open }) => open.filter(isFirst)).sort(byCheck);
}
