/** The one score by which all slicings of a sheet are ranked: the sum of their measures, each times its weight. */
import type { AutoSlicing } from '../../project/schema.ts';

/**
 * A difference of 1 in the score makes a slicing e times as likely. A measure runs from 0 to 1 unless it is a logarithm,
 * and those of an axis count once for each axis that is divided. `docs/internals/detection.md` says how to fit the
 * weights. They offset each other, so one cannot be changed alone.
 */
export const WEIGHTS = {
  // How usual an axis's layout is.
  /** The cell's size is a multiple of 16, or counts half as a multiple of 8 or 10. */
  roundCell: 1.6,
  /** The log of how many times the cell is smaller than 16 pixels. */
  tinyCell: -1.2,
  fractional: -2.6,
  unusedArea: -0.6,
  /** The cells leave an unused area, though the sheet is not of a usual size for a canvas. */
  oddCanvas: -3,
  gutters: -0.8,
  /** The log of the margin or the spacing, whichever is wider. */
  gutterWidth: -0.8,

  // Where an axis's cuts fall.
  /** The log of the number of pieces that they make. */
  cuts: 2.1,
  /** How much ink they sever, beside what the lines round them would. */
  severing: -8.8,
  /** The log of how many sever ink where no change of colour marks a seam. */
  tears: -5.7,

  // How an axis's columns, or rows, compare.
  /** How alike neighbours are in where their ink lies, times the log of their number. */
  likeness: 4.2,
  /** How much their amounts of ink differ, where they are so few that they may be the parts of one drawing. */
  unevenFew: -3.4,
  /** The layout is not plain, and they are so few that it may fit by chance. */
  chanceFit: -2,
  /** How much more alike every second one is than neighbours are, as when each cell is cut in half. */
  alternation: -4.1,
  emptyBands: -4,
  /** How far the drawings move from one to the next. */
  jitter: -10.6,
  /** How much of that movement is a steady slide. It counts only if the pitch was not fixed by the sheet's size. */
  drift: -5,
  /** How many edges recur at the same place in the next cell. */
  recurrence: 2,
  /** How many more do than at a pitch that is a pixel or two off. */
  recurrencePeak: 1.7,
  /** The same, as far as the cuts sever ink. Such repeats tell drawings that touch from one drawing. */
  touchingRecurrence: 3.9,

  // How usual the two axes are together.
  square: 1.7,
  /** The log of the cell's longer side over its shorter. */
  oblong: -2.2,
  /** The same, for a cell that is taller than it is wide. */
  tall: -2.2,
  unlikeGutters: -4.3,
  /** Both axes are unusual in the same way, which is one choice and not two. */
  sharedOddity: 2.5,
  bothFractional: 3.3,

  // How the islands fall into the cells, mostly as shares of the ink.
  /** Islands that share a cell with one of like size, and are too large to be particles. */
  crowded: -5.4,
  /** Islands that would fit in a cell, but lie across a cut. */
  straddling: -2.8,
  /** Islands longer than a cell. Drawings that touch make these, which excuses some severing. */
  spanning: 2.6,
  /** The log of how many times the fullest cell has too little ink for a drawing. */
  onlySpecks: -4,

  // Evidence from outside the pixels.
  /** The file's name gives the cell's size. It counts half if the name gives the numbers of columns and rows. */
  named: 14,
  /** The file's name gives the number of cells as "strip8", which can mean nothing else. */
  namedStrip: 20,
  likeSiblings: 3,

  // The islands, taken as the slicing.
  islands: -6.3,
  /** The log of the number of drawings of the typical size. */
  islandCount: 4,
  /** The log of that size, which tells drawings from particles. */
  islandSize: 1.9,
  /** Drawings of different widths lie at one distance apart, as a packer leaves them. */
  packing: 4.1,
};

export type Measure = keyof typeof WEIGHTS;
export type Measures = Partial<Record<Measure, number>>;

export interface Candidate {
  slicing: AutoSlicing;
  /** All that was measured of it. */
  evidence: Measures[];
  /** A grid of the same pitch with its cells shrunk to the ink, if they can be. */
  tight?: AutoSlicing;
}

export function scoreOf(evidence: Measures[]): number {
  let score = 0;
  for (const measures of evidence) {
    for (const name in measures) score += WEIGHTS[name as Measure] * (measures[name as Measure] ?? 0);
  }
  return score;
}
