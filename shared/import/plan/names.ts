/** Turns the names of files into the names of animations. */

import type { Size } from '../../base/geometry.ts';
import { scaleIn } from '../../base/numbered-names.ts';
import { stemOf } from '../../project/paths.ts';
import { hasAction, isAction, isFacing, isManner, isNumber, isPackaging, nameKey, textsIn, wordsIn } from './words.ts';

const CELL_SIZE = /(\d+)\s?[x×]\s?(\d+)(?:\s?px)?|(\d+)\s?px/gi;
const STRIP_COUNT = /(?<![a-z])strip[\s_-]?(\d+)|(\d+)[\s_-]?frames\b/gi;
/** GameMaker's and RPG Maker's prefixes, Aseprite's suffix and their like. */
const STORAGE_WORDS = /^spr[_-]|^[!$]+|(?<=^|[\s_.(-])(sprite[\s_-]?)?(sheet|strip|anim|animation)s?(?=$|[\s_.)-])/gi;

const trimmed = (name: string) => name.replace(/[([]\s*[)\]]/g, '').replace(/^[\s_.-]+|[\s_.-]+$/g, '');

/** A file's name without its extensions, of which `Run.png.meta` and `hero.atlas.txt` have two. */
export const artStem = (path: string) => stemOf(path).replace(/\.(png|jpe?g|webp|bmp|psd|gif|atlas)$/i, '');

/** Whether a clip is only named after its file, as Unity's are. Such a name is shortened as the file's is. */
export const isFileName = (clip: string | undefined, path: string) =>
  clip !== undefined && nameKey(clip) === nameKey(artStem(path));

/** A file's name without what it says of the sheet: `spr_dig_strip13` gives `dig`. It may be empty. */
export function labelOf(stem: string): string {
  const bare = stem
    .replace(scaleIn(stem), '')
    .replace(STRIP_COUNT, '')
    .replace(CELL_SIZE, '')
    .replace(STORAGE_WORDS, '');
  return trimmed(bare).replace(/([\s_-])[\s_-]+/g, '$1');
}

export const namesStrip = (stem: string) => stem.search(STRIP_COUNT) >= 0;

/** The cell size that a name gives, as in `Run (32x32)`. */
export function cellInName(stem: string): Size | undefined {
  const [, width, height] = [...stem.matchAll(CELL_SIZE)].at(-1) ?? [];
  return width ? { width: Number(width), height: Number(height) } : undefined;
}

/** Whether a label leaves it to the folder to say what the file shows, as those of `frame1.png` and `0001.png` do. */
export const saysNothing = (label: string) => textsIn(label).every((word) => isPackaging(word) || word === 'tile');

/** Whether it can be an animation's whole name, which `2` and `left` cannot. */
const standsAlone = (words: readonly string[]) => words.some((word) => !isNumber(word) && !isFacing(word));

export const startsWith = (words: readonly string[], start: readonly string[]) =>
  start.every((word, at) => words[at] === word);

/** The longest run of first words that the names share, and that leaves each of them its meaning. */
function sharedStart(names: readonly string[][]): string[] {
  const acting = names.filter((words) => words.some(isAction));
  const voters = acting.length > 1 ? acting : names;
  if (new Set(voters.map(String)).size < 2) return [];
  const canLose = (words: string[], count: number) =>
    words.some(isAction) ? words.slice(count).some(isAction) : standsAlone(words.slice(count));
  const [first] = voters;
  const end = first.findIndex(
    (word, at) => isFacing(word) || isManner(word) || !voters.every((it) => it[at] === word && canLose(it, at + 1)),
  );
  return first.slice(0, end);
}

/** Takes from each label the words at its start and its end that its siblings share, or that name one of its `owners`. */
export function shortNames(labels: readonly string[], ...owners: string[]): string[] {
  const all = labels.map(textsIn);
  const ownerWords = owners.map((owner) => textsIn(owner).filter((word) => !isPackaging(word)));
  const starts = [sharedStart(all), ...ownerWords];
  const ends = [sharedStart(all.map((words) => words.toReversed())), ...ownerWords.map((words) => words.toReversed())];
  const countOf = (words: string[], runs: string[][]) =>
    Math.max(
      0,
      ...runs.filter((run) => startsWith(words, run) && standsAlone(words.slice(run.length))).map((run) => run.length),
    );
  return labels.map((label, index) => {
    const words = wordsIn(label);
    const first = countOf(all[index], starts);
    const fromEnd = countOf(all[index].slice(first).reverse(), ends);
    const [start, end] = [first > 0 ? words[first].start : 0, fromEnd > 0 ? words.at(-fromEnd - 1)?.end : undefined];
    const short = label.slice(start, end);
    return hasAction(label) && !hasAction(short) ? label : short;
  });
}

/** What comes before the action in a label: `Slime` in `Slime_double_jump`. Undefined if there is no action. */
export function ownerIn(label: string): string | undefined {
  const words = wordsIn(label);
  const end = words.findIndex(({ text }) => isAction(text));
  if (end < 0) return undefined;
  const last = words.slice(0, end).findLast(({ text }) => !isManner(text) && !isFacing(text));
  return label.slice(0, last?.end ?? 0);
}
