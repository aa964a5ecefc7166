/** Finds the likeliest ways to divide one axis of a sheet into columns or rows. */
import type { Image } from '../../../image/image.ts';
import { type Measures, scoreOf } from '../score.ts';
import {
  type AxisLayout,
  cellOf,
  type Division,
  isPlain,
  layoutsByPitch,
  measureLayout,
  plainLayout,
} from './axis-layouts.ts';
import { measureBands } from './bands.ts';
import { measureCuts } from './cuts.ts';
import type { Axis, Profile } from './profile.ts';
import { recurrenceAlong } from './recurrence.ts';

/** How many pitches go on from each round of measuring. The rounds grow dearer. */
const AFTER_CUTS = 90;
const AFTER_BANDS = 16;
const AFTER_RECURRENCE = 8;
const LAYOUTS_OF_A_PITCH = 5;

/**
 * Returns the divisions grouped by pitch, with the undivided axis first. A layout that divides the sheet, or gives one of
 * the `hintedCells`, is never dropped.
 */
export function divideAxis(image: Image, axis: Axis, profile: Profile, hintedCells: number[]): Division[][] {
  const isFavoured = (layout: AxisLayout) => isPlain(layout) || hintedCells.includes(cellOf(layout));
  const keepBest = (groups: Division[][], count: number) =>
    groups
      .filter((group) => group.length > 0)
      .map((group) =>
        group.sort((a, b) => b.score - a.score).filter((it, rank) => rank < LAYOUTS_OF_A_PITCH || isFavoured(it)),
      )
      .sort((a, b) => b[0].score - a[0].score)
      .filter((group, rank) => rank < count || group.some(isFavoured));

  const byCuts = Array.from(layoutsByPitch(profile), (layouts) =>
    layouts.flatMap((layout) => {
      const cuts = measureCuts(profile, layout);
      return cuts ? addEvidence(divisionOf(layout), cuts, measureLayout(profile, layout)) : [];
    }),
  );
  const byBands = keepBest(byCuts, AFTER_CUTS).map((group) =>
    group.flatMap((division) => {
      const bands = measureBands(profile, division);
      if (!bands) return [];
      division.used = bands.used;
      return addEvidence(division, bands.measures);
    }),
  );
  const recurrence = recurrenceAlong(image, axis, profile.end);
  const byRecurrence = keepBest(byBands, AFTER_BANDS).map((group) => {
    const { pitch } = group[0];
    // A dither recurs at every even distance, so the pitches two away are compared too.
    const beside = Math.max(...[-2, -1, 1, 2].map((off) => recurrence(Math.round(pitch) + off)));
    const here = Math.sqrt(recurrence(pitch));
    const peak = Math.max(0, here - Math.sqrt(beside));
    return group.map((division) => {
      const severing = division.evidence.find((measures) => measures.severing)?.severing ?? 0;
      return addEvidence(division, {
        recurrence: here,
        recurrencePeak: Math.sqrt(peak),
        touchingRecurrence: peak * Math.sqrt(severing),
      });
    });
  });
  return [[divisionOf(plainLayout(profile.extent))], ...keepBest(byRecurrence, AFTER_RECURRENCE)];
}

function divisionOf({ pitch, margin, spacing, fills }: AxisLayout): Division {
  return { pitch, margin, spacing, fills, used: 1, evidence: [], score: 0 };
}

function addEvidence(division: Division, ...evidence: Measures[]): Division {
  division.score += scoreOf(evidence);
  division.evidence.push(...evidence);
  return division;
}
