/** Relinks a source whose files have moved or been renamed. */

import { Cancelled, UserError } from '../../../../shared/base/errors.ts';
import { basename } from '../../../../shared/base/path.ts';
import { plural } from '../../../../shared/base/wording.ts';
import { isDescriptionPath, isUnityMetaPath } from '../../../../shared/import/art-kind.ts';
import { absorbSource, relinkSource } from '../../../../shared/project/edits/sources.ts';
import { getById, spriteIdsIn } from '../../../../shared/project/queries.ts';
import type { Source } from '../../../../shared/project/schema.ts';
import type { LinkedFiles } from '../../../../shared/project/sequences.ts';
import { artOf, loadArt } from '../../../core/art/art.ts';
import { edit, editor } from '../../../core/document/editor.ts';
import { host } from '../../../core/host/host.ts';
import { pixels } from '../../../core/worker/client.ts';
import { asJob } from '../../../core/worker/jobs.ts';
import { ask } from '../../../ui/questions.ts';
import { findFrames } from './find-frames.ts';

/** Counts a source's drawings, and those of them that its files hold pixel for pixel. */
async function recognise(source: Source) {
  const drawn = source.sprites.filter(({ retired, ink }) => !retired && ink[2] > 0);
  const compare = () => pixels.compare(source, {});
  const revision = drawn.length > 0 ? await asJob(`Comparing ${basename(source.path)}`, compare) : undefined;
  const hashes = new Set((revision?.cutouts ?? drawn).map(({ hash }) => hash));
  const found = drawn.filter(({ hash }) => hashes.has(hash)).length;
  return { count: drawn.length, found, isRearranged: revision?.needsReview };
}

/**
 * Links `source` as `moved`, asking first if that looks like other art. `file` is what the artist chose, and
 * `generation` is the document's when they were asked.
 */
async function relink(source: Source, moved: Source, file: string, generation: number): Promise<void> {
  await loadArt(moved);
  const { count, found, isRearranged } = await recognise(moved);
  if (2 * found < count) {
    const answer = await ask(
      `Is ${file} the same art?`,
      `It has ${found > 0 ? `only ${found}` : 'none'} of the ${plural(count, 'drawing')} that ${basename(source.path)} had. Link it only if it is a repainted version.`,
      [{ label: 'Link it', value: 'link' }],
    );
    if (!answer) return;
  }
  if (editor().generation !== generation) throw new Cancelled();
  edit(`locate ${basename(source.path)}`, (project) => {
    // The renamed file may have been imported as a sheet of its own. Its frames can move over only if both agree.
    const twin = project.sources.find(({ id, path }) => id !== source.id && path === moved.path);
    const shown = spriteIdsIn(project.animations);
    const isInUse = twin?.sprites.some(({ id }) => shown.has(id));
    if (twin && !(isInUse && (isRearranged || found < count))) absorbSource(project, source.id, twin.id);
    relinkSource(project, source.id, moved);
    getById(project.sources, source.id).pages = moved.pages;
    return { sourceId: source.id };
  });
}

async function locateFile(source: Source, generation: number, located = source): Promise<void> {
  const isAtlas = isDescriptionPath(source.path);
  const page = isAtlas ? await pixels.lostPage(located) : undefined;
  const title =
    page === '' ? `Locate the picture of ${basename(source.path)}` : `Locate ${basename(page ?? source.path)}`;
  const [path] = await host.pickFiles('art', { title, near: source.path });
  if (!path) return;
  // A Unity `.meta` is found by choosing it or its picture.
  const description = (await host.surveyArt({ paths: [path] })).find(({ kind }) => kind === 'description');
  const isMeant = description && (!description.gives || isUnityMetaPath(source.path));
  const chosen = isAtlas ? isMeant && description.path : path;
  if (chosen) return relink(source, { ...located, path: chosen }, basename(chosen), generation);
  if (page === undefined) {
    throw new UserError(`${basename(source.path)} describes an atlas; choose that file, and not its picture.`);
  }
  const pages = [...(located.pages ?? []).filter(({ name }) => name !== page), { name: page, path }];
  const moved = { ...located, pages };
  const next = await pixels.lostPage(moved);
  if (next !== undefined && next !== page) return locateFile(source, generation, moved);
  return relink(source, moved, basename(path), generation);
}

/** Asks where a source's file is. For a sequence that is its folder, and for an atlas it may be a picture. */
export async function locate(source: Source): Promise<void> {
  const { generation } = editor();
  if (source.sequence.length === 0) return locateFile(source, generation);
  const title = `Locate the folder of ${basename(source.path)}`;
  const [folder] = await host.pickFiles('folder', { title, near: source.path });
  if (!folder) return;
  const moved = { ...source, ...(await findFrames(source, folder)) };
  await relink(source, moved, `what is in ${basename(folder)}`, generation);
}

/** Finds the source whose file is lost, if art that is being imported has every one of its drawings. */
export async function lostSourceOf(files: LinkedFiles, size: Source['size']): Promise<Source | undefined> {
  const mayBeIt = (source: Source) =>
    artOf(source)?.problem &&
    source.size.join() === size.join() &&
    isDescriptionPath(source.path) === isDescriptionPath(files.path);
  for (const source of editor().project.sources.filter(mayBeIt)) {
    const { count, found } = await recognise({ ...source, ...files });
    if (count > 0 && found === count) return source;
  }
  return undefined;
}
