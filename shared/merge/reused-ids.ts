/**
 * Format 1 gave a deleted record's counter to the next one made. A branch that did so must not seem to have edited the
 * old record, or the other branch's changes to that would land on the new one.
 */
import { changeIds, isCounter, newId } from '../project/ids.ts';
import { findById, spriteIdsIn } from '../project/queries.ts';
import type { Animation, Project } from '../project/schema.ts';
import type { Versions } from './versions.ts';

function isAnotherAnimation(old: Animation, now: Animation): boolean {
  if (old.name === now.name || !now.frames.every(({ id }) => isCounter(id))) return false;
  const shown = spriteIdsIn([old]);
  return shown.size > 0 && ![...spriteIdsIn([now])].some((id) => shown.has(id));
}

/** Gives a record whose counter a branch gave away a new id, in the versions that still have that record. */
export function separateReusedIds(versions: Versions<Project>): void {
  function separate<Item extends { id: string }>(
    pick: (project: Project) => Item[] | undefined,
    isAnother: (old: Item, now: Item) => boolean,
    references: (project: Project) => Parameters<typeof changeIds>[3],
  ): void {
    for (const old of pick(versions.base)?.filter(({ id }) => isCounter(id)) ?? []) {
      const keepers = Object.values(versions).filter((project) => {
        const now = findById(pick(project) ?? [], old.id);
        return !now || !isAnother(old, now);
      });
      if (keepers.length === Object.keys(versions).length) continue;
      const changes = new Map([[old.id, newId()]]);
      for (const project of keepers) changeIds(project, pick(project) ?? [], changes, references(project));
    }
  }

  separate(
    ({ animations }) => animations,
    isAnotherAnimation,
    () => ({ kind: 'animation' }),
  );
  for (const { id } of versions.base.sets) {
    separate(
      ({ sets }) => findById(sets, id)?.entries,
      (old, now) => old.animation !== now.animation,
      ({ sets }) => findById(sets, id) && { kind: 'entry', set: findById(sets, id) },
    );
  }
}
