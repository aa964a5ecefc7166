import type { Sprite } from '../../../shared/project/schema.ts';
import { sharpScale } from './camera.ts';

type Inked = Pick<Sprite, 'ink'>;

/** The longest side of any of the drawings. */
export const extentOf = (sprites: readonly Inked[]) =>
  sprites.reduce((most, { ink }) => Math.max(most, ink[2], ink[3]), 1);

/**
 * The scale at which a drawing fits in `room`. It is enlarged no more than a drawing of size `extent` would be, so that
 * a difference of one pixel cannot put neighbours at different scales.
 */
export function pictureScale(sprite: Inked, room: number, extent = 1): number {
  return Math.min(sharpScale(room / extentOf([sprite])), Math.max(1, sharpScale(room / extent)));
}
