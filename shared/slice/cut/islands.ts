/**
 * Finds the islands of a sheet that has no grid. An island is one drawing: a connected component, with any small ones
 * inside its box.
 */

import type { Point, Rect } from '../../base/geometry.ts';
import { areaOf, containsPoint, overlapArea } from '../../base/geometry.ts';
import type { Image } from '../../image/image.ts';
import { type Component, findComponents } from './components.ts';
import { type InkRuns, inkRunsOf } from './ink-runs.ts';
import { groupIntoLines } from './lines.ts';

/** A component inside another's box is a detail of it, if it covers at most this share of that box. */
const LARGEST_DETAIL = 0.5;
const BUCKET_SIDE = 64;

const boxOf = ({ x, y, width, height }: Rect): Rect => ({ x, y, width, height });

/** The boxes of the drawings, in reading order. They may overlap. */
export function findIslands(image: Image, merge: number): Rect[] {
  return groupIntoLines(islandsOf(inkRunsOf(image), merge).map(boxOf), 'row').flat();
}

/** Returns the island that has a visible pixel at `point`, or else the smallest one whose box holds the point. */
export function islandAt(image: Image, point: Point, merge: number): Rect | null {
  const [x, y] = [Math.floor(point.x), Math.floor(point.y)];
  if (!containsPoint({ x: 0, y: 0, width: image.width, height: image.height }, { x, y })) return null;
  const runs = inkRunsOf(image);
  const { components, componentOfRun } = findComponents(runs, merge);
  const owners = absorbDetails(components);
  for (let run = runs.firstOfRow[y]; run < runs.firstOfRow[y + 1]; run++) {
    if (runs.starts[run] <= x && x < runs.ends[run]) return boxOf(owners[componentOfRun[run]]);
  }
  const [smallest] = owners.filter((owner) => containsPoint(owner, { x, y })).sort((a, b) => areaOf(a) - areaOf(b));
  return smallest ? boxOf(smallest) : null;
}

/** Returns the islands in no particular order. */
export function islandsOf(runs: InkRuns, merge: number): Component[] {
  const { components } = findComponents(runs, merge);
  return absorbDetails(components).filter((owner, index) => owner === components[index]);
}

/**
 * Returns the island of each component: the smallest one that has it as a detail, or else itself. A detail's `ink` is
 * added to its island's.
 */
function absorbDetails(components: Component[]): Component[] {
  const owners = [...components];
  const buckets = new Map<number, Component[]>();
  const bucketAt = (x: number, y: number) => Math.floor(y / BUCKET_SIDE) * 65_536 + Math.floor(x / BUCKET_SIDE);
  for (const index of [...components.keys()].sort((a, b) => areaOf(components[b]) - areaOf(components[a]))) {
    const component = components[index];
    const area = areaOf(component);
    const owner = buckets
      .get(bucketAt(component.x, component.y))
      ?.findLast((other) => area <= areaOf(other) * LARGEST_DETAIL && overlapArea(component, other) === area);
    if (owner) {
      owners[index] = owner;
      owner.ink += component.ink;
    } else if (component.width > 2 && component.height > 2) {
      for (let y = component.y - (component.y % BUCKET_SIDE); y < component.y + component.height; y += BUCKET_SIDE) {
        for (let x = component.x - (component.x % BUCKET_SIDE); x < component.x + component.width; x += BUCKET_SIDE) {
          const bucket = buckets.get(bucketAt(x, y));
          if (bucket) bucket.push(component);
          else buckets.set(bucketAt(x, y), [component]);
        }
      }
    }
  }
  return owners;
}
