/** Runs every check on a project. */
import type { LoadImages } from '../bake/atlas/set-sprites.ts';
import { UserError } from '../base/errors.ts';
import type { Image } from '../image/image.ts';
import { checkSpriteArea } from '../image/size-limits.ts';
import { facingsToDraw, fileNameOf, spritesById } from '../project/queries.ts';
import type { Project, Source } from '../project/schema.ts';
import { cutArt } from './cut-art.ts';
import { isDismissed } from './dismissals.ts';
import type { ImagesOf } from './figures.ts';
import { laneGaps } from './gaps.ts';
import { jumps } from './jumps.ts';
import { CHECKS, type Problem } from './problem.ts';
import { brokenChains, unlistedAnimations } from './sets.ts';
import { shortFrames } from './short-frames.ts';

export interface Warnings {
  open: Problem[];
  dismissed: Problem[];
}

/**
 * Runs `work`, and again with the art that it asked for. So art is read only where pixels are needed. What cannot be
 * read, or has changed its size, is left out.
 */
export async function withArt<Result>(load: LoadImages, work: (imagesOf: ImagesOf) => Result): Promise<Result> {
  const loaded = new Map<Source, Image[] | undefined>();
  const loadWithinLimits = async (source: Source) => {
    checkSpriteArea(fileNameOf(source), source.sprites);
    return load(source);
  };
  for (;;) {
    const wanted = new Set<Source>();
    const result = work((source) => {
      if (!loaded.has(source)) wanted.add(source);
      return loaded.get(source);
    });
    if (wanted.size === 0) return result;
    for (const source of wanted) {
      const images = await loadWithinLimits(source).catch((error) =>
        error instanceof UserError ? [] : Promise.reject(error),
      );
      loaded.set(
        source,
        images[0]?.width === source.size[0] && images[0].height === source.size[1] ? images : undefined,
      );
    }
  }
}

/** What is found in pixels is remembered for each image, so `load` should give the same ones while a file is unchanged. */
export async function findWarnings(project: Project, load: LoadImages): Promise<Warnings> {
  const sprites = spritesById(project);
  const problems = [
    ...(await withArt(load, (imagesOf) => cutArt(project, imagesOf))),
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
