/**
 * Pivots, boxes and points are measured from a sprite's corner. Those that one side placed are in the wrong place if the
 * other side moved that corner, by cutting the sprite anew or by giving the frame another.
 */
import { isEqual } from '../base/equality.ts';
import { basename } from '../base/path.ts';
import { findById, pivotOf, spritesById } from '../project/queries.ts';
import type { Animation, Project, Sprite } from '../project/schema.ts';
import { otherSide, SIDES, type Versions } from './versions.ts';

/** Whether a sprite has another size, or has the same drawing at another place in it. */
function wasRecut(before: Sprite, after: Sprite): boolean {
  const isResized = before.width !== after.width || before.height !== after.height;
  return isResized || (before.hash === after.hash && !isEqual(before.ink, after.ink));
}

/** The sprite under each box and point of an animation, by the shape's pose, name and position. */
function spritesUnderShapes(animation: Animation | undefined): Map<string, string | undefined> {
  const poses = animation?.frames.flatMap(({ id, poses }) => poses.map((pose, at) => ({ id, at, ...pose }))) ?? [];
  return new Map(
    poses.flatMap(({ id, at, facing, sprite, boxes, points }) =>
      [...boxes, ...points].map(({ name, x, y }) => [JSON.stringify([id, at && facing, name, x, y]), sprite] as const),
    ),
  );
}

/** The conflicts of this kind in a merged project. */
export function* misplacedIn(project: Project, versions: Versions<Project>): Generator<string> {
  const [old, merged] = [versions.base, project].map(spritesById);
  for (const side of SIDES) {
    const own = spritesById(versions[side]);
    const hasMoved = (ownId = '', mergedId = '') => {
      const [before, after] = [own.get(ownId)?.sprite, merged.get(mergedId)?.sprite];
      return ownId === mergedId
        ? before && after && wasRecut(before, after)
        : !isEqual(pivotOf(before), pivotOf(after));
    };
    const what = `${side} placed them on sprites that ${otherSide(side)} cut anew or replaced; put them right in the editor`;

    for (const animation of versions[side].animations) {
      const [before, after] = [versions.base, project].map((it) =>
        spritesUnderShapes(findById(it.animations, animation.id)),
      );
      const placed = [...spritesUnderShapes(animation)].filter(([shape]) => !before.has(shape) && after.has(shape));
      if (placed.some(([shape, id]) => hasMoved(id, after.get(shape)))) {
        yield `animation "${animation.name}", boxes and points: ${what}`;
      }
    }
    for (const { path, sprites } of versions[side].sources) {
      const isPlaced = ({ id, pivot }: Sprite) =>
        pivot && !isEqual(pivot, old.get(id)?.sprite.pivot) && isEqual(pivot, merged.get(id)?.sprite.pivot);
      if (sprites.filter(isPlaced).some(({ id }) => hasMoved(id, id)))
        yield `sheet "${basename(path)}", pivots: ${what}`;
    }
  }
}
