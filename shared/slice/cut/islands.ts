/** Finds the separate drawings of a sheet that has no grid. */

import type { Point, Rect } from '../../base/geometry.ts';
import { areaOf, containsPoint, overlapArea } from '../../base/geometry.ts';
import type { Image } from '../../image/image.ts';
import { findComponents, type Part } from './components.ts';
import { type InkRuns, inkRunsOf } from './ink-runs.ts';
import { groupIntoLines } from './lines.ts';

/** A part inside another's box is a detail of it up to this share of the box; a larger one is a neighbour. */
const LARGEST_DETAIL = 0.5;
const BUCKET_SIDE = 64;

const boxOf = ({ x, y, width, height }: Rect): Rect => ({ x, y, width, height });

/** The boxes of the drawings, in reading order. They may overlap. */
export function findIslands(image: Image, merge: number): Rect[] {
  return groupIntoLines(islandsOf(inkRunsOf(image), merge).map(boxOf), 'row').flat();
}

/** The island whose ink is at `point`, or else the smallest whose box holds it. */
export function islandAt(image: Image, point: Point, merge: number): Rect | null {
  const [x, y] = [Math.floor(point.x), Math.floor(point.y)];
  if (!containsPoint({ x: 0, y: 0, width: image.width, height: image.height }, { x, y })) return null;
  const runs = inkRunsOf(image);
  const { parts, partOfRun } = findComponents(runs, merge);
  const owners = absorbDetails(parts);
  for (let run = runs.firstOfRow[y]; run < runs.firstOfRow[y + 1]; run++) {
    if (runs.starts[run] <= x && x < runs.ends[run]) return boxOf(owners[partOfRun[run]]);
  }
  const [smallest] = owners.filter((owner) => containsPoint(owner, { x, y })).sort((a, b) => areaOf(a) - areaOf(b));
  return smallest ? boxOf(smallest) : null;
}

/** In no particular order. */
export function islandsOf(runs: InkRuns, merge: number): Part[] {
  const { parts } = findComponents(runs, merge);
  return absorbDetails(parts).filter((owner, index) => owner === parts[index]);
}

/** For each part, the island it belongs to: itself, or the smallest one round it, which gains its ink. */
function absorbDetails(parts: Part[]): Part[] {
  const owners = [...parts];
  const buckets = new Map<number, Part[]>();
  const bucketAt = (x: number, y: number) => Math.floor(y / BUCKET_SIDE) * 65_536 + Math.floor(x / BUCKET_SIDE);
  for (const index of [...parts.keys()].sort((a, b) => areaOf(parts[b]) - areaOf(parts[a]))) {
    const part = parts[index];
    const area = areaOf(part);
    const owner = buckets
      .get(bucketAt(part.x, part.y))
      ?.findLast((other) => area <= areaOf(other) * LARGEST_DETAIL && overlapArea(part, other) === area);
    if (owner) {
      owners[index] = owner;
      owner.ink += part.ink;
    } else if (part.width > 2 && part.height > 2) {
      for (let y = part.y - (part.y % BUCKET_SIDE); y < part.y + part.height; y += BUCKET_SIDE) {
        for (let x = part.x - (part.x % BUCKET_SIDE); x < part.x + part.width; x += BUCKET_SIDE) {
          const bucket = buckets.get(bucketAt(x, y));
          if (bucket) bucket.push(part);
          else buckets.set(bucketAt(x, y), [part]);
        }
      }
    }
  }
  return owners;
}
