/** Makes skins from chosen or dropped files. Each file replaces the sheet of the set that it most resembles. */

import { Cancelled, UserError } from '../../../shared/base/errors.ts';
import { basename } from '../../../shared/base/path.ts';
import { importBatch } from '../../../shared/import/batch.ts';
import type { ArtLink } from '../../../shared/import/load-source.ts';
import { addSkin, setSkinSheet, suggestSkinName } from '../../../shared/project/edits/skins.ts';
import { filesOf, getById, sourcesOf } from '../../../shared/project/queries.ts';
import type { AnimationSet, ColorKey, Source } from '../../../shared/project/schema.ts';
import { type SkinSheet, withSheet } from '../../../shared/project/skins.ts';
import { artOf, loadArt } from '../../core/art/art.ts';
import { compareChangedSources, reviewOf } from '../../core/art/reviews.ts';
import { currentSet, edit, editor, select } from '../../core/document/editor.ts';
import { host } from '../../core/host/host.ts';
import { artFiles, pixels } from '../../core/worker/client.ts';
import { asJob } from '../../core/worker/jobs.ts';
import { notify } from '../../ui/notices.ts';
import { ask } from '../../ui/questions.ts';
import { tryFit } from './fitting.ts';

interface Candidate {
  source: Source;
  sheet: SkinSheet;
  misfit?: string;
  overlap: number;
}

/** A recolour may have changed the background, so the file is also tried with its own colour key, or with none. */
async function candidatesFor(set: AnimationSet, source: Source, link: ArtLink): Promise<Candidate[]> {
  const { path, sequence, leftOut } = link;
  const tryOn = async (sheet: SkinSheet) => ({
    source,
    sheet,
    ...(await tryFit(set, source, withSheet(source, sheet))),
  });
  const plain = await tryOn({ source: source.id, path, sequence, ...(leftOut && { leftOut }) });
  if (!source.slicing || plain.overlap === 0) return [plain];
  const tryKey = async (key: ColorKey | null) =>
    tryOn({ ...plain.sheet, key: key && (await pixels.keyLike(link, key, source)) });
  // Where its drawings differ round the areas that the source flips, it needs flips of its own.
  const needsOwnFlips = source.key?.flipped && (await loadArt(withSheet(source, plain.sheet))).keyDoubt;
  const inherited = source.key && needsOwnFlips ? await tryKey(source.key) : plain;
  if (inherited.overlap === 1) return [inherited];
  const { key = null } = await pixels.detect(link, basename(path));
  return key?.color === source.key?.color ? [inherited] : [inherited, await tryKey(key)];
}

/** The closest match, even if it does not fit. A file meant for one sheet must not end up replacing another. */
async function bestCandidate(set: AnimationSet, sources: Source[], link: ArtLink): Promise<Candidate> {
  const candidates: Candidate[] = [];
  await asJob(`Fitting ${basename(link.path)}`, async () => {
    for (const source of sources) candidates.push(...(await candidatesFor(set, source, link)));
  });
  return candidates.reduce((best, other) => (other.overlap > best.overlap ? other : best));
}

/** Adds a skin, or gives the sheet to `skinId`, and shows it. Returns the skin's id. */
function applyCandidate(set: AnimationSet, { source, sheet }: Candidate, skinId?: string): string {
  if (currentSet()?.id !== set.id) throw new Cancelled();
  edit(skinId ? 'relink skin' : 'add skin', (project) => {
    const draft = getById(project.sets, set.id);
    if (skinId) setSkinSheet(getById(draft.skins, skinId), sheet);
    return { skinId: skinId ?? addSkin(draft, suggestSkinName(sheet.path, source.path), sheet) };
  });
  return editor().selection.skinId ?? '';
}

/**
 * Asks for files, and adds them to the skin `skinId`, or to a new skin. A second file for the same sheet starts another
 * skin.
 */
export async function chooseSkinFiles(skinId?: string): Promise<void> {
  const paths = await host.pickFiles('art');
  await compareChangedSources();
  const set = currentSet();
  if (paths.length === 0 || !set) return;
  const sources = sourcesOf(editor().project, set);
  if (sources.length === 0)
    throw new UserError(`The set "${set.name}" shows no art yet, so a skin has none to replace.`);
  const unreviewed = sources.find(({ id }) => reviewOf(id));
  if (unreviewed) throw new UserError(`${basename(unreviewed.path)} has been rearranged; review it first.`);

  let open = { skinId, sourceIds: [] as string[] };
  async function take(link: ArtLink) {
    if (!set || sources.some(({ path }) => path === link.path)) {
      throw new UserError(`${basename(link.path)} is the set's own art; choose a repainted copy of it.`);
    }
    const { files } = await loadArt(link);
    const best = await bestCandidate(set, sources, link);
    if (best.misfit) throw new UserError(best.misfit);
    if (open.sourceIds.includes(best.source.id)) open = { skinId: undefined, sourceIds: [] };
    open = { skinId: applyCandidate(set, best, open.skinId), sourceIds: [...open.sourceIds, best.source.id] };
    return { files, notices: [] };
  }
  const areSheets = (link: ArtLink) =>
    !sources.some((source) => source.sequence.length > 0 && link.sequence.length > 0);
  const notes = await importBatch(await host.surveyArt({ paths }), take, areSheets, artFiles);
  for (const { text } of notes.filter(({ isProblem }) => isProblem)) notify(text, 'error');
}

/** A different outfit overlaps at least this share of the original's pixels. A different character overlaps less. */
const LEAST_OVERLAP = 0.75;

/** Offers to add dropped art as a skin, if it looks like one. Returns true if it should not also be imported as art. */
export async function offerAsSkin(link: ArtLink, [first]: ImageBitmap[]): Promise<boolean> {
  const set = currentSet();
  if (!set) return false;
  const file = basename(link.path);
  const owner = set.skins.find(({ sheets }) => sheets.some((sheet) => filesOf(sheet).includes(link.path)));
  if (owner) {
    select({ skinId: owner.id });
    notify(`${file} is the skin "${owner.name}" already.`);
    return true;
  }
  const alike = sourcesOf(editor().project, set).filter(
    (source) =>
      source.size.join() === [first.width, first.height].join() && artOf(source)?.images && !reviewOf(source.id),
  );
  const best = alike.length > 0 ? await bestCandidate(set, alike, link) : undefined;
  if (!best || best.overlap < LEAST_OVERLAP) return false;

  const name = suggestSkinName(link.path, best.source.path);
  const namesake = set.skins.find(
    (skin) => skin.name === name && !skin.sheets.some(({ source }) => source === best.source.id),
  );
  const separate = { label: 'Import as new art', value: 'art' } as const;
  const answer = await (best.misfit
    ? ask(`${file} is almost a skin of ${set.name}`, best.misfit, [separate])
    : ask(
        `Is ${file} a skin of ${set.name}?`,
        `It is laid out like ${basename(best.source.path)}. As a skin it gets every animation of the set, with the same timing, boxes and markers.`,
        [separate, { label: namesake ? `Add to the skin ${name}` : 'Add as a skin', value: 'skin', look: 'primary' }],
      ));
  if (!answer) throw new Cancelled();
  if (answer === 'skin') applyCandidate(set, best, namesake?.id);
  return answer === 'skin';
}
