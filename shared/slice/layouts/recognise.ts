import { basename } from '../../base/path.ts';
import type { Image } from '../../image/image.ts';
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
