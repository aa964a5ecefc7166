/** Works out how a file can be a part of a set: which source it goes with, and which of its sprites. */
import { mean } from '../../base/math.ts';
import { basename } from '../../base/path.ts';
import { listed, quoted } from '../../base/wording.ts';
import { type Image, inkBounds, pixelsOf } from '../../image/image.ts';
import { wordsIn } from '../../project/edits/skins.ts';
import type { PartCells, PartSheet } from '../../project/parts.ts';
import { stemOf } from '../../project/paths.ts';
import { animationsOf, bodySourcesOf, entryName, fileNameOf, spriteIdsIn } from '../../project/queries.ts';
import { type AnimationSet, isGrid, type Project, type Source } from '../../project/schema.ts';
import { withSheet } from '../../project/skins.ts';
import { enlargementOf } from '../../slice/detect/enlargement.ts';
import { describeSize } from '../art/fit-wording.ts';
import { liveSprites, type PartArt, partDrawing } from '../art/part-drawings.ts';
import { partFitOf, partSizeMisfit } from '../art/part-fit.ts';
import type { SourceArt } from '../art/skin-fit.ts';
import { type CellGuess, guessCells } from './cell-guesses.ts';

export interface PartChoice {
  /** Ready for `addPart`. */
  sheet: PartSheet;
  /** The names of the set's animations in which it draws. */
  animations: string[];
  /** Such as: 192 × 192 cells, on "slash". */
  label: string;
}

export interface PartProposal {
  /** The likeliest first. There are none if the file does not fit. */
  choices: PartChoice[];
  /** False if nothing but the artist can tell the first two choices apart. */
  isCertain: boolean;
  /** Why there are no choices, and the way out. */
  misfit?: string;
}

/** A source of the set, and the file as a sheet for that source. */
export type PartPairing = [base: SourceArt, art: PartArt];

interface Rated {
  pairing: PartPairing;
  cells?: PartCells;
  score: number;
}

/** What each piece of evidence adds to a score. Each is a share, from 0 to 1. */
const WEIGHTS = {
  /** The art has the source's own size. */
  sameSize: 10,
  /** It covers no animation in part. */
  whole: 2,
  /** Its path names the source or the animation. */
  named: 1.5,
  inLines: 1,
  /** The covered sprites that have a drawing. */
  filled: 1,
  /** Its cells have the shape of the body's. */
  shaped: 0.5,
  shown: 0.5,
  centred: 0.15,
  /** The drawings that touch the body. Most poses would do for that, so it takes a wide difference to decide. */
  touching: 0.25,
};
const CLEAR_LEAD = 0.1;
const MOST_CHOICES = 6;

const wordsOf = (text: string) => wordsIn(text).map((word) => word.toLowerCase());

/** The share of a name's words that a file or its folder has. A number alone, as in "pack 1", names nothing. */
function namedShare(name: string, path: string): number {
  const words = wordsOf(path.split('/').slice(-2).join(' '));
  const shared = wordsOf(name).filter((word) => words.includes(word));
  return shared.some((word) => /\D/.test(word)) ? shared.length / wordsOf(name).length : 0;
}

type Shown = { name: string; ids: Set<string> }[];

function rateGuess(pairing: PartPairing, shown: Shown, { cells, covered, gaps, isInLines }: CellGuess): Rated[] {
  const [sprite] = covered;
  const nearShare = (limit: number) => mean([...gaps.values()].map((gap) => Number(gap <= limit)));
  if (nearShare(Math.max(sprite.width, sprite.height) / 4) < 0.5) return [];
  const touched = shown
    .map(({ name, ids }) => ({ name, share: covered.filter(({ id }) => ids.has(id)).length / ids.size }))
    .filter(({ share }) => share > 0);
  const isWhole = touched.every(({ share }) => share === 1);
  if (!isInLines && !(isWhole && touched.length > 0)) return [];
  const score =
    WEIGHTS.whole * Number(isWhole) +
    WEIGHTS.named * Math.max(0, ...touched.map(({ name }) => namedShare(name, pairing[1].sheet.path))) +
    WEIGHTS.inLines * Number(isInLines) +
    WEIGHTS.filled * (gaps.size / covered.length) +
    WEIGHTS.shaped * Number(cells.width * sprite.height === cells.height * sprite.width) +
    WEIGHTS.shown * Number(touched.length > 0) +
    WEIGHTS.centred * Number(!cells.offset.some(Boolean)) +
    WEIGHTS.touching * nearShare(0);
  return [{ pairing, cells, score }];
}

