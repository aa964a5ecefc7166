/** Brings dropped or chosen art into the open project. */
import { basename } from 'pathe';
import { create } from 'zustand';
import { addAnimatedArt } from '../../shared/import/add-art.ts';
import { type ImportNote, importBatch, nameOfSource } from '../../shared/import/batch.ts';
import type { ArtLink } from '../../shared/import/load-source.ts';
import { describeSlicing } from '../../shared/import/sheet.ts';
import { addSet } from '../../shared/project/edits/sets.ts';
import { addSource, relocateSource } from '../../shared/project/edits/sources.ts';
import { filesOf } from '../../shared/project/queries.ts';
import type { Project, Source } from '../../shared/project/schema.ts';
import { applySlicing } from '../../shared/slice/sprites.ts';
import { host } from '../host/host.ts';
import { startSlicing } from '../slicing/slicing.ts';
import { loadArt } from '../state/art.ts';
import { currentSource, edit, editor, type Recipe, select } from '../state/editor.ts';
import { Cancelled, notify } from '../state/notices.ts';
import { asJob, pixels } from '../worker/client.ts';

/** What the last import dropped, changed or refused, until the artist has read it. */
export const useImportNotes = create<{ notes: ImportNote[] }>(() => ({ notes: [] }));

/** Each source is one undo step. A lone sheet opens for slicing; sheets among other files take the best proposal. */
export async function importArt(paths: string[]): Promise<void> {
  const { generation } = editor();
  const found = await asJob('Looking for art', () => host.surveyArt({ paths }));
  const isAlone = found.filter(({ kind }) => kind !== 'other').length === 1;
  let needsSlicing = false;

  const notes = await importBatch(found, async (link) => {
    const linked = editor().project.sources.find(({ path }) => path === link.path);
    const { images, animated, files, notices } = await loadArt(linked ?? link);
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
      select({ sourceId: linked.id });
      return { files, notices: needsSlicing ? [] : ['It is in the project already.'] };
    }
    if (animated) {
      const cutouts = await pixels.describeImages(link);
      add((project, setId) => {
        const sourceId = addSource(project, link, size);
        return {
          sourceId,
          animationId: addAnimatedArt(project, setId, sourceId, animated, cutouts, {
            fallbackName: nameOfSource(link),
          })[0],
        };
      });
    } else if (isAlone) add((project) => ({ sourceId: addSource(project, link, size) }));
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
  });

  if (notes.length === 1 && notes[0].isProblem) notify(notes[0].text, 'error');
  else useImportNotes.setState({ notes });
  if (needsSlicing) await startSlicing();
}

function sliceByProposal(link: ArtLink) {
  const file = basename(link.path);
  return asJob(`Slicing ${file}`, async () => {
    const {
      key,
      proposals: [slicing],
    } = await pixels.detect(link, file);
    const keyed = { ...link, key };
    return { keyed, slicing, cutouts: await pixels.describe(keyed, (await pixels.cut(keyed, slicing)).cells) };
  });
}

/** Asks where the current source's file is now. For a sequence, that is its folder. */
export async function relocate(): Promise<void> {
  const source = currentSource() as Source;
  const isSequence = source.sequence.length > 0;
  const [chosen] = await host.pickFiles(isSequence ? 'folder' : 'art');
  if (!chosen) return;
  await host.surveyArt({ paths: [chosen] });
  const [path, ...sequence] = isSequence ? filesOf(source).map((file) => `${chosen}/${basename(file)}`) : [chosen];
  await loadArt({ ...source, path, sequence });
  edit(`relocate ${basename(source.path)}`, (project) => relocateSource(project, source.id, path));
}
