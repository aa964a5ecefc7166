import { newId } from '../ids.ts';
import { checkedName, uniqueName } from '../names.ts';
import { currentValue, getById, setsUsing } from '../queries.ts';
import { removeReferences } from '../references.ts';
import { type Animation, animationSchema, type Entry, type Project } from '../schema.ts';
import { snapToTick } from '../timing.ts';
import { checked, checkTiming } from './checks.ts';
import { insertSprites } from './frames.ts';
import { copyOf, removeWhere } from './lists.ts';
import { addEntries, addEntry, namesInSet, removeEntries, renameEntry } from './sets.ts';

const animationNames = (project: Project) => currentValue(project.animations).map(({ name }) => name);

export interface NewAnimation {
  name: string;
  /** Undefined for an empty frame. */
  sprites: readonly (string | undefined)[];
  frameMs?: number;
}

/**
 * Makes animations with a frame for each sprite, lists them in a set, and returns their ids. A name that the project
 * already has gets a number. The set still uses the unnumbered name if it can, so that two characters can both "run".
 */
export function addAnimations(project: Project, setId: string, wanted: readonly NewAnimation[]): string[] {
  const taken = new Set(animationNames(project));
  const names = wanted.map(({ name }) => name.trim() || 'animation');
  const added = names.map((name) => {
    const animation = animationSchema.parse({ id: newId(), name: uniqueName(name, taken) });
    project.animations.push(animation);
    taken.add(animation.name);
    return animation;
  });
  const [ids, given] = [added.map(({ id }) => id), added.map(({ name }) => name)];
  addEntries(project, setId, ids);
  const set = getById(project.sets, setId);
  const listed = new Set(namesInSet(project, set));
  set.entries.slice(set.entries.length - ids.length).forEach((entry, index) => {
    const unnumbered = uniqueName(names[index], []);
    if (unnumbered === given[index] || listed.has(unnumbered)) return;
    listed.delete(entry.name ?? given[index]);
    listed.add(unnumbered);
    entry.name = unnumbered;
  });
  // The frames come last, since reading the names from a draft copies all that is new in it.
  for (const [index, { sprites, frameMs }] of wanted.entries()) insertSprites(added[index], sprites, 0, frameMs);
  return ids;
}

export function addAnimation(project: Project, setId: string, wanted: NewAnimation): string {
  return addAnimations(project, setId, [wanted])[0];
}

/** An entry with no name of its own takes its animation's, so the new name must also be free in that entry's set. */
export function renameAnimation(project: Project, animationId: string, typed: string): void {
  const animation = getById(project.animations, animationId);
  const oldName = animation.name;
  const others = animationNames(project).filter((name) => name !== oldName);
  const name = checkedName(typed, others, (taken) => `There is already an animation named "${taken}".`);
  for (const set of setsUsing({ sets: currentValue(project.sets) }, animationId)) {
    for (const entry of set.entries.filter((entry) => entry.animation === animationId && !entry.name)) {
      const clash = () => `The set "${set.name}" already has an animation named "${name}".`;
      checkedName(name, namesInSet(project, set, entry), clash);
    }
  }
  animation.name = name;
}

/**
 * Renames an animation as a set shows it. Only the entry is renamed if it already has its own name, or if an animation
 * outside the set has the new name. Otherwise the animation itself is.
 */
export function renameInSet(project: Project, setId: string, entryId: string, typed: string): void {
  const { entries } = getById(project.sets, setId);
  const entry = getById(entries, entryId);
  const wanted = typed.normalize('NFC').trim();
  const namesake = currentValue(project.animations).find(({ name }) => name === wanted);
  const isOutside = namesake && !entries.some(({ animation }) => animation === namesake.id);
  if (entry.name !== undefined || isOutside) renameEntry(project, setId, entryId, typed);
  else renameAnimation(project, entry.animation, typed);
}

/** Copies an animation, and lists the copy after the original in the set, if one is given. Returns its id. */
export function duplicateAnimation(project: Project, animationId: string, setId?: string): string {
  const original = getById(project.animations, animationId);
  const id = newId();
  const name = uniqueName(original.name, animationNames(project));
  // The copy has no origin, so frames that are later added to the file's tag do not go into it.
  const copy = copyOf({ ...original, id, name, origin: undefined });
  // Copies that two branches put at the end of the list would conflict in git.
  project.animations.splice(project.animations.indexOf(original) + 1, 0, copy);
  if (setId) {
    const place = getById(project.sets, setId).entries.findIndex((entry) => entry.animation === animationId);
    addEntry(project, setId, id, place < 0 ? undefined : place + 1);
  }
  return id;
}

/** Deletes animations, with their entries in every set. */
export function deleteAnimations(project: Project, animationIds: readonly string[]): void {
  const deleted = new Set(animationIds);
  const isListed = (entry: Entry) => deleted.has(entry.animation);
  removeWhere(project.animations, ({ id }) => deleted.has(id));
  for (const set of project.sets) if (currentValue(set).entries.some(isListed)) removeEntries(set, isListed);
  removeReferences(project, 'animation', (id) => deleted.has(id));
}

export const deleteAnimation = (project: Project, animationId: string) => deleteAnimations(project, [animationId]);

const OPTION_SUBJECTS = {
  order: 'The order',
  style: 'The style',
  repeat: 'The number of cycles',
  repeatFor: 'The time to play for',
  delay: 'The delay',
  gap: 'The gap',
  fill: 'The fill',
  easing: 'The easing',
};

export type AnimationOption = keyof typeof OPTION_SUBJECTS;
const TIMES = new Set<AnimationOption>(['repeatFor', 'delay', 'gap']);

/** Setting `repeat` clears `repeatFor`, and the other way round. */
export function setAnimationOption<Option extends AnimationOption>(
  animation: Animation,
  option: Option,
  value: NonNullable<Animation[Option]>,
): void {
  const stored = TIMES.has(option) ? snapToTick(value as number) : value;
  animation[option] = checked(OPTION_SUBJECTS[option], animationSchema.shape[option], stored) as Animation[Option];
  if (option === 'repeat') delete animation.repeatFor;
  if (option === 'repeatFor') animation.repeat = 'forever';
  checkTiming(animation);
}

/** Makes an animation play once. For a style that alternates, that is there and back. */
export function playOnce(animation: Animation): void {
  setAnimationOption(animation, 'repeat', animation.style === 'loop' ? 1 : 2);
}
