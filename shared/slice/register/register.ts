/**
 * Puts a character in register: one ground line and one centre across its files. `docs/internals/register.md` gives the
 * rules.
 */

import type { Pair } from '../../project/edits/poses.ts';
import { pivotOf } from '../../project/queries.ts';
import { type Canvas, canvasesOf, type Drawings, liftsOf } from './canvases.ts';
import { Character } from './character.ts';
import { GAITS } from './gaits.ts';
import { type Habit, type Home, habitOf, homeIn, showsSameBody } from './home.ts';
import { burstCentre, feetIn, standingAmong } from './stance.ts';

export type { Drawings };

/** More canvases than this are not one character, and comparing them all would be slow. Each gets its own feet. */
const MOST_CANVASES = 500;

/**
 * Returns a pivot for each cutout of each source in `added`. `standing` is what the set already has, with its pivots.
 * No given pivot moves, and the others fall in with them. If none is given, the pivot is at the feet.
 */
export function registerCharacter(added: readonly Drawings[], standing: readonly Drawings[] = []): Pair[][] {
  const bySource = added.map(canvasesOf);
  const placed = placeAll([...standing.flatMap(canvasesOf).filter(({ pivot }) => pivot), ...bySource.flat()]);
  return added.map((drawings, source) => {
    const { cutouts, pivots } = drawings;
    const lifts = liftsOf(drawings);
    const found: Pair[] = Array(cutouts.length);
    for (const canvas of bySource[source]) {
      for (const index of canvas.members) {
        const [x, y] = canvas.pivot ?? placed.get(canvas) ?? pivotOf(cutouts[index]);
        const lift = canvas.isTrimmed ? (lifts.get(cutouts[index]) ?? 0) : 0;
        found[index] = [...(pivots?.[index] ?? [x, y + lift])];
      }
    }
    return found;
  });
}

/** For a sheet that has not been given a set yet. It falls in with `standing` only if it shows the same character. */
export function registerSheet(sheet: Drawings, standing: readonly Drawings[]): Pair[] {
  const [home] = bestGuideFirst(standing.flatMap(canvasesOf));
  const [own] = home ? bestGuideFirst(canvasesOf(sheet)) : [];
  return registerCharacter([sheet], own && showsSameBody(homeIn(home), own) ? standing : [])[0];
}

/** Those with a pivot come first, then those that stand or walk. Effects come last, and blank ones are left out. */
function bestGuideFirst(canvases: Canvas[]): Canvas[] {
  const rankOf = (canvas: Canvas) =>
    burstCentre(canvas, canvas.figures) ? GAITS.length : GAITS.indexOf(standingAmong(canvas.figures)[0].gait);
  return canvases
    .filter(({ figures }) => figures.length > 0)
    .map((canvas) => ({ canvas, isOpen: Number(!canvas.pivot), rank: rankOf(canvas) }))
    .sort((a, b) => a.isOpen - b.isOpen || a.rank - b.rank)
    .map(({ canvas }) => canvas);
}

function placeAll(canvases: Canvas[]): ReadonlyMap<Canvas, Pair> {
  const [first, ...others] = bestGuideFirst(canvases);
  if (!first) return new Map();
  if (others.filter(({ pivot }) => !pivot).length >= MOST_CANVASES) {
    return new Map([first, ...others].map((canvas) => [canvas, feetIn(canvas, standingAmong(canvas.figures))]));
  }
  // The first round goes by the pixels. It shows how the artist lines cells up, which settles the doubtful ones.
  const home = homeIn(first);
  return placeAround(home, others, habitOf(home, placeAround(home, others, [])));
}

function placeAround(home: Home, others: Canvas[], habit: Habit): ReadonlyMap<Canvas, Pair> {
  const character = new Character(home, habit);
  // What is certain is placed first, so that a guess has more to go by.
  for (const canvas of others) {
    const pivot = canvas.pivot ?? character.certainPivot(canvas);
    if (pivot) character.add(canvas, pivot);
  }
  for (const canvas of others.filter((other) => !character.pivots.has(other))) {
    character.add(canvas, character.certainPivot(canvas) ?? character.likelyPivot(canvas));
  }
  return character.pivots;
}
