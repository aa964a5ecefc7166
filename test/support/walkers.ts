/** A top-down character in 48 px cells, for sheets with facings. */
import { stepOf } from '../../shared/project/facings.ts';
import { draw, type Patch, tiled } from './images.ts';

/** A body, a head with a face or hair, a nose and a bag on the side that it looks to, and legs that move. */
export function walker(action: number, facing: string, frame: number, shade = 0): Patch[] {
  const [across, down] = stepOf(facing);
  const cloth = [40 + 50 * action, 200 - 30 * action, 90 + shade, 255] as const;
  const head = down < 0 ? ([110, 60, 20, 255] as const) : ([240, 200, 160, 255] as const);
  const reach = across * (down === 0 ? 9 : 6);
  return [
    [18, 18, 12, 16, cloth],
    [19, 8, 10, 10, head],
    [22 + reach, 11 + 2 * down, 4, 3, [250, 120, 120, 255]],
    [21 - reach, 22, 6, 8, [90, 60, 200 - 60 * down, 255]],
    [19, 34, 3, 8 - (frame % 3), [30, 30, 60, 255]],
    [26, 34, 3, 6 + (frame % 3), [30, 30, 60, 255]],
    [23, 20 + frame, 2, 2, [255, 255, 255, 255]],
  ];
}

/** `lines` has the action and the facing of each row, or of each column. */
export function walkerSheet(lines: [action: number, facing: string][], frames: number, { by = 'row', shade = 0 } = {}) {
  const patches = lines.flatMap(([action, facing], line) =>
    Array.from({ length: frames }, (_, frame) => {
      const [column, row] = by === 'row' ? [frame, line] : [line, frame];
      return walker(action, facing, frame, shade).map(([x, y, ...rest]) => [48 * column + x, 48 * row + y, ...rest]);
    }).flat(),
  );
  const [columns, rows] = by === 'row' ? [frames, lines.length] : [lines.length, frames];
  return draw(48 * columns, 48 * rows, ...patches);
}

export const FIVE_FACINGS = ['down', 'down-right', 'right', 'up-right', 'up'];

export const linesOf = (actions: number, facings: string[]) =>
  Array.from({ length: actions }, (_, action) => facings.map((facing) => [action, facing])).flat();

/** Three columns and four rows, as RPG Maker has a character: a step, the standing pose and the other step. */
export function rpgMakerWalker(costume = 0, facings = ['down', 'left', 'right', 'up']) {
  // The speck that tells frames apart is left out, so that the two steps mirror each other.
  return tiled(
    facings.map((facing) => [0, 1, 2].map((frame) => draw(48, 48, ...walker(costume, facing, frame).slice(0, -1)))),
  );
}
