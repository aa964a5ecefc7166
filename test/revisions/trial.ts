/** Imports drawings, changes them in a known way, and judges what a bake would then show. */
import { contentHash } from '../../shared/image/fingerprint.ts';
import { createImage, type Image, inkBounds, pixelsOf } from '../../shared/image/image.ts';
import type { Art } from '../../shared/import/formats/art.ts';
import { linkTo } from '../../shared/import/load-source.ts';
import { describeImages, sliceSheet } from '../../shared/import/sheet.ts';
import type { Source } from '../../shared/project/schema.ts';
import { compareArt } from '../../shared/revise/compare.ts';
import type { Cutout } from '../../shared/slice/sprites/cutout.ts';
import { NEW, REORDERINGS, REPAINTS, randomFrom } from './changes.ts';

export interface Subject {
  name: string;
  /** All of one size. One of them is held back, to be the drawing that is inserted. */
  drawings: Image[];
  /** `frames` is an animated file or a sequence. A strip and a sheet have at least one spare cell, at the end. */
  form: 'strip' | 'sheet' | 'frames';
}

/**
 * `unasked` and `accepted` are right results: with no review, and with `--accept-matches`. `asked` means that only the
 * artist can go on. `wrong` means that a frame would show another drawing, and nobody would be asked.
 * `shifted` means that it would show the right pixels at another place in the cell, as a copy of the drawing had them.
 */
export type Verdict = 'unasked' | 'accepted' | 'asked' | 'shifted' | 'wrong';

const SHEET_COLUMNS = 6;

function layOut(drawings: Image[], columns: number, rows: number): Image {
  const { width, height } = drawings[0];
  const sheet = createImage(columns * width, rows * height);
  drawings.forEach((drawing, cell) => {
    const start = Math.floor(cell / columns) * height * sheet.width + (cell % columns) * width;
    for (let y = 0; y < height; y++)
      pixelsOf(sheet).set(pixelsOf(drawing).subarray(y * width, (y + 1) * width), start + y * sheet.width);
  });
  return sheet;
}

export function runTrial({ drawings: all, form }: Subject, reordering: string, repaint: string, seed: number): Verdict {
  const random = randomFrom(seed);
  const heldBack = random(all.length);
  const drawings = all.toSpliced(heldBack, 1);
  const { width, height } = all[0];
  const columns = form === 'strip' ? all.length : SHEET_COLUMNS;
  const imagesOf = (cells: Image[]) =>
    form === 'frames' ? cells : [layOut(cells, columns, Math.ceil(all.length / columns))];

  const before = imagesOf(drawings);
  const slicing = { by: 'size', width, height, margin: [0, 0], spacing: [0, 0] } satisfies Source['slicing'];
  const cutouts = form === 'frames' ? describeImages(before) : sliceSheet(before[0], slicing).cutouts;
  const source: Source = {
    ...linkTo('/art.png'),
    id: 'source',
    size: [before[0].width, before[0].height],
    ...(form !== 'frames' && { slicing }),
    sprites: cutouts.map((cutout, index) => ({ id: `s${index}`, ...cutout })),
  };

  const order = REORDERINGS[reordering]([...drawings.keys()], random);
  const reordered = order.map((index) => (index === NEW ? all[heldBack] : drawings[index]));
  const { each = (drawing) => drawing, all: whole = (image) => image } = REPAINTS[repaint];
  const images = imagesOf(reordered.map((drawing) => each(drawing, random))).map(whole);
  const animated = { frames: images.map(() => ({ boxes: [], markers: [] })), clips: [] };
  const art: Art = { images, notices: [], ...(form === 'frames' && { animated }) };
  const revision = compareArt(source, art);
  if (revision.matches.some(({ certain }) => !certain)) return 'asked';

  const cellOf = ({ image, x, y, ink }: Cutout) =>
    image + Math.floor((y + ink[1] + ink[3] / 2) / height) * columns + Math.floor((x + ink[0] + ink[2] / 2) / width);
  // Copies of a drawing may stand in for each other, even if they were then touched up differently.
  const agreeIn = (hashOf: (drawing: Image) => string) =>
    revision.matches.every(({ cutout = -1 }, index) => {
      const shown = reordered[cellOf(revision.cutouts[cutout])];
      return shown && hashOf(shown) === hashOf(drawings[cellOf(cutouts[index])]);
    });
  if (!agreeIn((drawing) => contentHash(drawing, inkBounds(drawing, { x: 0, y: 0, ...drawing }) ?? undefined)))
    return 'wrong';
  if (!agreeIn(contentHash)) return 'shifted';
  return revision.needsReview ? 'accepted' : 'unasked';
}
