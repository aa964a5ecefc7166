/** Pairs the two axes' divisions into grids. */
import type { Size } from '../../../base/geometry.ts';
import type { Image } from '../../../image/image.ts';
import type { GridSlicing } from '../../../project/schema.ts';
import type { Component } from '../../cut/components.ts';
import { type Candidate, type Measures, scoreOf } from '../score.ts';
import {
  type AxisLayout,
  cellOf,
  countOf,
  type Division,
  isFractional,
  isPlain,
  isPowerOfTwo,
  tightLayout,
} from './axis-layouts.ts';
import { measureCells } from './cells.ts';
import { divideAxis } from './divide-axis.ts';
import type { HintReader } from './hints.ts';
import { type Profile, profileOf } from './profile.ts';

const MOST_GRIDS = 40;
const MOST_ISLANDS = 3000;
/** A lone row whose ink ends within this share of an unused canvas does not reach down to the canvas's edge. */
const SHORT_BAND = 0.75;

/** Returns the whole sheet as one cell, and the best grid for each likely pair of pitches. */
export function findGrids(image: Image, islands: Component[], hints: HintReader): Candidate[] {
  const [profileX, profileY] = [profileOf(image, 'x'), profileOf(image, 'y')];
  const pair = (columns: Division, rows: Division) => {
    const [across, down] = [fitLoneBand(profileX, columns, rows), fitLoneBand(profileY, rows, columns)];
    const evidence = [hints.measure(image, across, down), measureShape(across, down, profileX, profileY)];
    return { across, down, evidence, score: across.score + down.score + scoreOf(evidence) };
  };
  const rowGroups = divideAxis(image, 'y', profileY, hints.sides);
  const [whole, ...grids] = divideAxis(image, 'x', profileX, hints.sides).flatMap((columnGroup) =>
    rowGroups.map((rowGroup) =>
      columnGroup
        .flatMap((columns) => rowGroup.map((rows) => pair(columns, rows)))
        .reduce((best, next) => (next.score > best.score ? next : best)),
    ),
  );

  const likeliest = grids.sort((a, b) => b.score - a.score).slice(0, MOST_GRIDS);
  const largest = [...islands].sort((a, b) => b.ink - a.ink).slice(0, MOST_ISLANDS);
  return [whole, ...likeliest].map(({ across, down, evidence }) => {
    const [tightX, tightY] = [tighten(profileX, across), tighten(profileY, down)];
    return {
      slicing: toSlicing(image, across, down),
      evidence: [...across.evidence, ...down.evidence, ...evidence, measureCells(largest, across, down)],
      tight: tightX && tightY && toSlicing(image, tightX, tightY),
    };
  });
}

function measureShape(across: Division, down: Division, profileX: Profile, profileY: Profile): Measures {
  if (across.used * down.used === 1) return {};
  const sameGutters = across.margin === down.margin && across.spacing === down.spacing;
  const bothDivided = across.used > 1 && down.used > 1;
  const stretch = Math.log(likeliestSide(profileY, down, across) / likeliestSide(profileX, across, down));
  return {
    square: Number(Math.abs(cellOf(across) - cellOf(down)) < 1),
    oblong: Math.abs(stretch),
    tall: Math.max(0, stretch),
    unlikeGutters: Number(!sameGutters),
    sharedOddity: Number(bothDivided && sameGutters && !isPlain(across) && !isPlain(down)),
    bothFractional: Number(isFractional(across) && isFractional(down)),
  };
}

/** A lone row on a canvas may have been drawn in cells of any height that holds its ink, so the squarest is assumed. */
function likeliestSide({ extent, end }: Profile, band: Division, other: Division): number {
  const side = cellOf(band);
  return band.used === 1 && isPowerOfTwo(extent) ? Math.min(side, Math.max(end, cellOf(other))) : side;
}

/**
 * A lone row has no pitch to measure, so it takes the columns' gutters if its ink fits them. On a canvas with room to
 * spare its cells are square, or else end with the ink. A lone column does likewise.
 */
function fitLoneBand({ extent, first, end }: Profile, band: Division, other: Division): Division {
  const { margin, spacing, pitch, fills } = other;
  if (band.used > 1 || other.used === 1 || margin > first || isFractional(other)) return band;
  const withCell = (cell: number) => ({ ...band, pitch: cell + spacing, margin, spacing });
  const squareEnd = margin + cellOf(other);
  const hasRoom = extent >= margin + 2 * pitch || (!fills && isPowerOfTwo(extent) && extent >= squareEnd);
  if (hasRoom && end <= squareEnd) return withCell(cellOf(other));
  if (!fills && end <= extent * SHORT_BAND) return withCell(end - margin);
  return end <= extent - margin ? withCell(extent - 2 * margin) : band;
}

function tighten(profile: Profile, division: Division): AxisLayout | undefined {
  if (division.used === 1) return division;
  return isFractional(division) ? undefined : tightLayout(profile, division.pitch);
}

function toSlicing(sheet: Size, across: AxisLayout, down: AxisLayout): GridSlicing {
  const margin: [number, number] = [across.margin, down.margin];
  const spacing: [number, number] = [across.spacing, down.spacing];
  const [columns, rows] = [countOf(sheet.width, across), countOf(sheet.height, down)];
  return columns && rows && [across, down].some(isFractional)
    ? { by: 'count', columns, rows, margin, spacing }
    : { by: 'size', width: cellOf(across), height: cellOf(down), margin, spacing };
}
