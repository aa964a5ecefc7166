import { animationsOf, findById, initialEntry, spriteIdsIn } from '../../../shared/project/queries.ts';
import type { Animation, AnimationSet, Project, Source } from '../../../shared/project/schema.ts';

/** The animation that best shows off art for a source: a walk, or else one that moves, starting with the initial one. */
export function showcaseOf(project: Project, set: AnimationSet, source?: Source): Animation | undefined {
  const initial = findById(project.animations, initialEntry(set)?.animation);
  const shows = (animation: Animation) => {
    const ids = spriteIdsIn([animation]);
    return !source || source.sprites.some(({ id }) => ids.has(id));
  };
  const all = [initial ?? [], animationsOf(project, set)].flat().filter(shows);
  const moving = all.filter(({ frames }) => frames.length > 1);
  return moving.find(({ name }) => /walk|run/i.test(name)) ?? moving[0] ?? all[0];
}
