/** Turns a sheet's pixels into sprites and animations, for both the editor and `flipbake import`. */
import type { Image } from '../image/image.ts';
import { addAnimations } from '../project/edits/animations.ts';
import type { AutoSlicing, Project, Sprite } from '../project/schema.ts';
import { cutSheet } from '../slice/cut/cut-sheet.ts';
import { groupIntoLines, type LineKind } from '../slice/cut/lines.ts';
import { describeCutout, type Sliced } from '../slice/sprites/apply-slicing.ts';
import type { Cutout } from '../slice/sprites/cutout.ts';

export const ART_LEFT_OUT = 'Some art lies past the last column or row of the grid, and is left out.';

export function sliceSheet(image: Image, slicing: AutoSlicing): Sliced & { leavesArtOut: boolean } {
  const { cells, leavesArtOut } = cutSheet(image, slicing);
  const cutouts = cells.map((cell) => describeCutout(image, cell));
  return { size: [image.width, image.height], slicing, cutouts, leavesArtOut };
}

/** For a file that has its own frames: each whole image is one sprite. */
export function describeImages(images: readonly Image[]): Cutout[] {
  return images.map((picture, image) => ({
    ...describeCutout(picture, { x: 0, y: 0, width: picture.width, height: picture.height }),
    image,
  }));
}

/** The detected slicing by islands, if there is one. Otherwise one that joins only drawings a pixel apart. */
export function proposeIslands(proposals: readonly AutoSlicing[]): Extract<AutoSlicing, { by: 'islands' }> {
  return proposals.find((proposal) => proposal.by === 'islands') ?? { by: 'islands', merge: 1 };
}

/** Such as "16 × 16 cells, spacing 1,1". */
export function describeSlicing(slicing: AutoSlicing): string {
  if (slicing.by === 'islands') return slicing.merge > 0 ? `islands, joined within ${slicing.merge} px` : 'islands';
  const cells =
    slicing.by === 'size'
      ? `${slicing.width} × ${slicing.height} cells`
      : `${slicing.columns} columns × ${slicing.rows} rows`;
  const gutters = (['margin', 'spacing'] as const).filter((gutter) => slicing[gutter].some(Boolean));
  return [cells, ...gutters.map((gutter) => `${gutter} ${slicing[gutter].join(',')}`)].join(', ');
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
  const animations = groupIntoLines(sprites, by).map((line, index) => ({
    name: `${prefix ? `${prefix} ` : ''}${by} ${index + 1}`,
    sprites: line.map((sprite) => sprite.id),
    frameMs,
  }));
  return addAnimations(project, setId, animations);
}
