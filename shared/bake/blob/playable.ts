import { effectIdsIn, unlistedEffectIds } from '../../project/effects.ts';
import { animationsOf, entryName, getById } from '../../project/queries.ts';
import type { Animation, AnimationSet, Project } from '../../project/schema.ts';
import { animationId } from '../../runtime/blob/crc32.ts';

/** Yields the index of each entry that a game could not play, with a sentence that says why. */
export function* unplayableEntries(set: string, animations: Animation[], names: string[]): Generator<[number, string]> {
  const namesById = new Map<number, string>();
  for (const [index, name] of names.entries()) {
    if (animations[index].frames.length === 0) {
      yield [index, `"${name}" in the set "${set}" has no frames; add some, or take it out of the set.`];
    }
    const other = namesById.get(animationId(name));
    if (other) yield [index, `"${other}" and "${name}" in the set "${set}" have the same id; rename one.`];
    namesById.set(animationId(name), name);
  }
}

/** Yields each effect that a game could not spawn because the set leaves it out, with a sentence that says so. */
export function* missingEffects(project: Project, set: AnimationSet): Generator<[effectId: string, fault: string]> {
  for (const id of unlistedEffectIds(project, set)) {
    const index = animationsOf(project, set).findIndex((animation) => effectIdsIn([animation]).has(id));
    const [move, effect] = [entryName(project, set.entries[index]), getById(project.animations, id).name];
    yield [id, `"${move}" spawns "${effect}", which is not in the set "${set.name}"; add it, or remove the effect.`];
  }
}
