/** Lays out all of an animation's facings like a compass. The facing being edited stays at the origin. */

import { type Rect, unionOf } from '../../../shared/base/geometry.ts';
import { stepOf } from '../../../shared/project/facings.ts';
import type { Facing } from '../../../shared/runtime/index.ts';
import { playhead } from '../../core/playback/playhead.ts';
import { preferences } from '../../core/view/preferences.ts';
import { view } from '../../core/view/view.ts';

export interface FacingCell {
  facing: Facing;
  isCurrent: boolean;
  /** The cell's pivot, in pixels of art. `area` covers all that the animation draws there. */
  x: number;
  y: number;
  area: Rect;
}

/** The room between neighbours, as a share of their size. */
const GAP = 0.2;

/** The least gap between rows, in screen pixels. With less, a name would seem to belong to the figure below it. */
const ROOM_FOR_NAME = 24;

/** A single row always has room for names. */
export const hasRoomForNames = (cells: FacingCell[], zoom: number) =>
  cells.every(({ y, area }) => y === 0 || 2 * GAP * area.height * zoom >= ROOM_FOR_NAME);

/** Empty unless the facings are shown side by side. */
export function facingCells(): FacingCell[] {
  const { shown } = playhead;
  const current = shown?.player.facing;
  if (!shown || !current || !preferences().allFacings) return [];
  const {
    x: left,
    y: top,
    width,
    height,
  } = unionOf([shown.preview.bounds, { x: 0, y: 0, width: 0, height: 0 }]) as Rect;
  const names = shown.animation.facings.map(({ name }) => name);
  // Left and right alone need no empty cell between them.
  const isOneRow = names.every((name) => stepOf(name)[1] === 0);
  const pitchY = Math.ceil(height * (1 + 2 * GAP));
  // A slim figure is narrower than its label, so cells in a compass are at least as wide as they are high.
  const pitchX = Math.ceil(isOneRow ? (width * (1 + GAP)) / 2 : Math.max(width * (1 + GAP), pitchY));
  const corner = { x: view().flipX ? -left - width : left, y: view().flipY ? -top - height : top };
  return names.map((facing) => {
    const [x, y] = [pitchX, pitchY].map((pitch, axis) => pitch * (stepOf(facing)[axis] - stepOf(current)[axis]));
    return { facing, isCurrent: facing === current, x, y, area: { x: x + corner.x, y: y + corner.y, width, height } };
  });
}
