/** Draws art and its revisions. */

import { produce } from 'immer';
import { expect } from 'vitest';
import { withCountedIds } from '../../../examples/knight/draw/counted-ids.ts';
import { createImage, type Image, pixelsOf } from '../../../shared/image/image.ts';
import type { Art } from '../../../shared/import/formats/art.ts';
import { integrityProblem } from '../../../shared/project/file/integrity.ts';
import { spriteIdsIn } from '../../../shared/project/queries.ts';
import { type Project, projectSchema } from '../../../shared/project/schema.ts';
import { applyRevision } from '../../../shared/revise/apply.ts';
import { compareArt } from '../../../shared/revise/compare.ts';
import type { Choice, Revision } from '../../../shared/revise/revision.ts';
import { draw, type Patch, type Rgba } from '../../support/images.ts';

/** A 20 × 24 figure with a trunk and six limbs of its own. Its ink reaches all four edges. */
export function figure(seed: number): Image {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const below = (limit: number) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    return (state >>> 8) % limit;
  };
  const limbs = Array.from({ length: 6 }, (): Patch => {
    const reach = 3 + below(6);
    return [below(2) ? 12 : 8 - reach, below(20), reach, 2 + below(3), [below(256), below(256), below(256), 255]];
  });
  return draw(20, 24, [8, 0, 4, 24, [90, 60, 30, 255]], [0, below(23), 20, 1, [200, 200, 200, 255]], ...limbs);
}

export const figures = (count: number, first = 0) => Array.from({ length: count }, (_, n) => figure(first + n));

export type Placed = readonly [drawing: Image, x: number, y: number];

export function compose(width: number, height: number, ...placed: Placed[]): Image {
  const image = createImage(width, height);
  const pixels = pixelsOf(image);
  for (const [drawing, x, y] of placed) {
    pixelsOf(drawing).forEach((pixel, at) => {
      if (pixel) pixels[(y + Math.floor(at / drawing.width)) * width + x + (at % drawing.width)] = pixel;
    });
  }
  return image;
}

/** Square cells, with each drawing's top left at `inset`. */
export function sheetOf(drawings: (Image | undefined)[], columns: number, cell = 32, inset = [6, 4]): Image {
  const placed = drawings.flatMap((drawing, n): Placed[] =>
    drawing ? [[drawing, (n % columns) * cell + inset[0], Math.floor(n / columns) * cell + inset[1]]] : [],
  );
  return compose(columns * cell, Math.ceil(drawings.length / columns) * cell, ...placed);
}

const WHITE: Rgba = [255, 255, 255, 255];

/** With a white dot, which may lie right of it or below it. */
export function touchedUp(drawing: Image, x = 9, y = 5): Image {
  const [width, height] = [Math.max(drawing.width, x + 1), Math.max(drawing.height, y + 1)];
  return compose(width, height, [drawing, 0, 0], [draw(1, 1, [0, 0, 1, 1, WHITE]), x, y]);
}

export function recolored(image: Image): Image {
  return { ...image, data: image.data.map((value, at) => (at % 4 === 3 || !image.data[at | 3] ? value : 255 - value)) };
}

export function compare(project: Project, art: Art | Image): Revision {
  const usedIds = [...spriteIdsIn(project.animations)];
  return compareArt(project.sources[0], 'images' in art ? art : { images: [art], notices: [] }, { usedIds });
}

/** Applies it to a draft, as the editor does, and checks that the result could be saved. */
export function accept(project: Project, revision: Revision, choices?: Choice[]): Project {
  const revised = produce(project, (draft) => {
    applyRevision(draft, 'src1', structuredClone(revision), choices);
    withCountedIds(draft);
  });
  expect(integrityProblem(projectSchema.parse(revised))).toBeUndefined();
  return revised;
}

export const successors = ({ matches }: Revision) => matches.map(({ cutout }) => cutout);
