/** Asks for files, and makes skins of them or gives them to one. */

import { sheetOf } from '../../../shared/bake/skins/add-skins.ts';
import { type Candidate, namesakesOf } from '../../../shared/bake/skins/candidates.ts';
import { Cancelled, UserError } from '../../../shared/base/errors.ts';
import { basename } from '../../../shared/base/path.ts';
import { plural } from '../../../shared/base/wording.ts';
import type { ArtLink } from '../../../shared/import/load-source.ts';
import { setSkinSheet } from '../../../shared/project/edits/skins.ts';
import { findById, getById, sourcesOf } from '../../../shared/project/queries.ts';
import { loadArt } from '../../core/art/art.ts';
import { currentSet, editor } from '../../core/document/editor.ts';
import { editSet } from '../../core/document/set-edits.ts';
import { host } from '../../core/host/host.ts';
import { pixels, updateFor } from '../../core/worker/client.ts';
import { notifyProblems } from '../../ui/notices.ts';
import { chooseFilesAs, takeChosen } from '../drop-roles/index.ts';
import { SKIN_ROLE } from './role.ts';

export const chooseNewSkins = () => chooseFilesAs(SKIN_ROLE, 'Add skins');

/** Asks for files, and gives them to the skin `skinId`. With `sourceId`, it asks where that sheet of the skin is. */
export async function chooseSkinFiles(skinId: string, sourceId?: string): Promise<void> {
  const set = currentSet();
  const skin = findById(set?.skins ?? [], skinId);
  if (!set || !skin) return;
  const lost = skin.sheets.find(({ source }) => source === sourceId);
  const near = (lost ?? skin.sheets[0] ?? sourcesOf(editor().project, set)[0])?.path;
  const title = lost ? `Locate ${basename(lost.path)}` : `Choose files for the skin ${skin.name}`;
  const paths = await host.pickFiles('art', { title, near });

  const chosen = new Map<string, Candidate>();
  const take = async (link: ArtLink) => {
    const { project } = editor();
    const [file, sources] = [basename(link.path), sourcesOf(project, set)];
    if (sources.some(({ path }) => path === link.path))
      throw new UserError(`${file} is the set's own art; choose a repainted copy of it.`);
    const { files } = await loadArt(link);
    const isLost = lost && paths.length === 1 && namesakesOf(link, sources).length === 0;
    const ids = sources.map(({ id }) => id);
    const best = await pixels.matchSheet(updateFor(project), set.id, link, ids, isLost ? lost.source : undefined);
    if (best.misfit) throw new UserError(best.misfit);
    const rival = chosen.get(best.sheet.source)?.sheet.path;
    if (rival) throw new UserError(`${file} replaces the same sheet as ${basename(rival)}; add it as another skin.`);
    chosen.set(best.sheet.source, best);
    return files;
  };
  const problems = await takeChosen(paths, take);
  const files = [...chosen.values()];
  if (currentSet()?.id !== set.id) throw new Cancelled();
  if (files.length > 0) {
    editSet('relink skin', ({ skins }) => {
      for (const sheet of files.map(sheetOf)) {
        // A file that has only moved keeps its layers and maps, and is still held to the order that its drawings had.
        const { drawings = sheet.drawings, ...old } = skin.sheets.find(({ source }) => source === sheet.source) ?? {};
        setSkinSheet(getById(skins, skinId), { ...old, key: undefined, leftOut: undefined, ...sheet, drawings });
      }
      return { skinId };
    });
  }
  notifyProblems(`${plural(problems.length, 'file')} could not be used for a skin.`, problems);
}
