/** Decides which of a set's sheets a file goes with, by its name and then by its pixels. */

import { basename, dirname } from '../../base/path.ts';
import { nameOfSource } from '../../import/batch.ts';
import type { ArtLink } from '../../import/load-source.ts';
import { wordsIn } from '../../project/edits/skins.ts';
import { animationsOf, describeFirstUse, getById, spriteIdsIn } from '../../project/queries.ts';
import type { AnimationSet, ColorKey, Project, Source } from '../../project/schema.ts';
import { type SkinSheet, withSheet } from '../../project/skins.ts';
import { detectBackground } from '../../slice/detect/background.ts';
import { keyLike } from '../../slice/key/apply-key.ts';
import type { LoadArt } from '../art/follow-art.ts';
import { type SkinFit, skinFitOf } from '../art/skin-fit.ts';

/** A file, tried as a skin on one of a set's sources. */
export interface Candidate extends SkinFit {
  /** The file with the colour key that suits it. */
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

/** Checks whether a sheet can replace its source in a set, as a bake would. */
export async function fitSheet(project: Project, set: AnimationSet, sheet: SkinSheet, load: LoadArt): Promise<SkinFit> {
  const source = getById(project.sources, sheet.source);
  const shown = spriteIdsIn(animationsOf(project, set));
  const artOf = async (source: Source) => ({ source, images: (await load(source)).images });
  const sprites = source.sprites.filter(({ id }) => shown.has(id));
  const skin = { ...sheet, ...(await artOf(withSheet(source, sheet))) };
  return skinFitOf(await artOf(source), skin, sprites, ({ id }) => describeFirstUse(project, set, id));
}

/** A recolour may have changed the background, so the file is also tried with its own colour key, or with none. */
async function fitsOn(project: Project, set: AnimationSet, source: Source, link: ArtLink, load: LoadArt) {
  const { path, sequence, leftOut } = link;
  const files = { source: source.id, path, sequence, ...(leftOut && { leftOut }) };
  const tryOn = async (sheet: SkinSheet) => ({ sheet, ...(await fitSheet(project, set, sheet, load)) });
  const plain = await tryOn(files);
  if (!source.slicing || plain.isOtherSize) return [plain];
  const [[base], [unkeyed]] = [
    (await load(source)).images,
    (await load(withSheet(source, { ...files, key: null }))).images,
  ];
  const tryKey = (key?: ColorKey) => tryOn({ ...files, key: key ? keyLike(base, unkeyed, key, source.slicing) : null });
  // Where its drawings differ round the areas that the source flips, it needs flips of its own.
  const needsOwnFlips = source.key?.flipped && (await load(withSheet(source, files))).keyDoubt;
  const inherited = needsOwnFlips ? await tryKey(source.key) : plain;
  if (inherited.overlap === 1) return [inherited];
  const key = detectBackground(unkeyed);
  return key?.color === source.key?.color ? [inherited] : [inherited, await tryKey(key)];
}

/** A file that overlaps this much of a source is a repaint of it, whatever it is called. */
export const SURE_OVERLAP = 0.98;

/**
 * The best of `sources`, even if the file does not fit it: a file that is meant for one sheet must not replace another.
 * `namesakes` are those that it is known to be meant for.
 */
export async function bestCandidate(
  project: Project,
  setOf: (source: Source) => AnimationSet,
  link: ArtLink,
  sources: Source[],
  load: LoadArt,
  namesakes = namesakesOf(link, sources),
): Promise<Candidate> {
  const candidates: Candidate[] = [];
  for (const source of sources) {
    const isNamesake = namesakes.includes(source);
    for (const fit of await fitsOn(project, setOf(source), source, link, load)) candidates.push({ ...fit, isNamesake });
  }
  const rank = ({ overlap, isNamesake }: Candidate) =>
    4 * Number(overlap >= SURE_OVERLAP) + 2 * Number(isNamesake) + overlap;
  return candidates.reduce((best, other) => (rank(other) > rank(best) ? other : best));
}
