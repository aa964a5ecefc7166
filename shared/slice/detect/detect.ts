/** Proposes how to slice a sheet, from its pixels. `docs/internals/detection.md` explains the reasoning. */

import { UserError } from '../../base/errors.ts';
import type { Size } from '../../base/geometry.ts';
import { unionOf } from '../../base/geometry.ts';
import { clearEverywhere } from '../../image/color-key.ts';
import type { Image } from '../../image/image.ts';
import type { AutoSlicing, ColorKey } from '../../project/schema.ts';
import type { Component } from '../cut/components.ts';
import { cutSheet } from '../cut/cut-sheet.ts';
import { inkRunsOf } from '../cut/ink-runs.ts';
import { islandsOf } from '../cut/islands.ts';
import { detectBackground } from './background.ts';
import { enlargementOf, enlargeSlicing, shrink } from './enlargement.ts';
import { findBoxedGrid } from './grid/boxed-grid.ts';
import { withoutExtrusion } from './grid/extrusion.ts';
import { type HintReader, readHints, type SlicingHints } from './grid/hints.ts';
import { findRuledGrid, type SizedGrid } from './grid/ruled-grid.ts';
import { rankSlicings } from './rank.ts';

export interface Detection {
  key?: ColorKey;
  /** The slicings to offer, best first. They assume that `key` has been applied to the image. */
  proposals: AutoSlicing[];
}

const MOST_PROPOSALS = 5;
/** A slicing is offered as a runner-up if its score is within this of the best. */
const RUNNER_UP = 9;

export function detectSheet(image: Image, hints: SlicingHints = {}): Detection {
  const key = detectBackground(image);
  return { ...(key && { key }), proposals: proposeSlicings(clearEverywhere(image, key), hints) };
}

/**
 * Returns one to five slicings, best first, which all give different cells. `cutSheet` accepts each of them, unless the
 * image is blank.
 */
export function proposeSlicings(image: Image, hints: SlicingHints = {}): AutoSlicing[] {
  const scale = enlargementOf(image);
  const slicings = likelySlicings(scale > 1 ? shrink(image, scale) : image, readHints(hints, scale));
  const proposals = distinctCuts(
    image,
    slicings.map((slicing) => enlargeSlicing(slicing, scale)),
  );
  return proposals.length > 0 ? proposals : [plainGrid(image)];
}

function likelySlicings(image: Image, hints: HintReader): AutoSlicing[] {
  const runs = inkRunsOf(image);
  const components = islandsOf(runs, 0);
  const bounds = unionOf(components);
  if (!bounds) return [];

  const [best, ...others] = rankSlicings(image, runs, components, hints);
  const runnersUp = others.filter(({ score }) => score > best.score - RUNNER_UP).slice(0, 2);
  const ruled = findRuledGrid(image, { width: bounds.x + bounds.width, height: bounds.y + bounds.height });
  const slicings: (AutoSlicing | undefined)[] = [
    findBoxedGrid(image, components),
    ...(ruled ? slicingsForLines(image, components, ruled) : []),
    best.slicing.by === 'size' ? withoutExtrusion(image, best.slicing) : undefined,
    ...[best, ...runnersUp].map(({ slicing }) => slicing),
    others.find(({ slicing }) => slicing.by === 'islands')?.slicing,
    best.tight,
    components.length > 1 ? { by: 'islands', merge: 0 } : undefined,
    plainGrid(image),
  ];
  return [...new Set(slicings)].filter((slicing) => slicing !== undefined);
}

function plainGrid({ width, height }: Size): SizedGrid {
  return { by: 'size', width, height, margin: [0, 0], spacing: [0, 0] };
}

/**
 * Returns the slicings that drawn lines suggest. If the sheet is solid and their pitch divides it, the lines are
 * probably the tiles' own borders, so a grid without spacing comes first.
 */
function slicingsForLines(sheet: Size, components: Component[], ruled: SizedGrid): SizedGrid[] {
  const pitch = { width: ruled.width + ruled.spacing[0], height: ruled.height + ruled.spacing[1] };
  const solid = components[0].ink === sheet.width * sheet.height;
  const divides = sheet.width % pitch.width === 0 && sheet.height % pitch.height === 0;
  return solid && divides ? [plainGrid(pitch), ruled] : [ruled];
}

function distinctCuts(image: Image, candidates: AutoSlicing[]): AutoSlicing[] {
  const byCells = new Map<string, AutoSlicing>();
  for (const slicing of candidates) {
    if (byCells.size === MOST_PROPOSALS) break;
    try {
      const cells = JSON.stringify(cutSheet(image, slicing).cells);
      if (!byCells.has(cells)) byCells.set(cells, slicing);
    } catch (error) {
      // A slicing that cannot be cut, such as one with too many sprites, is not proposed.
      if (!(error instanceof UserError)) throw error;
    }
  }
  return [...byCells.values()];
}
