/** Saves which enclosed areas the artist has flipped, and finds them again in art that has changed. */
import { areaOf, overlapArea } from '../../base/geometry.ts';
import { indicesBy } from '../../base/groups.ts';
import type { FlippedArea } from '../../project/schema.ts';
import { rectKey } from '../sprites/cutout.ts';
import type { EnclosedArea } from './areas.ts';

/** A flip names its drawing only if every copy of that drawing is flipped too. Otherwise only its place tells them apart. */
export function saveFlips(areas: readonly EnclosedArea[], flipped: ReadonlySet<EnclosedArea>): FlippedArea[] {
  const unflipped = new Set(areas.filter((area) => !flipped.has(area)).map(({ drawing }) => drawing));
  return areas
    .filter((area) => flipped.has(area))
    .map(({ runs: _, drawing, ...area }) => ({ ...area, ...(!unflipped.has(drawing) && { drawing }) }));
}

export interface FollowedFlips {
  flipped: Set<EnclosedArea>;
  /** The flips whose area was only guessed, or was not found. */
  doubtful: FlippedArea[];
}

const placeOf = (area: FlippedArea) => `${area.image}:${rectKey(area)}:${area.look}`;

/**
 * An area is certain if it is in the same drawing, wherever that has moved, or else in the same place with the same
 * surroundings. Failing that, it is guessed: one that covers much the same pixels, or the only one that looks the same.
 */
export function followFlips(areas: readonly EnclosedArea[], flips: readonly FlippedArea[]): FollowedFlips {
  const flipped = new Set<EnclosedArea>();
  const finderBy = (keyOf: (area: FlippedArea) => string | undefined) => {
    const groups = indicesBy(areas, keyOf);
    return (flip: FlippedArea) => groups.get(keyOf(flip))?.map((index) => areas[index]) ?? [];
  };
  const [inDrawing, inPlace, alike] = [
    finderBy(({ drawing }) => drawing),
    finderBy(placeOf),
    finderBy(({ look }) => look),
  ];
  /** Flips what `find` gives for each, and returns those for which it gives nothing. */
  const settle = (open: readonly FlippedArea[], find: (flip: FlippedArea) => EnclosedArea[]) =>
    open.filter((flip) => {
      const found = find(flip);
      for (const area of found) flipped.add(area);
      return found.length === 0;
    });

  const doubtful = settle(settle(flips, inDrawing), inPlace);
  const lost = settle(doubtful, (flip) => areas.filter((area) => coversMostOf(area, flip)));
  settle(lost, (flip) => {
    const free = alike(flip).filter((area) => !flipped.has(area));
    return flip.drawing && free.length === 1 ? free : [];
  });
  return { flipped, doubtful };
}

function coversMostOf(a: FlippedArea, b: FlippedArea): boolean {
  return a.image === b.image && 2 * overlapArea(a, b) >= Math.max(areaOf(a), areaOf(b));
}
