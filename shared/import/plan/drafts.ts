/** The animations that one source gives, before they have a set or a name. */

import { groupedBy, largestGroup } from '../../base/groups.ts';
import { dirname } from '../../base/path.ts';
import { stemOf } from '../../project/paths.ts';
import { groupIntoLines, type LineKind, withBlanks } from '../../slice/cut/lines.ts';
import { guessLineKind } from '../../slice/facing-layouts.ts';
import { tracksOf } from '../../slice/layouts/animate.ts';
import { isFileName, namesStrip } from './names.ts';
import type { Arrangement, ImportChoices, PlannedAnimation } from './plan.ts';
import { isOneLine, isWrapped } from './sheet-shape.ts';
import { choiceFor, type Study } from './study.ts';
import { hasAction } from './words.ts';

export interface Draft extends Pick<PlannedAnimation, 'key' | 'tracks' | 'style' | 'repeat'> {
  /** Its name within its file: a tag, an action of a layout, or `row 1`. Undefined if it is named after the file. */
  tag?: string;
  /** Whether the file or the layout says how it repeats. */
  isStated: boolean;
  /** It gives way to any other animation of its name. */
  isBorrowed?: boolean;
}

const LOOP = { style: 'loop', repeat: 'forever', isStated: false } as const;

/**
 * What each study's cells become. `labels` has one for each. `isAlone` says that a single file is dropped, and that it
 * has no siblings in the project.
 */
export function arrangementsOf(
  studies: readonly Study[],
  labels: readonly string[],
  isAlone: boolean,
  choices: ImportChoices,
): (Arrangement | undefined)[] {
  const twins = groupedBy(studies, twinKey);
  const lineKinds = new Map<string, LineKind>();
  return studies.map((study, index) => {
    const { link, sheet, animated } = study;
    const cells = sheet ? study.cutouts : animated?.places;
    if (!cells) return undefined;
    const { arrangement: chosen } = choiceFor(choices, link.path);
    if (chosen && chosen !== 'layout') return chosen;
    if (sheet?.layout) return 'layout';
    if (isOneLine(cells) || namesStrip(stemOf(link.path))) return 'strip';
    if (!sheet) return hasAction(labels[index]) ? 'strip' : 'row';
    if (!isAlone && isWrapped({ ...study, ...sheet }, hasAction(labels[index]))) return 'strip';
    if (!choices.isReviewed) return 'row';
    const key = twinKey(study);
    const guesses = () => (twins.get(key) ?? []).map(({ cutouts }) => guessLineKind(cutouts));
    if (!lineKinds.has(key)) lineKinds.set(key, largestGroup(guesses(), String)[0]);
    return lineKinds.get(key);
  });
}

/** Sheets of one size and grid in one folder are laid out alike, so a guess about their lines is made for all of them. */
const twinKey = ({ link, size }: Study) => JSON.stringify([dirname(link.path), size, link.slicing]);

/** One list of animations for each character that the source holds. */
export function draftsOf(
  { link: { path }, animated, sheet, size, cutouts }: Study,
  arrangement?: Arrangement,
): Draft[][] {
  const keyOf = (...parts: (string | number)[]) => [path, ...parts].join('#');
  const isLines = arrangement === 'row' || arrangement === 'column';
  if (animated && !isLines) {
    // Groups of names in an atlas have no timing, and no options either.
    const isTimed = animated.frames.some(({ duration }) => duration !== undefined);
    return [
      animated.clips.map(({ name, frames, style, repeat }, clip) => ({
        key: keyOf(clip),
        tag: animated.clips.length === 1 && isFileName(name, path) ? undefined : name,
        tracks: [{ source: path, cutouts: frames, clip }],
        style,
        repeat,
        isStated: repeat !== 'forever' || style !== 'loop' || (isTimed && name !== undefined),
      })),
    ];
  }
  if (arrangement === 'layout' && sheet?.layout) {
    return sheet.layout.characters.map(({ actions }, character) =>
      actions.map((action) => ({
        key: keyOf(character, action.name),
        tag: action.name,
        tracks: tracksOf(action, cutouts).map((track) => ({ ...track, source: path })),
        style: action.style,
        repeat: action.repeat,
        isStated: true,
        isBorrowed: action.isBorrowed,
      })),
    );
  }
  const indexed = (animated?.places ?? cutouts).map((place, index) => ({ ...place, index }));
  if (isLines) {
    const lines = groupIntoLines(indexed, arrangement);
    return [
      lines.map((line, at) => ({
        ...LOOP,
        key: keyOf(arrangement, at),
        tag: `${arrangement} ${at + 1}`,
        tracks: [{ source: path, cutouts: line.map(({ index }) => index) }],
      })),
    ];
  }
  const frames = withBlanks(indexed, size, sheet?.slicing).map((cell) => cell?.index);
  return [[{ ...LOOP, key: keyOf(0), tracks: [{ source: path, cutouts: frames }] }]];
}
