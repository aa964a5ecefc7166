/** Previews a planned set by making it in a scratch project, and compiling that as any animation is. */

import { isEqual } from '../../../../shared/base/equality.ts';
import { type Rect, unionOf } from '../../../../shared/base/geometry.ts';
import { applyPlan } from '../../../../shared/import/plan/apply-plan.ts';
import type { ImportPlan, PlannedSet, PlannedSource } from '../../../../shared/import/plan/plan.ts';
import { createProject } from '../../../../shared/project/edits/sets.ts';
import { getById } from '../../../../shared/project/queries.ts';
import type { Animation, Project } from '../../../../shared/project/schema.ts';
import { inksFacing } from '../../../core/playback/inks.ts';
import { buildPreview, type Preview } from '../../../core/playback/preview.ts';
import { commonArea } from '../../overview/index.ts';
import { sourcePathsOf } from '../draft.ts';
import type { Pictures } from './pictures.ts';

export interface CardPreview {
  /** All that the animation draws, from its pivot. Undefined if that is nothing. */
  bounds: Rect | undefined;
  frameCount: number;
  /** The first call starts to load the pictures, and it gives nothing until they have come. */
  current(): Preview | undefined;
}

function cardPreview(
  scratch: Project,
  animation: Animation,
  sources: PlannedSource[],
  pictures: Pictures,
): CardPreview {
  let preview: Preview | undefined;
  let isAsked = false;
  async function load(): Promise<void> {
    const loaded = await Promise.all(sources.map(async ({ link }) => [link.path, await pictures.load(link)] as const));
    const byPath = new Map(loaded);
    preview = buildPreview(scratch, animation, ({ path }) => byPath.get(path));
  }
  return {
    bounds: unionOf(inksFacing(scratch, animation)) ?? undefined,
    frameCount: animation.frames.length,
    current() {
      if (!isAsked) void load();
      isAsked = true;
      return preview;
    },
  };
}

export interface SetPreview {
  set: PlannedSet;
  sources: PlannedSource[];
  /** One for each of the set's animations, in order. Those that are left out play too, so that they can be judged. */
  cards: CardPreview[];
  /** What every card shows, from the pivot. */
  area: Rect;
}

function setPreview(set: PlannedSet, sources: PlannedSource[], pictures: Pictures): SetPreview {
  const scratch = createProject();
  const animations = set.animations.map((animation) => ({ ...animation, isLeftOut: false }));
  const made = applyPlan(scratch, { sets: [{ ...set, isNew: true, animations }], sources });
  const cards = animations.map(({ key, tracks }) => {
    const shown = sources.filter(({ link }) => tracks.some(({ source }) => source === link.path));
    return cardPreview(scratch, getById(scratch.animations, made.animations[key]), shown, pictures);
  });
  return { set, sources, cards, area: commonArea(cards.flatMap(({ bounds }) => bounds ?? [])) };
}

/** Each plan is a fresh copy from the worker, so a set that equals one of `earlier` keeps that preview. */
export function previewPlan(plan: ImportPlan, pictures: Pictures, earlier: SetPreview[]): SetPreview[] {
  const byPath = new Map(plan.sources.map((source) => [source.link.path, source]));
  return plan.sets.map((set) => {
    const sources = sourcePathsOf(set.animations).flatMap((path) => byPath.get(path) ?? []);
    const same = earlier.find((each) => isEqual(each.set, set) && isEqual(each.sources, sources));
    return same ?? setPreview(set, sources, pictures);
  });
}
