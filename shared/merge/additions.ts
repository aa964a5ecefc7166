/**
 * Makes the ids of what two branches added comparable. Both may have added the same thing under different ids, as when
 * each followed one change of the art; and with the counters of format 1, different things under the same id.
 */
import { isEqual } from '../base/equality.ts';
import { changeIds, isCounter, newId } from '../project/ids.ts';
import { isMadeUp } from '../project/name-clashes.ts';
import { findById, spriteIdsIn, spritesById } from '../project/queries.ts';
import type { Animation, Project } from '../project/schema.ts';
import type { Versions } from './versions.ts';

type Item = { id: string };

/** The ids that their additions should take. `identify` gives what makes two of them the same thing, if anything does. */
function idChanges<Added extends Item>(
  { base, ours, theirs }: Versions<readonly Added[]>,
  identify: (item: Added) => unknown,
): Map<string, string> {
  const old = new Set(base.map(({ id }) => id));
  const theirIds = new Set(theirs.map(({ id }) => id));
  const ourAdditions = new Map(ours.filter(({ id }) => !old.has(id)).map((item) => [item.id, item]));
  // A random id that both sides have came from one commit, as after a cherry-pick.
  const isShared = (id: string) => ourAdditions.has(id) && theirIds.has(id) && !isCounter(id);
  // Additions that are alike, as two showings of one frame of a file are, pair up in order.
  const byIdentity = new Map<string | undefined, string[]>();
  for (const [id, item] of ourAdditions) {
    const identity = JSON.stringify(identify(item));
    if (!isShared(id) && !byIdentity.get(identity)?.push(id)) byIdentity.set(identity, [id]);
  }
  byIdentity.delete(undefined);

  const changes = new Map<string, string>();
  for (const item of theirs) {
    if (old.has(item.id) || isShared(item.id)) continue;
    const identity = JSON.stringify(identify(item));
    const twin = byIdentity.get(identity)?.shift();
    const rival = ourAdditions.get(item.id);
    if (twin) changes.set(item.id, twin);
    else if (rival && (identity !== undefined || !isEqual(rival, item))) changes.set(item.id, newId());
  }
  return changes;
}

/** Changes their project, so that an addition has the id of one of ours exactly if it is the same thing. */
export function alignAdditions(versions: Versions<Project>): void {
  const { base, theirs } = versions;
  const each = <Value>(pick: (project: Project) => Value[] | undefined): Versions<Value[]> => ({
    base: pick(base) ?? [],
    ours: pick(versions.ours) ?? [],
    theirs: pick(theirs) ?? [],
  });
  function align<Added extends Item>(
    pick: (project: Project) => Added[] | undefined,
    identify: (item: Added) => unknown,
    references?: Parameters<typeof changeIds>[3],
  ): void {
    const lists = each(pick);
    changeIds(theirs, lists.theirs, idChanges(lists, identify), references);
  }

  // Each kind is identified by the ids of the kinds before it.
  align(
    ({ sources }) => sources,
    ({ path }) => path,
    { kind: 'source' },
  );
  const allSources = Object.values(each(({ sources }) => sources)).flat();
  const sourceOf = new Map(allSources.flatMap(({ id, sprites }) => sprites.map((sprite) => [sprite, id])));
  align(
    ({ sources }) => sources.flatMap(({ sprites }) => sprites),
    (sprite) => [sourceOf.get(sprite), sprite.image, sprite.x, sprite.y, sprite.width, sprite.height, sprite.hash],
    { kind: 'sprite' },
  );
  // Both sides get the same animations from a sheet that both link, and nothing else marks those as the same.
  const oldSprites = spritesById(base);
  const newArtIn = (animation: Animation) => {
    const shown = [...spriteIdsIn([animation])];
    return shown.length > 0 && !shown.some(oldSprites.has) ? [animation.name, shown] : undefined;
  };
  align(
    ({ animations }) => animations,
    (animation) => {
      const { origin } = animation;
      return origin ? [origin.source, origin.clip, origin.frames] : newArtIn(animation);
    },
    { kind: 'animation' },
  );
  for (const { id } of theirs.animations) {
    const isNew = !findById(base.animations, id);
    align(
      ({ animations }) => findById(animations, id)?.frames,
      ({ origin, poses }) => (origin ? [origin.source, origin.index] : isNew ? [poses[0].sprite] : undefined),
    );
  }
  align(
    ({ atlases }) => atlases,
    ({ name }) => name,
    { kind: 'atlas' },
  );
  align(
    ({ sets }) => sets,
    ({ name }) => (isMadeUp(name) ? undefined : name),
  );
  for (const set of theirs.sets) {
    align(
      ({ sets }) => findById(sets, set.id)?.entries,
      ({ animation, name }) => [animation, name],
      { kind: 'entry', set },
    );
    const slotsIn = ({ sets }: Project) => findById(sets, set.id)?.slots;
    align(slotsIn, ({ name }) => name, { kind: 'slot', set });
    for (const slot of set.slots) {
      align(
        (project) => findById(slotsIn(project) ?? [], slot.id)?.parts,
        ({ sheets, hung }) => [sheets.map(({ source, path, onlyLayers }) => [source, path, onlyLayers]), hung],
        { kind: 'part', set },
      );
    }
    align(
      ({ sets }) => findById(sets, set.id)?.skins,
      ({ sheets, colors, outfit }) => [
        sheets.map(({ source, path, layers, onlyLayers }) => [source, path, layers, onlyLayers]),
        colors,
        outfit,
      ],
    );
  }
}
