/**
 * Mends what a merge by lines leaves behind when two branches each added something: an id or a made-up name that is
 * there twice. It changes only what has one right answer.
 */
import { newId } from '../ids.ts';
import { separateNames } from '../name-clashes.ts';
import { findById } from '../queries.ts';
import { referencesIn } from '../references.ts';
import type { Animation, AnimationSet, Entry, Project } from '../schema.ts';

/** Gives a new id to each item that repeats an earlier one's, unless something refers to that id. */
function renumber(items: { id: string }[], referred = new Set<string>()): void {
  const seen = new Set<string>();
  for (const item of items) {
    if (seen.has(item.id) && !referred.has(item.id)) item.id = newId();
    seen.add(item.id);
  }
}

const referredEntries = (set: AnimationSet) => new Set(referencesIn(set, 'entry').map(({ id }) => id));

/** Which of the `copies`, animations with one id, each of a set's entries for that id means; undefined if unclear. */
function matchEntries(project: Project, set: AnimationSet, copies: Animation[]): [Entry, Animation | undefined][] {
  const entries = set.entries.filter((entry) => entry.animation === copies[0].id);
  const referred = referredEntries(set);
  // Entries that are all alike can be matched in any order.
  const areAlike = entries.every(({ id, name, next }) => !name && !next && !referred.has(id));
  const isInitialSafe = set.initial !== undefined || !entries.includes(set.entries[0]);
  const before = <Item>(items: Item[], item: Item): Item | undefined => items[items.indexOf(item) - 1];
  return entries.map((entry, index) => {
    if (areAlike && isInitialSafe && entries.length === copies.length) return [entry, copies[index]];
    // A duplicate stands right after its original, both in the project and in the set.
    const original = before(set.entries, entry)?.animation;
    const candidates = copies.filter((copy) => original && before(project.animations, copy)?.id === original);
    return [entry, candidates.length === 1 ? candidates[0] : undefined];
  });
}

function separateAnimations(project: Project, copies: Animation[]): void {
  const matches = project.sets.flatMap((set) => matchEntries(project, set, copies));
  const references = referencesIn(project, 'animation').filter(({ id }) => id === copies[0].id);
  const matched = new Set(matches.map(([, copy]) => copy));
  const isClear = matches.length === 0 || (!matched.has(undefined) && matched.size === copies.length);
  if (!isClear || references.length > matches.length) return;
  for (const copy of copies.slice(1)) copy.id = newId();
  for (const [entry, copy] of matches) entry.animation = (copy as Animation).id;
}

/** A mended copy of a project that fails its integrity check. The copy may still fail it. */
export function mendMerged(broken: Project): Project {
  const project = structuredClone(broken);
  const byId = new Map<string, Animation[]>();
  for (const animation of project.animations) {
    renumber(animation.frames);
    byId.set(animation.id, [...(byId.get(animation.id) ?? []), animation]);
  }
  for (const copies of byId.values()) if (copies.length > 1) separateAnimations(project, copies);
  renumber(project.sets);
  for (const set of project.sets) {
    renumber(set.skins);
    renumber(set.entries, referredEntries(set));
  }

  const entries = project.sets.flatMap((set) => set.entries);
  if (!entries.every(({ animation }) => findById(project.animations, animation))) return project;
  const renamed = structuredClone(project);
  return separateNames(renamed).some(({ wasChosen }) => wasChosen) ? project : renamed;
}
