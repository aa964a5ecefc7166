/** Makes the animations that a known layout describes. */

import type { Point } from '../../base/geometry.ts';
import { addAnimations } from '../../project/edits/animations.ts';
import { fillFromTracks } from '../../project/edits/tracks.ts';
import { getById } from '../../project/queries.ts';
import type { Project } from '../../project/schema.ts';
import type { LayoutAction } from './layout.ts';

/** For each facing, the index in `cut` of each frame's cell. A blank cell was not cut, and has none. */
export function tracksOf({ lines }: LayoutAction, cut: readonly Point[]) {
  const indexAt = new Map(cut.map(({ x, y }, index) => [`${x},${y}`, index]));
  return lines.map(({ facing, cells }) => ({ facing, cutouts: cells.map(({ x, y }) => indexAt.get(`${x},${y}`)) }));
}

/** The source must have been cut with the layout's slicing. Lists the animations in a set, and returns their ids. */
export function addLayoutActions(
  project: Project,
  setId: string,
  sourceId: string,
  actions: readonly LayoutAction[],
): string[] {
  const cut = getById(project.sources, sourceId).sprites.filter(({ retired }) => !retired);
  const empty = actions.map(({ name }) => ({ name, sprites: [] }));
  const ids = addAnimations(project, setId, empty);
  actions.forEach((action, at) => {
    const { style, repeat } = action;
    const tracks = tracksOf(action, cut).map(({ facing, cutouts }) => ({
      facing,
      sprites: cutouts.map((index) => (index === undefined ? index : cut[index].id)),
    }));
    fillFromTracks(Object.assign(getById(project.animations, ids[at]), { style, repeat }), tracks);
  });
  return ids;
}
