import { UserError } from '../../base/errors.ts';
import { newId } from '../ids.ts';
import { checkedName, uniqueName } from '../names.ts';
import { currentValue, getById } from '../queries.ts';
import { removeReferences } from '../references.ts';
import {
  type AnimationSet,
  type BakeSettings,
  bakeSettingsSchema,
  type Entry,
  PROJECT_VERSION,
  type Project,
  projectSchema,
  setSchema,
} from '../schema.ts';
import { checked } from './checks.ts';
import { forgetDismissal } from './dismissed.ts';
import { moveBefore, removeWhere } from './lists.ts';

export function createProject(): Project {
  return projectSchema.parse({ flipbake: PROJECT_VERSION });
}

/** Adds an empty set, numbering its name if that is taken. Returns its id. */
export function addSet(project: Project, wantedName: string): string {
  const taken = currentValue(project.sets).map((set) => set.name);
  const id = newId();
  project.sets.push(setSchema.parse({ id, name: uniqueName(wantedName.trim() || 'set', taken) }));
  return id;
}

export function renameSet(project: Project, setId: string, typed: string): void {
  const taken = currentValue(project.sets).flatMap((set) => (set.id === setId ? [] : set.name));
  getById(project.sets, setId).name = checkedName(typed, taken, (name) => `There is already a set named "${name}".`);
}

/** Deletes a set. Its animations stay in the project. */
export function deleteSet(project: Project, setId: string): void {
  removeWhere(project.sets, (set) => set.id === setId);
  removeReferences(project, 'set', (id) => id === setId);
}

/** Looks up animations' names by id, without drafting them. */
function ownNamesIn(project: Project): (id: string) => string {
  const animations = currentValue(project.animations);
  return (id) => getById(animations, id).name;
}

function listedNames(entries: readonly Entry[], ownName: (id: string) => string): string[] {
  return entries.map((entry) => entry.name ?? ownName(entry.animation));
}

/** The names that games can ask `set` for, apart from that of `except`. */
export function namesInSet(project: Project, set: AnimationSet, except?: Entry): string[] {
  const others = set.entries.filter((entry) => entry.id !== except?.id);
  return listedNames(others, ownNamesIn(project));
}

/** Lists animations in a set, each under a numbered name if its own is taken there. Returns the entries' ids. */
export function addEntries(project: Project, setId: string, animationIds: readonly string[], index?: number): string[] {
  const set = getById(project.sets, setId);
  const nameOf = ownNamesIn(project);
  const taken = new Set(listedNames(set.entries, nameOf));
  const entries = animationIds.map((animation) => {
    const name = uniqueName(nameOf(animation), taken);
    taken.add(name);
    return { id: newId(), animation, ...(name !== nameOf(animation) && { name }) };
  });
  set.entries.splice(index ?? set.entries.length, 0, ...entries);
  return entries.map(({ id }) => id);
}

export function addEntry(project: Project, setId: string, animationId: string, index?: number): string {
  return addEntries(project, setId, [animationId], index)[0];
}

/** Removes entries, and what refers to them. Their animations stay in the project. */
export function removeEntries(set: AnimationSet, shouldRemove: (entry: Entry) => boolean): void {
  const removed = new Set<string | undefined>(set.entries.filter(shouldRemove).map((entry) => entry.id));
  removeWhere(set.entries, shouldRemove);
  for (const entry of set.entries) if (removed.has(entry.next)) forgetDismissal(entry, 'next');
  removeReferences(set, 'entry', (id) => removed.has(id));
}

/** Gives an animation another name in one set only. */
export function renameEntry(project: Project, setId: string, entryId: string, typed: string): void {
  const set = getById(project.sets, setId);
  const entry = getById(set.entries, entryId);
  const clash = (name: string) => `The set "${set.name}" already has an animation named "${name}".`;
  const name = checkedName(typed, namesInSet(project, set, entry), clash);
  if (name === getById(project.animations, entry.animation).name) delete entry.name;
  else entry.name = name;
}

/** Reordering never changes which entry is the initial one. */
export function moveEntries(set: AnimationSet, entryIds: readonly string[], index: number): void {
  const first = set.entries[0]?.id;
  moveBefore(set.entries, entryIds, index);
  if (set.entries[0]?.id !== first) set.initial ??= first;
}

export function setInitialEntry(set: AnimationSet, entryId: string): void {
  set.initial = getById(set.entries, entryId).id;
}

/** Chooses what plays when an entry completes; undefined for nothing. */
export function setNextEntry(set: AnimationSet, entryId: string, nextId: string | undefined): void {
  const entry = getById(set.entries, entryId);
  if (nextId !== entry.next) forgetDismissal(entry, 'next');
  if (nextId === undefined) delete entry.next;
  else if (set.entries.some((other) => other.id === nextId)) entry.next = nextId;
  else throw new UserError(`What plays next must be in the set "${set.name}".`);
}

export function setBakeSetting<Name extends keyof BakeSettings>(
  set: AnimationSet,
  name: Name,
  value: BakeSettings[Name],
): void {
  set.bake[name] = checked('It', bakeSettingsSchema.shape[name], value) as BakeSettings[Name];
}
