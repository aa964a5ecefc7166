/** Finds which way new art looks, from the way that its feet pass along the ground. */
import { withArt } from '../check/with-art.ts';
import { withColorKey } from '../import/keyed-art.ts';
import { applyPlan } from '../import/plan/apply-plan.ts';
import type { DropReader } from '../import/plan/drop-reader.ts';
import type { ImportPlan, PlannedAnimation, PlannedSet } from '../import/plan/plan.ts';
import { createProject } from '../project/edits/sets.ts';
import type { Source } from '../project/schema.ts';
import { waysWalked } from './find-feet.ts';

const WALKS = /(?<![a-z])(walk|run)/i;
/** Most art looks right, so left must fit this many times as well, and hold a foot for at least one step. */
const LEAST_MARGIN = 2;
/** Enough to judge by, however many a set has. */
const MOST_WALKS = 3;

const isWalk = ({ name, tracks, isLeftOut }: PlannedAnimation) => WALKS.test(name) && !isLeftOut && !tracks[0].facing;

async function looksLeft(set: PlannedSet, { sources }: ImportPlan, reader: DropReader): Promise<boolean> {
  const animations = set.animations.filter(isWalk).slice(0, MOST_WALKS);
  if (!set.isNew || animations.length === 0) return false;
  const shown = sources.filter(({ link }) => animations.some(({ tracks }) => tracks[0].source === link.path));
  const question = ['way looked', animations.map(({ tracks }) => tracks), shown.map(({ link }) => link)];
  return reader.once(question, async () => {
    const project = createProject();
    applyPlan(project, { sets: [{ ...set, animations }], sources: shown });
    const load = async (source: Source) => withColorKey(await reader.read(source), source).images;
    const fits = await withArt(load, (imagesOf) =>
      project.animations.map((each) => waysWalked(project, each, imagesOf)),
    );
    const [left, right] = [0, 1].map((way) => fits.reduce((sum, fit) => sum + fit[way], 0));
    return left > Math.max(1, LEAST_MARGIN * right);
  });
}

/** The plan, with each new set marked whose walks and runs have no facings and plainly go left. */
export async function withWaysLooked(plan: ImportPlan, reader: DropReader): Promise<ImportPlan> {
  const sets: PlannedSet[] = [];
  for (const set of plan.sets) sets.push((await looksLeft(set, plan, reader)) ? { ...set, looksLeft: true } : set);
  return { ...plan, sets };
}
