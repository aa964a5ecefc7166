/** All of an animation's facings at once, laid out as on a compass round the one being edited, which keeps the origin. */
import type { Rect } from '../../../shared/base/geometry.ts';
import { unionOf } from '../../../shared/base/geometry.ts';
import { stepOf } from '../../../shared/project/facings.ts';
import type { Facing } from '../../../shared/runtime/index.ts';
import { playhead } from '../../core/playback/playhead.ts';
import { preferences } from '../../core/view/preferences.ts';
import { view } from '../../core/view/view.ts';

export interface FacingCell {
  facing: Facing;
  isCurrent: boolean;
  /** Its pivot, and all that the animation draws round it, in pixels of art. */
  x: number;
  y: number;
  area: Rect;
}

/** The room between neighbours, as a share of their size. */
const GAP = 0.2;

/** In pixels of the screen. With less between two rows, a name would seem to belong to the figure below it. */
const ROOM_FOR_NAME = 24;

/** Left and right alone have no other row to keep clear of. */
export const hasRoomForNames = (cells: FacingCell[], zoom: number) =>
  cells.every(({ y, area }) => y === 0 || 2 * GAP * area.height * zoom >= ROOM_FOR_NAME);

/** None unless the facings are being shown side by side. */
export function facingCells(): FacingCell[] {
  const { show } = playhead;
  const current = show?.player.facing;
  if (!show || !current || !preferences().allFacings) return [];
  const {
    x: left,
    y: top,
    width,
    height,
  } = unionOf([show.preview.bounds, { x: 0, y: 0, width: 0, height: 0 }]) as Rect;
  const names = show.animation.facings.map(({ name }) => name);
  // Left and right alone need no empty cell between them.
  const isOneRow = names.every((name) => stepOf(name)[1] === 0);
  const pitchY = Math.ceil(height * (1 + 2 * GAP));
  // A slim figure is narrower than its name.
  const pitchX = Math.ceil(isOneRow ? (width * (1 + GAP)) / 2 : Math.max(width * (1 + GAP), pitchY));
  const corner = { x: view().flipX ? -left - width : left, y: view().flipY ? -top - height : top };
  return names.map((facing) => {
    const [x, y] = [pitchX, pitchY].map((pitch, axis) => pitch * (stepOf(facing)[axis] - stepOf(current)[axis]));
    return { facing, isCurrent: facing === current, x, y, area: { x: x + corner.x, y: y + corner.y, width, height } };
  });
}
