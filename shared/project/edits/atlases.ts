/** Edits of the atlases that sets and skins share. */
import { atlasOf, type MemberId, type PackingSettings, packingOf } from '../atlases.ts';
import { newId } from '../ids.ts';
import { checkedName, uniqueName } from '../names.ts';
import { findById, getById } from '../queries.ts';
import { removeReferences } from '../references.ts';
import { atlasSchema, type Project } from '../schema.ts';
import { checked } from './checks.ts';
import { removeWhere } from './lists.ts';

function checkedAtlasName({ atlases }: Project, typed: string, ownId?: string): string {
  const taken = atlases.filter(({ id }) => id !== ownId).map(({ name }) => name);
  return checkedName(typed, taken, (name) => `There is already an atlas named "${name}".`);
}

/** Adds an atlas that nothing is on yet, with the page settings of `like`. Returns its id. */
export function addAtlas(project: Project, typed: string, like?: PackingSettings): string {
  const id = newId();
  project.atlases.push(atlasSchema.parse({ id, name: checkedAtlasName(project, typed), ...(like && packingOf(like)) }));
  return id;
}

export function renameAtlas(project: Project, atlasId: string, typed: string): void {
  getById(project.atlases, atlasId).name = checkedAtlasName(project, typed, atlasId);
}

/** All that was on it goes back to pages of its own. */
export function deleteAtlas(project: Project, atlasId: string): void {
  setMembers(project, atlasId, []);
  removeWhere(project.atlases, ({ id }) => id === atlasId);
  removeReferences(project, 'atlas', (id) => id === atlasId);
}

/** Puts sets, with all their skins, and single skins on an atlas. With none, they get pages of their own. */
export function putOnAtlas(project: Project, members: readonly MemberId[], atlasId: string | undefined): void {
  const id = atlasId && getById(project.atlases, atlasId).id;
  for (const { setId, skinId } of members) {
    const set = getById(project.sets, setId);
    if (skinId === undefined && id) set.atlas = id;
    else if (skinId === undefined) delete set.atlas;
    for (const skin of skinId === undefined ? set.skins : [getById(set.skins, skinId)]) {
      if (id === set.atlas) delete skin.atlas;
      else skin.atlas = id ?? null;
    }
  }
}

/** Makes exactly these sets and skins the atlas's members. Here a set does not bring its skins. */
export function setMembers(project: Project, atlasId: string, members: readonly MemberId[]): void {
  for (const set of project.sets) {
    const wanted = [undefined, ...set.skins].map((skin) => {
      const isListed = members.some(({ setId, skinId }) => setId === set.id && skinId === skin?.id);
      const present = atlasOf(project, { set, skin })?.id;
      const elsewhere = present === atlasId ? undefined : present;
      return { skinId: skin?.id, id: isListed ? atlasId : elsewhere };
    });
    for (const { skinId, id } of wanted) putOnAtlas(project, [{ setId: set.id, skinId }], id);
  }
}

/** Puts a set and its skins on a new atlas with its name and page settings, unless it is on one. Returns the atlas's id. */
export function shareSetPages(project: Project, setId: string): string {
  const set = getById(project.sets, setId);
  const present = findById(project.atlases, set.atlas);
  if (present) return present.id;
  const taken = project.atlases.map(({ name }) => name);
  const atlasId = addAtlas(project, uniqueName(set.name, taken), set.bake);
  set.atlas = atlasId;
  return atlasId;
}

export function setAtlasSetting<Name extends keyof PackingSettings>(
  atlas: PackingSettings,
  name: Name,
  value: PackingSettings[Name],
): void {
  atlas[name] = checked('It', atlasSchema.shape[name], value) as PackingSettings[Name];
}
