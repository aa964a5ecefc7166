import { atlasOf, type MemberId } from '../../../shared/project/atlases.ts';
import { putOnAtlas } from '../../../shared/project/edits/atlases.ts';
import { findById, getById } from '../../../shared/project/queries.ts';
import { entriesOf, type MenuLayout } from '../../core/actions/menus.tsx';
import { edit, editor } from '../../core/document/editor.ts';
import { selectedRows } from './tree/selected-rows.ts';

/** The sets or the skins that are selected. */
export function selectedMembers(): MemberId[] {
  return selectedRows().rows.flatMap((row) => {
    if (row.kind === 'set') return { setId: row.setId };
    return row.kind === 'skin' ? { setId: row.setId, skinId: row.skinId } : [];
  });
}

/** Where these sets and skins can have their pages. */
export function atlasChoices(members: MemberId[]): MenuLayout {
  const { project } = editor();
  const present = members.map(({ setId, skinId }) => {
    const set = getById(project.sets, setId);
    return atlasOf(project, { set, skin: findById(set.skins, skinId) })?.id;
  });
  const choice = (label: string, atlasId?: string) => ({
    id: `atlas:${atlasId}`,
    label,
    checked: present.every((id) => id === atlasId),
    run: () => edit(atlasId ? 'put on atlas' : 'take off atlas', (draft) => putOnAtlas(draft, members, atlasId)),
  });
  return [choice('Own pages'), ...project.atlases.map(({ id, name }) => choice(name, id)), '-', 'atlas.new'];
}

/** It is one command until the project has an atlas. */
export function atlasMenu(): MenuLayout {
  if (editor().project.atlases.length === 0) return ['atlas.new'];
  return [{ label: 'Atlas', entries: entriesOf(atlasChoices(selectedMembers())) }];
}
