/** Edits that carry animations from one set to another. */

import { effectIdsIn, effectsOn, unlistedEffectIds } from '../effects.ts';
import { changeIds, newId } from '../ids.ts';
import { uniqueName } from '../names.ts';
import { animationsOf, currentValue, entryName, findById, getById, partsOf, setsUsing } from '../queries.ts';
import type { Entry, Project } from '../schema.ts';
import { copyOf } from './lists.ts';
import { moveEntries, namesInSet, removeEntries } from './sets.ts';

const freshIds = (items: readonly { id: string }[]) => new Map(items.map(({ id }) => [id, newId()]));

/**
 * Copies a set, with its own copy of each animation under the name that games know. The copies show the same sprites,
 * and follow their files as the originals do. Returns the new set's id.
 */
export function duplicateSet(project: Project, setId: string): string {
  const { sets, animations } = currentValue(project);
  const original = getById(sets, setId);
  const setNames = sets.map(({ name }) => name);
  const copy = copyOf({ ...original, id: newId(), name: uniqueName(original.name, setNames) });
  const copies = [...new Set(animationsOf({ animations }, original))].map(copyOf);
  const taken = new Set(animations.map(({ name }) => name));
  for (const entry of copy.entries) entry.name = entryName({ animations }, entry);
  for (const animation of copies) {
    animation.name = uniqueName(animation.name, taken);
    taken.add(animation.name);
  }
  const copyIds = freshIds(copies);
  changeIds(project, copies, copyIds, { kind: 'animation', set: copy });
  for (const effect of copies.flatMap(({ frames }) => frames.flatMap(effectsOn))) {
    effect.animation = copyIds.get(effect.animation) ?? effect.animation;
  }
  changeIds(project, copy.entries, freshIds(copy.entries), { kind: 'entry', set: copy });
  changeIds(project, copy.skins, freshIds(copy.skins));
  changeIds(project, partsOf(copy), freshIds(partsOf(copy)), { kind: 'part', set: copy });
  project.animations.push(...copies);
  project.sets.splice(sets.indexOf(original) + 1, 0, copy);
  return copy.id;
}

/** An animation as one set lists it. For one that is in no set, it has neither `setId` nor `entryId`. */
export interface Listing {
  animationId: string;
  setId?: string;
  entryId?: string;
}

/** A place in a set: before one of its entries, or else at its end. */
export interface Destination {
  setId: string;
  beforeId?: string;
}

/**
 * Lists animations in a set, under the names that they had if those are free, and with the chains among them. Their
 * effects come too. One that the set already lists is not listed twice. The set's own entries among `listings` go to the
 * same place.
 */
export function listInSet(project: Project, listings: readonly Listing[], { setId, beforeId }: Destination): void {
  const before = currentValue(project);
  const set = getById(project.sets, setId);
  const taken = new Set(namesInSet(before, getById(before.sets, setId)));
  const listed = new Map(set.entries.map((entry) => [entry.animation, entry.id]));
  const placedIds: string[] = [];

  for (const [homeId, group] of byHome(listings)) {
    if (homeId === setId) {
      placedIds.push(...group.flatMap(({ entryId }) => entryId ?? []));
      continue;
    }
    const homeEntries = findById(before.sets, homeId)?.entries ?? [];
    const counterparts = new Map<string | undefined, string>();
    const added: Entry[] = [];
    for (const { animationId, entryId } of group) {
      const id = listed.get(animationId) ?? newId();
      counterparts.set(entryId, id);
      if (listed.has(animationId)) continue;
      const ownName = getById(before.animations, animationId).name;
      const { name: wanted = ownName, next } = findById(homeEntries, entryId) ?? {};
      const name = uniqueName(wanted, taken);
      added.push({ id, animation: animationId, ...(name !== ownName && { name }), ...(next && { next }) });
      taken.add(name);
      listed.set(animationId, id);
    }
    for (const { next, ...entry } of added) {
      const nextId = next && counterparts.get(next);
      set.entries.push(nextId ? { ...entry, next: nextId } : entry);
      placedIds.push(entry.id);
    }
  }
  const index = set.entries.findIndex(({ id }) => id === beforeId);
  moveEntries(set, placedIds, index < 0 ? set.entries.length : index);
  listEffects(project, setId);
}

/** Lists in a set the animations that it spawns, under the names that they have in their own sets. */
export function listEffects(project: Project, setId: string): void {
  const now = currentValue(project);
  const listings = unlistedEffectIds(now, getById(now.sets, setId)).map((animationId) => {
    const [home] = setsUsing(now, animationId);
    return { animationId, setId: home?.id, entryId: home?.entries.find((it) => it.animation === animationId)?.id };
  });
  if (listings.length > 0) listInSet(project, listings, { setId });
}

/** Takes animations out of the sets that `listings` name. They stay in the project. */
export function unlist(project: Project, listings: readonly Listing[]): void {
  for (const [setId, group] of byHome(listings)) {
    const entryIds = new Set(group.map(({ entryId }) => entryId));
    if (setId) removeEntries(getById(project.sets, setId), ({ id }) => entryIds.has(id));
  }
}

/** As `listInSet`, but the animations leave the sets that they came from. An effect stays in one that still spawns it. */
export function moveToSet(project: Project, listings: readonly Listing[], destination: Destination): void {
  listInSet(project, listings, destination);
  const fromOthers = listings.filter(({ setId }) => setId !== destination.setId);
  const spawned = effectIdsIn(currentValue(project.animations));
  const isStillSpawned = ({ animationId, setId }: Listing) => {
    const leaves = ({ id }: Entry) => fromOthers.some((other) => other.setId === setId && other.entryId === id);
    const entries = findById(project.sets, setId)?.entries.filter((entry) => !leaves(entry)) ?? [];
    return spawned.has(animationId) && effectIdsIn(animationsOf(project, { entries })).has(animationId);
  };
  unlist(
    project,
    fromOthers.filter((listing) => !isStillSpawned(listing)),
  );
}

function byHome(listings: readonly Listing[]): Map<string | undefined, Listing[]> {
  const homes = new Map(listings.map(({ setId }) => [setId, [] as Listing[]]));
  for (const listing of listings) homes.get(listing.setId)?.push(listing);
  return homes;
}
