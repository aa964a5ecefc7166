import { isEqual } from '../project/equality.ts';
import type { Source, Sprite } from '../project/schema.ts';
import type { Cutout } from '../slice/sprites.ts';
import type { Revision } from './revision.ts';

const FACTS = ['image', 'x', 'y', 'width', 'height', 'retired', 'hash', 'signature'] as const;

const isCutFrom = (sprite: Sprite, cutout: Cutout) =>
  FACTS.every((fact) => sprite[fact] === cutout[fact]) && sprite.ink.every((value, at) => value === cutout.ink[at]);

/** Whether a sheet is just as its sprites remember it. Applying such a revision visits every frame to change nothing. */
export function isUnchangedSheet(source: Source, revision: Revision): boolean {
  const { needsReview, animated, size, slicing, cutouts, matches } = revision;
  if (needsReview || animated || !source.slicing || source.clips) return false;
  return (
    isEqual([size, slicing, cutouts.length], [source.size, source.slicing, source.sprites.length]) &&
    source.sprites.every(
      (sprite, at) => matches[at].cutout === at && !matches[at].shift && isCutFrom(sprite, cutouts[at]),
    )
  );
}
