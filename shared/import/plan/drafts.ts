/** The animations that one source gives, before they have a set or a name. */

import { stemOf } from '../../project/paths.ts';
import { layOutGrid } from '../../slice/cut/grid.ts';
import { groupIntoLines } from '../../slice/cut/lines.ts';
import { guessLineKind } from '../../slice/facing-layouts.ts';
import { namesStrip } from './names.ts';
import type { Arrangement, ImportChoices, PlannedAnimation } from './plan.ts';
import { type Cells, isOneLine, isWrapped } from './sheet-shape.ts';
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

/** `isAlone` says that nothing else is dropped with it, and that it has no siblings in the project. */
export function arrangementOf(
  study: Study,
  label: string,
  isAlone: boolean,
  choices: ImportChoices,
): Arrangement | undefined {
  const {
    link: { path },
    animated,
    sheet,
  } = study;
  const { arrangement = 'layout' } = choiceFor(choices, path);
  if (animated?.places) {
    if (arrangement !== 'layout') return arrangement;
    return isOneLine(animated.places) || namesStrip(stemOf(path)) || hasAction(label) ? 'strip' : 'row';
  }
  if (!sheet) return undefined;
  if (arrangement !== 'layout' || sheet.layout) return arrangement;
  const cells = { ...study, ...sheet };
  if (isOneLine(cells.cutouts) || namesStrip(stemOf(path))) return 'strip';
  if (!isAlone && isWrapped(cells, hasAction(label))) return 'strip';
  return choices.isReviewed ? guessLineKind(cells.cutouts) : 'row';
}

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
        tag: name,
        tracks: [{ source: path, cutouts: frames, clip }],
        style,
        repeat,
        isStated: repeat !== 'forever' || style !== 'loop' || (isTimed && name !== undefined),
      })),
    ];
  }
  if (arrangement === 'layout' && sheet?.layout) {
    const indexAt = new Map(cutouts.map(({ x, y }, index) => [`${x},${y}`, index]));
    return sheet.layout.characters.map(({ actions }, character) =>
      actions.map(({ name, lines, ...options }) => ({
        ...options,
        key: keyOf(character, name),
        tag: name,
        tracks: lines.map(({ facing, cells }) => ({
          source: path,
          facing,
          cutouts: cells.map(({ x, y }) => indexAt.get(`${x},${y}`)),
        })),
        isStated: true,
      })),
    );
  }
  if (isLines) {
    const lines = groupIntoLines(
      (animated?.places ?? cutouts).map((place, index) => ({ ...place, index })),
      arrangement,
    );
    return [
      lines.map((line, at) => ({
        ...LOOP,
        key: keyOf(arrangement, at),
        tag: `${arrangement} ${at + 1}`,
        tracks: [{ source: path, cutouts: line.map(({ index }) => index) }],
      })),
    ];
  }
  const frames = sheet ? stripFrames({ size, cutouts, slicing: sheet.slicing }) : [];
  return [[{ ...LOOP, key: keyOf(0), tracks: [{ source: path, cutouts: frames }] }]];
}

/** The cutouts in reading order, with an empty frame for each blank cell between two of them. */
function stripFrames({ size: [width, height], slicing, cutouts }: Cells): (number | undefined)[] {
  if (slicing.by === 'islands') return [...cutouts.keys()];
  const grid = layOutGrid({ width, height }, slicing);
  const [columnAt, rowAt] = [grid.columns, grid.rows].map(
    (bands) => new Map(bands.map(({ start }, at) => [start, at])),
  );
  const columns = cutouts.map(({ x }) => columnAt.get(x) ?? 0);
  const used = Math.max(...columns) - Math.min(...columns) + 1;
  const places = cutouts.map(({ y }, index) => (rowAt.get(y) ?? 0) * used + columns[index]);
  const indexAt = new Map(places.map((place, index) => [place - places[0], index]));
  return Array.from({ length: places[places.length - 1] - places[0] + 1 }, (_, place) => indexAt.get(place));
}
