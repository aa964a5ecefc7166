import { isEqual } from '../../base/equality.ts';
import type { Size } from '../../base/geometry.ts';
import { basename } from '../../base/path.ts';
import type { Image } from '../../image/image.ts';
import { type AutoSlicing, isGrid, type Slicing } from '../../project/schema.ts';
import { layOutGrid } from '../cut/grid.ts';
import type { KnownLayout } from './layout.ts';
import { recogniseLpc } from './lpc.ts';
import { recogniseRpgMaker } from './rpg-maker.ts';

/**
 * The convention that a sheet follows, if its pixels or its name show one. `image` has its colour key applied. `fileName`
 * is best given as the whole path, since some packs name the action in the folder.
 */
export function recogniseLayout(image: Image, { fileName = '' }: { fileName?: string } = {}): KnownLayout | undefined {
  return recogniseLpc(image, fileName) ?? recogniseRpgMaker(image, basename(fileName));
}

/** Whether a slicing cuts a sheet into the layout's cells, however it is worded. */
export function fitsLayout({ slicing: own }: KnownLayout, sheet: Size, slicing: Slicing | undefined): boolean {
  return isGrid(slicing) && isEqual(layOutGrid(sheet, own), layOutGrid(sheet, slicing));
}

/** The detector's proposals, after the layout's grid if there is one. */
export function layoutFirst(layout: KnownLayout | undefined, sheet: Size, proposals: AutoSlicing[]): AutoSlicing[] {
  return layout ? [layout.slicing, ...proposals.filter((other) => !fitsLayout(layout, sheet, other))] : proposals;
}
