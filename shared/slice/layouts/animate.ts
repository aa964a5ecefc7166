/** Makes the animations that a known layout describes. */

import type { Point } from '../../base/geometry.ts';
import { addAnimations } from '../../project/edits/animations.ts';
import { assignFacings } from '../../project/edits/facings.ts';
import { WAYS } from '../../project/facings.ts';
import { getById } from '../../project/queries.ts';
import { type Project, poseSchema } from '../../project/schema.ts';
import type { LayoutAction } from './layout.ts';

/** The source must have been cut with the layout's slicing. Lists the animations in a set, and returns their ids. */
export function addLayoutActions(
  project: Project,
  setId: string,
  sourceId: string,
  actions: readonly LayoutAction[],
  frameMs?: number,
): string[] {
  const sprites = getById(project.sources, sourceId).sprites.filter(({ retired }) => !retired);
  const byCorner = new Map(sprites.map(({ x, y, id }) => [`${x},${y}`, id]));
  const posesAt = (cells: Point[]) => cells.map(({ x, y }) => poseSchema.parse({ sprite: byCorner.get(`${x},${y}`) }));
  // Any sprite will do to make the frames, since their poses are replaced below.
  const wanted = actions.map(({ name, lines }) => ({
    name,
    frameMs,
    sprites: lines[0].cells.map(() => sprites[0].id),
  }));
  const ids = addAnimations(project, setId, wanted);
  actions.forEach(({ style, repeat, lines }, index) => {
    const animation = Object.assign(getById(project.animations, ids[index]), { style, repeat });
    const drawn = new Map(lines.flatMap(({ facing, cells }) => (facing ? [[facing, posesAt(cells)] as const] : [])));
    if (drawn.size > 0)
      assignFacings(
        animation,
        WAYS[4].filter((facing) => drawn.has(facing)),
        drawn,
      );
    else for (const [at, pose] of posesAt(lines[0].cells).entries()) animation.frames[at].poses = [pose];
  });
  return ids;
}
