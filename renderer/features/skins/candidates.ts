/** Decides which of a set's sheets a file would replace in a skin, by its name and then by its pixels. */

import type { SkinFit } from '../../../shared/bake/art/skin-fit.ts';
import { basename, dirname } from '../../../shared/base/path.ts';
import { nameOfSource } from '../../../shared/import/batch.ts';
import type { ArtLink } from '../../../shared/import/load-source.ts';
import { wordsIn } from '../../../shared/project/edits/skins.ts';
import type { AnimationSet, ColorKey, Source } from '../../../shared/project/schema.ts';
import { type SkinSheet, withSheet } from '../../../shared/project/skins.ts';
import { loadArt } from '../../core/art/art.ts';
import { pixels } from '../../core/worker/client.ts';
import { asJob } from '../../core/worker/jobs.ts';
import { tryFit } from './fitting.ts';

export interface Candidate extends SkinFit {
  link: ArtLink;
  source: Source;
  sheet: SkinSheet;
  /** Whether the file is named after the source. */
  isNamesake: boolean;
}

const lowerWordsOf = (link: ArtLink) => wordsIn(nameOfSource(link)).map((word) => word.toLowerCase());
const folderOf = ({ path }: ArtLink) => basename(dirname(path));

/**
 * The sources that a file is named after: `orc_run.png` is named after `knight_run.png` if all the sources' names have
 * "knight". The longest name wins, and then the one in a folder of the same name.
 */
export function namesakesOf(link: ArtLink, sources: Source[]): Source[] {
  const names = sources.map(lowerWordsOf);
  const words = lowerWordsOf(link);
  const scores = names.map((name, index) => {
    const telling = name.filter((word) => !names.every((other) => other.includes(word)));
    const wanted = telling.length > 0 ? telling : name;
    if (wanted.length === 0 || !wanted.every((word) => words.includes(word))) return 0;
    return 2 * name.length + Number(folderOf(link) === folderOf(sources[index]));
  });
  const best = Math.max(1, ...scores);
  return sources.filter((_, index) => scores[index] === best);
}

/** A recolour may have changed the background, so the file is also tried with its own colour key, or with none. */
async function fitsOn(set: AnimationSet, source: Source, link: ArtLink) {
  const { path, sequence, leftOut } = link;
  const tryOn = async (sheet: SkinSheet) => ({ source, sheet, ...(await tryFit(set, sheet)) });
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

/** A file that overlaps this much of a source is a repaint of it, whatever it is called. */
const SURE_OVERLAP = 0.98;

/** The best of `sources`, even if the file does not fit it. A file meant for one sheet must not replace another. */
export async function bestCandidate(
  set: AnimationSet,
  link: ArtLink,
  sources: Source[],
  namesakes: Source[],
): Promise<Candidate> {
  const candidates: Candidate[] = [];
  await asJob(`Fitting ${basename(link.path)}`, async () => {
    for (const source of sources) {
      const isNamesake = namesakes.includes(source);
      for (const fit of await fitsOn(set, source, link)) candidates.push({ ...fit, link, isNamesake });
    }
  });
  const rank = ({ overlap, isNamesake }: Candidate) =>
    4 * Number(overlap >= SURE_OVERLAP) + 2 * Number(isNamesake) + overlap;
  return candidates.reduce((best, other) => (rank(other) > rank(best) ? other : best));
}
