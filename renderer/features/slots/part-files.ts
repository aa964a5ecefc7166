/** Changing the files of the chosen part. */

import { UserError } from '../../../shared/base/errors.ts';
import { plural } from '../../../shared/base/wording.ts';
import { setPartSheet } from '../../../shared/project/edits/slots.ts';
import type { PartSheet } from '../../../shared/project/parts.ts';
import { getById, partsOf } from '../../../shared/project/queries.ts';
import { loadArt } from '../../core/art/art.ts';
import { currentPart, currentSet, edit } from '../../core/document/editor.ts';
import { host } from '../../core/host/host.ts';
import { notifyProblems } from '../../ui/notices.ts';
import { takeChosen } from '../drop-roles/index.ts';
import { proposeFile } from './placing.ts';

export function setSheets(label: string, setId: string, partId: string, sheets: PartSheet[]): void {
  edit(label, ({ sets }) => {
    for (const sheet of sheets) setPartSheet(getById(partsOf(getById(sets, setId)), partId), sheet);
  });
}

/** Asks for files. Each replaces the part's file for the sheet that it fits, or is added if the part has none for that. */
export async function choosePartFiles(): Promise<void> {
  const [set, part] = [currentSet(), currentPart()];
  if (!set || !part) return;
  const paths = await host.pickFiles('art', {
    title: `Choose files for the part ${part.name}`,
    near: part.sheets[0]?.path,
  });
  const sheets: PartSheet[] = [];
  const problems = await takeChosen(paths, async (link) => {
    const { path, sequence, leftOut } = link;
    const { files } = await loadArt(link);
    const { choices, misfit } = await proposeFile(set, { path, sequence, ...(leftOut && { leftOut }) });
    if (misfit) throw new UserError(misfit);
    // A file for cells that the artist has placed takes their place, and a file keeps its maps.
    const oldFor = ({ source }: PartSheet) => part.sheets.find((each) => each.source === source);
    const placeOf = (sheet?: PartSheet) => sheet?.cells && JSON.stringify({ ...sheet.cells, offset: undefined });
    const placed = choices.find(({ sheet }) => sheet.cells && placeOf(sheet) === placeOf(oldFor(sheet)));
    const { sheet } = placed ?? choices[0];
    const { cells, maps } = oldFor(sheet) ?? {};
    sheets.push({ ...sheet, ...(maps && { maps }), ...(placed && { cells, drawings: undefined }) });
    return files;
  });
  if (sheets.length > 0) setSheets('relink part', set.id, part.id, sheets);
  notifyProblems(`${plural(problems.length, 'file')} could not be used for ${part.name}.`, problems);
}