/** A fault that no choice of cells can mend. */
function artMisfit([base, { sheet, images }]: PartPairing): string | undefined {
  const file = basename(sheet.path);
  const isOpaque = (image: Image) => pixelsOf(image).every((pixel) => pixel >>> 24 === 255);
  if (!images.some((image) => inkBounds(image, { ...image, x: 0, y: 0 }))) return `${file} has nothing drawn in it.`;
  if (images.every(isOpaque) && !base.images.every(isOpaque)) {
    return `${file} has no transparency, and would hide the body; export it with a transparent background.`;
  }
  const [[own], [image]] = [base.images, images];
  const factor = image.width / own.width;
  if (factor > 1 && image.height === factor * own.height && enlargementOf(image) === factor * enlargementOf(own)) {
    return `${file} is enlarged ${factor} times, and ${fileNameOf(base.source)} is not; export it at ${describeSize(own)}.`;
  }
  return undefined;
}

/** The ways to lay the file on one source, or else why there is none. */
function rate(pairing: PartPairing, shown: Shown): Rated[] | string {
  const [base, art] = pairing;
  const { source } = base;
  const fault = artMisfit(pairing);
  if (fault) return fault;
  const named = WEIGHTS.named * namedShare(stemOf(source.path), art.sheet.path);
  const wrongSize = partSizeMisfit(base, art);
  if (!wrongSize) return partFitOf(base, art, []).misfit ?? [{ pairing, score: WEIGHTS.sameSize + named }];

  const canGuess = source.slicing ? isGrid(source.slicing) && art.images.length === 1 : true;
  const rated = (canGuess ? [...guessCells(source, art.images)] : [])
    .flatMap((guess) => rateGuess(pairing, shown, guess))
    .filter(({ cells }) => !partSizeMisfit(base, { ...art, sheet: { ...art.sheet, cells } }));
  if (rated.length > 0) return rated.map((each) => ({ ...each, score: each.score + named }));
  const more = canGuess && source.slicing ? ', or as whole rows of its cells or of larger ones' : '';
  return `${wrongSize.slice(0, -1)}${more}. A single picture can hang on a point instead.`;
}

function choiceOf({ pairing: [base, art], cells }: Rated, shown: Shown, namesSource: boolean): PartChoice {
  const { source } = base;
  const laid = { ...art, sheet: { ...art.sheet, ...(cells && { cells }) } };
  const drawn = liveSprites(source).filter((sprite) => partDrawing(source, laid, sprite));
  const animations = shown.filter(({ ids }) => drawn.some(({ id }) => ids.has(id))).map(({ name }) => name);
  const { drawings } = partFitOf(base, laid, []);
  const [right, down] = cells?.offset ?? [0, 0];
  const label = [
    cells ? `${describeSize(cells)} cells` : 'The same layout',
    ...(right || down ? [`with the body ${down < 0 ? 'at the bottom' : 'at the top left'}`] : []),
    `on ${listed(animations.map(quoted)) || 'sprites that no animation shows'}${namesSource ? ` of ${fileNameOf(source)}` : ''}`,
  ].join(', ');
  return { sheet: { ...laid.sheet, ...(drawings && { drawings }) }, animations, label };
}

/** `pairings` has the file once for each source that it might go with, and at least once. */
export function proposePart(project: Project, set: AnimationSet, pairings: readonly PartPairing[]): PartProposal {
  const shown = animationsOf(project, set).map((animation, index) => ({
    name: entryName(project, set.entries[index]),
    ids: spriteIdsIn([animation]),
  }));
  const results = pairings.map((pairing) => rate(pairing, shown));
  const rated = results.flatMap((result) => (typeof result === 'string' ? [] : result));
  if (rated.length === 0) return { choices: [], isCertain: false, misfit: results[0] as string };
  const [best, next] = rated.sort((a, b) => b.score - a.score);
  const choices = rated.slice(0, MOST_CHOICES).map((each) => choiceOf(each, shown, pairings.length > 1));
  return {
    choices: choices.filter(({ label }, index) => choices.findIndex((other) => other.label === label) === index),
    isCertain: !next || best.score - next.score >= CLEAR_LEAD,
  };
}

/** Proposes a file for any of a set's sources. It shows the file's own layers, whichever the source hides. */
export async function proposePartFile(
  project: Project,
  set: AnimationSet,
  link: Omit<PartSheet, 'source'>,
  loadImages: (source: Source) => Promise<readonly Image[]>,
): Promise<PartProposal> {
  const pairings: PartPairing[] = [];
  for (const source of bodySourcesOf(project, set)) {
    const sheet = { source: source.id, ...link, layers: link.layers ?? [] };
    const base = { source, images: await loadImages(source) };
    pairings.push([base, { sheet, images: await loadImages(withSheet(source, sheet)) }]);
  }
  if (pairings.length > 0) return proposePart(project, set, pairings);
  return { choices: [], isCertain: false, misfit: `The set ${quoted(set.name)} shows no art yet; add its body first.` };
}
