/** From a sheet's pixels to sprites and animations. The editor and `flipbake import` both come through here. */
import type { Image } from '../image/image.ts';
import { addAnimation } from '../project/edits/animations.ts';
import type { Project, Slicing, Sprite } from '../project/schema.ts';
import { cutGrid } from '../slice/grid.ts';
import { groupIntoLines, type LineKind } from '../slice/lines.ts';
import { describeCutout, type Sliced } from '../slice/sprites.ts';

export const ART_LEFT_OUT = 'Some art lies past the last column or row of the grid, and is left out.';

export function sliceSheet(image: Image, slicing: Slicing): Sliced & { leavesArtOut: boolean } {
  const { cells, leavesArtOut } = cutGrid(image, slicing);
  const cutouts = cells.map((cell) => describeCutout(image, cell));
  return { size: [image.width, image.height], slicing, cutouts, leavesArtOut };
}

export interface LineOptions {
  by: LineKind;
  /** Goes before "row 1", to tell the sheets of one project apart. */
  prefix?: string;
  frameMs?: number;
}

/** Makes an animation of each row or column of `sprites`, and lists them in a set. Returns their ids. */
export function animateLines(
  project: Project,
  setId: string,
  sprites: readonly Sprite[],
  { by, prefix, frameMs }: LineOptions,
): string[] {
  return groupIntoLines(sprites, by).map((line, index) =>
    addAnimation(project, setId, {
      name: `${prefix ? `${prefix} ` : ''}${by} ${index + 1}`,
      sprites: line.map((sprite) => sprite.id),
      frameMs,
    }),
  );
}
