/** What is known of a sheet that follows a convention, as plain data. */

import type { Point } from '../../base/geometry.ts';
import type { Pair } from '../../project/edits/poses.ts';
import type { GridSlicing } from '../../project/schema.ts';
import type { Facing, Style } from '../../runtime/time/options.ts';

export interface LayoutAction {
  name: string;
  style: Style;
  repeat: number | 'forever';
  /**
   * The top left corner of each frame's cell, for each facing. A blank cell is an empty frame. An action without facings
   * has one line.
   */
  lines: { facing?: Facing; cells: Point[] }[];
  /** It is the standing pose of a walk, and gives way to an action of this name from another sheet. */
  isBorrowed?: boolean;
}

export interface KnownLayout {
  /** Such as "RPG Maker". */
  name: string;
  slicing: GridSlicing;
  /** For every cell, where the convention fixes it. A sheet of hair has no feet to find. */
  pivot?: Pair;
  /** Each has at least one action, and its first is the one to start with. */
  characters: { actions: LayoutAction[] }[];
  /** Says what art the actions leave out, if any. */
  note?: string;
}
