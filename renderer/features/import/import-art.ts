/** Brings dropped or chosen art into the open project. */

import { create } from 'zustand';
import { Cancelled } from '../../../shared/base/errors.ts';
import { basename } from '../../../shared/base/path.ts';
import { addAnimatedArt } from '../../../shared/import/add-art.ts';
import { type ImportNote, type ImportOne, importBatch, nameOfSource } from '../../../shared/import/batch.ts';
import type { ArtLink } from '../../../shared/import/load-source.ts';
import { describeSlicing } from '../../../shared/import/sheet.ts';
import { addSet } from '../../../shared/project/edits/sets.ts';
import { addSource, relinkSource } from '../../../shared/project/edits/sources.ts';
import { filesOf } from '../../../shared/project/queries.ts';
import type { Project, Source } from '../../../shared/project/schema.ts';
import { applySlicing } from '../../../shared/slice/sprites/apply-slicing.ts';
import { loadArt } from '../../core/art/art.ts';
import { edit, editor, type Recipe, select } from '../../core/document/editor.ts';
import { host } from '../../core/host/host.ts';
import { switchMode } from '../../core/modes/switch-mode.ts';
import { setView } from '../../core/view/view.ts';
import { artFiles, pixels } from '../../core/worker/client.ts';
import { asJob } from '../../core/worker/jobs.ts';
import { notify } from '../../ui/notices.ts';
import { ask } from '../../ui/questions.ts';
import { offerUnusedClips, relinkIfLost, startSlicing } from '../sheet/index.ts';
import { SkinOffer } from '../skins/index.ts';

/** What the last import dropped, changed or refused, until the artist has read it. */
export const useImportNotes = create<{ notes: ImportNote[] }>(() => ({ notes: [] }));

/** Each source is one undo step. A single sheet opens for slicing; sheets in a batch use the best detected slicing. */
export async function importArt(paths: string[]): Promise<void> {
  const { generation } = editor();
  const found = await asJob('Looking for art', () => host.surveyArt({ paths }));
  switchMode('edit');
  setView({ showsOverview: false });
  const isAlone = found.filter(({ kind }) => kind !== 'other').length === 1;
  let needsSlicing = false;
  let skins: SkinOffer | undefined = new SkinOffer();

  const importOne: ImportOne = async (link) => {
    const linked = linkedSource(link);
    const isRelinked =
      linked !== undefined && link.sequence.length > 0 && filesOf(linked).join() !== filesOf(link).join();
    const { images, animated, files, notices } = await loadArt(isRelinked ? { ...linked, ...link } : (linked ?? link));
    const lost = linked ? undefined : await relinkIfLost(link, images);
    if (lost)
      return { files, notices: [`It has the drawings of the lost ${basename(lost.path)}, and takes its place.`] };
    if (!linked && (await skins?.holdsBack(link, images))) return { files, notices: [] };
    const size: [number, number] = [images[0].width, images[0].height];
    const file = basename(link.path);
    const add = (recipe: (project: Project, setId: string) => ReturnType<Recipe>) => {
      if (editor().generation !== generation) throw new Cancelled('Another project has been opened.');
      edit(`import ${file}`, (project) =>
        recipe(project, editor().selection.setId ?? addSet(project, nameOfSource(link))),
      );
    };
    needsSlicing = isAlone && !animated;

    if (linked) {
      if (isRelinked) add((project) => relinkSource(project, linked.id, link));
      select({ sourceId: linked.id });
      const isHandled = needsSlicing || isRelinked || (await offerUnusedClips(linked));
      return { files, notices: isHandled ? [] : ['It is in the project already.'] };
    }
    if (animated) {
      const cutouts = await pixels.describeImages(link);
      const all = [...notices];
      add((project, setId) => {
        const sourceId = addSource(project, link, size);
        const added = addAnimatedArt(project, setId, sourceId, animated, cutouts, { fallbackName: nameOfSource(link) });
        all.push(...added.notices);
        return { sourceId, animationId: added.animationIds[0] };
      });
      return { files, notices: all };
    }
    if (isAlone) add((project) => ({ sourceId: addSource(project, link, size) }));
    else {
      const { keyed, slicing, cutouts } = await sliceByProposal(link);
      add((project) => {
        const sourceId = addSource(project, keyed, size);
        applySlicing(project, sourceId, { size, slicing, cutouts });
        return { sourceId };
      });
      const key = keyed.key ? `, with ${keyed.key.color} made transparent` : '';
      return { files, notices: [...notices, `It was sliced as ${describeSlicing(slicing)}${key}.`] };
    }
    return { files, notices };
  };
  const notes = await importBatch(found, importOne, askIfSheets, artFiles);
  const notSkins = await skins.settle();
  skins = undefined;
  for (const link of notSkins) {
    const own = found.filter(({ path }) => filesOf(link).includes(path));
    notes.push(...(await importBatch(own, importOne, () => false, artFiles)));
  }

  const [note, ...moreNotes] = notes;
  if (!note || moreNotes.length > 0) useImportNotes.setState({ notes });
  else if (note.isProblem) notify(note.text, 'error');
  else notify(`${note.file}: ${note.text}`);
  if (needsSlicing) await startSlicing();
}

/** A sequence counts as already linked if it shares any file with a source, so dropping it again updates its frames. */
function linkedSource(link: ArtLink): Source | undefined {
  const files = new Set(filesOf(link));
  const sharesAFile = (source: Source) => source.sequence.length > 0 && filesOf(source).some((path) => files.has(path));
  return editor().project.sources.find(
    (source) => source.path === link.path || (files.size > 1 && sharesAFile(source)),
  );
}

/** A picture with fewer cells than this may be one drawing in several pieces. */
const LEAST_SHEET_CELLS = 4;

/** Packs often number colour variants like frames. So if the first picture looks like a grid, ask the artist. */
async function askIfSheets(sequence: ArtLink): Promise<boolean> {
  if (linkedSource(sequence)) return false;
  // If the picture cannot be read, importing it reports that.
  const first = await sliceByProposal({ ...sequence, sequence: [] }).catch(() => undefined);
  if (!first || first.slicing.by === 'islands' || first.cutouts.length < LEAST_SHEET_CELLS) return false;
  const count = filesOf(sequence).length;
  const answer = await ask(
    `Are these ${count} pictures frames, or sheets?`,
    `They are numbered like frames, but ${basename(sequence.path)} looks like a sheet of ${first.cutouts.length} sprites.`,
    [
      { label: 'One animation', value: 'frames' },
      { label: 'Separate sheets', value: 'sheets', look: 'primary' },
    ],
  );
  if (!answer) throw new Cancelled();
  return answer === 'sheets';
}

function sliceByProposal(link: ArtLink) {
  const file = basename(link.path);
  return asJob(`Slicing ${file}`, async () => {
    const {
      key,
      proposals: [slicing],
    } = await pixels.detect(link, file);
    const keyed = { ...link, key, slicing };
    return { keyed, slicing, cutouts: await pixels.describe(keyed, (await pixels.cut(keyed, slicing)).cells) };
  });
}
