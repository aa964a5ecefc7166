/** Makes and changes a shared atlas: its name, and what is on it. */

import { create } from 'zustand';
import { pageNameClashes } from '../../../shared/bake/file-names.ts';
import { UserError } from '../../../shared/base/errors.ts';
import { atlasOf, type MemberId, membersOf, type SetOrSkin, withSkins } from '../../../shared/project/atlases.ts';
import { addAtlas, deleteAtlas, renameAtlas, setMembers } from '../../../shared/project/edits/atlases.ts';
import { uniqueName } from '../../../shared/project/names.ts';
import { stemOf } from '../../../shared/project/paths.ts';
import { findById, getById } from '../../../shared/project/queries.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { edit, editor } from '../../core/document/editor.ts';
import { setView, view } from '../../core/view/view.ts';
import { selectedMembers } from '../library/index.ts';

export interface AtlasDraft {
  /** Undefined for a new atlas. */
  atlasId?: string;
  name: string;
  members: MemberId[];
}

export const useAtlasDraft = create<AtlasDraft>(() => ({ name: '', members: [] }));

export const idOfMember = ({ set, skin }: SetOrSkin): MemberId => ({ setId: set.id, skinId: skin?.id });

function openDraft(draft: AtlasDraft): void {
  useAtlasDraft.setState(draft, true);
  setView({ dialog: 'atlas' });
}

/** Proposes what is selected in the library, or else all that is on no atlas yet. */
export function startSharing(): void {
  const { project, selection, path } = editor();
  const selected = view().mode === 'edit' ? selectedMembers() : [];
  const isProposed = (member: SetOrSkin) =>
    selected.length > 0
      ? selected.some(({ setId, skinId }) => setId === member.set.id && (!skinId || skinId === member.skin?.id))
      : member.set.id === selection.setId || !atlasOf(project, member);
  const members = withSkins(project.sets).filter(isProposed);
  const isOneSet = members.every(({ set }) => set === members[0].set);
  const left = project.sets.filter((set) => !members.some((member) => member.set === set && !member.skin));
  const taken = [...project.atlases, ...left].map(({ name }) => name);
  const wanted = isOneSet ? members[0].set.name : stemOf(path ?? 'atlas');
  openDraft({ name: uniqueName(wanted, taken), members: members.map(idOfMember) });
}

export function startChanging(atlasId: string): void {
  const { project } = editor();
  const { name } = getById(project.atlases, atlasId);
  openDraft({ atlasId, name, members: membersOf(project, atlasId).map(idOfMember) });
}

/** A new atlas takes the page settings of its first set. Throws if the result could not be baked for its name. */
export function applyDraft(project: Project, { atlasId, name, members }: AtlasDraft): void {
  const known = new Set(pageNameClashes(project).map(({ fault }) => fault));
  if (atlasId) renameAtlas(project, atlasId, name);
  setMembers(project, atlasId ?? addAtlas(project, name, findById(project.sets, members[0]?.setId)?.bake), members);
  const clash = pageNameClashes(project).find(({ fault }) => !known.has(fault));
  if (clash) throw new UserError(clash.fault);
}

export function commitDraft(draft = useAtlasDraft.getState()): void {
  edit(draft.atlasId ? 'change atlas' : 'add atlas', (project) => applyDraft(project, draft));
}

export const removeAtlas = (atlasId: string) => edit('remove atlas', (project) => deleteAtlas(project, atlasId));
