/** Gathers files into skins, and adds those to a set. */

import { Cancelled } from '../../../shared/base/errors.ts';
import type { ArtLink } from '../../../shared/import/load-source.ts';
import { addSkin, setSkinSheet, suggestSkinName } from '../../../shared/project/edits/skins.ts';
import { filesOf, getById } from '../../../shared/project/queries.ts';
import type { AnimationSet, Skin } from '../../../shared/project/schema.ts';
import { sheetFor } from '../../../shared/project/skins.ts';
import { currentSet, edit } from '../../core/document/editor.ts';
import type { Candidate } from './candidates.ts';

export interface PlannedSkin {
  name: string;
  /** The skin that the files join. Undefined for a new one. */
  skin?: Skin;
  /** At most one for each source. */
  files: Candidate[];
}

export const skinWith = (set: AnimationSet, { path }: ArtLink) =>
  set.skins.find(({ sheets }) => sheets.some((sheet) => filesOf(sheet).includes(path)));

export const nameFor = ({ sheet, source }: Candidate) => suggestSkinName(sheet.path, source.path);

/** Files that suggest one name make one skin, or join the skin of that name if it has nothing for their sources. */
export function planByName(set: AnimationSet, candidates: Candidate[]): PlannedSkin[] {
  const plans: PlannedSkin[] = [];
  for (const file of candidates) {
    const name = nameFor(file);
    const skin = set.skins.find((each) => each.name === name && !sheetFor(file.source, each));
    const hasRoom = ({ files }: PlannedSkin) => files.every(({ source }) => source !== file.source);
    const plan = plans.find((each) => each.name === name && each.skin === skin && hasRoom(each));
    if (plan) plan.files.push(file);
    else plans.push({ name, skin, files: [file] });
  }
  return plans;
}

export const hasFit = ({ files }: PlannedSkin) => files.some(({ misfit }) => !misfit);

/**
 * Adds the files in one step, and shows the last skin. Files that do not fit are linked too, and stop a bake until they
 * are mended. Without them the skin would show the set's own art in some animations.
 */
export function applyPlans(set: AnimationSet, plans: PlannedSkin[]): void {
  if (currentSet()?.id !== set.id) throw new Cancelled();
  edit(plans.every(({ skin }) => skin) ? 'relink skin' : 'add skin', (project) => {
    const draft = getById(project.sets, set.id);
    const ids = plans.map(({ name, skin, files }) => {
      // A file that has only moved is still held to the order that its drawings had.
      const sheets = files.map(({ source, sheet, misfit, drawings }) => {
        const old = sheetFor(source, skin);
        return { ...sheet, drawings: old?.drawings ?? (misfit ? undefined : drawings), unconfirmed: old?.unconfirmed };
      });
      const id = skin?.id ?? addSkin(draft, name, sheets[0]);
      for (const sheet of sheets) setSkinSheet(getById(draft.skins, id), sheet);
      return id;
    });
    return { skinId: ids.at(-1) };
  });
}
