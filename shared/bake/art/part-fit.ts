/**
 * Checks that a part's art still goes with its source. A part looks nothing like the body and may be mostly blank, so
 * only its size and its history can show that it does not.
 */
import { basename } from '../../base/path.ts';
import { plural } from '../../base/wording.ts';
import { inkBounds, pixelsOf } from '../../image/image.ts';
import { fileNameOf, filesOf } from '../../project/queries.ts';
import { isGrid, type Source, type Sprite } from '../../project/schema.ts';
import { describeCell, describeSize } from './fit-wording.ts';
import { liveSprites, type PartArt } from './part-drawings.ts';
import { changedSince, hashPartDrawings, partDrawingsToRemember, partMoves } from './part-order.ts';
import type { SourceArt } from './skin-fit.ts';
import type { SkinDrawings } from './skin-order.ts';

export interface PartFit {
  /** Describes the first place where the part does not fit, and how to mend it. Undefined if it fits. */
  misfit?: string;
  /** True if only its order is in doubt, and the artist may know better. */
  isReordered?: boolean;
  /** What to remember of it if it fits, or if the artist keeps its order. */
  drawings?: SkinDrawings;
}

/** Why a part's images do not have the sizes that its sheet says. */
export function partSizeMisfit({ source, images: own }: SourceArt, { sheet, images }: PartArt): string | undefined {
  const { cells } = sheet;
  const [file, baseFile] = [basename(sheet.path), fileNameOf(source)];
  if (images.length !== own.length && (source.slicing || !cells?.anchor)) {
    return `${file} has ${plural(images.length, 'image')}, but goes with ${baseFile}, which has ${own.length}; export the same frames.`;
  }
  if (cells && source.slicing) {
    if (!isGrid(source.slicing)) return `${file} has cells of its own, so ${baseFile} must be sliced as a grid.`;
    if (images[0].width % cells.width === 0 && images[0].height % cells.height === 0) return undefined;
    return `${file} is ${describeSize(images[0])}, which does not divide into its cells of ${describeSize(cells)}; export it with those cells, or add the part again.`;
  }
  const wanted = (index: number) => describeSize(cells ?? own[index]);
  const odd = images.findIndex((image, index) => describeSize(image) !== wanted(index));
  if (odd < 0) return undefined;
  const subject = filesOf(sheet)[odd] ? basename(filesOf(sheet)[odd]) : `Image ${odd + 1} of ${file}`;
  return `${subject} is ${describeSize(images[odd])}, but must be ${wanted(odd)} to go with ${fileNameOf(source, odd)}; export it at that size.`;
}

/** Sprites that are not cells of a grid are cut close to the body, and would cut a hat off. */
function outsideMisfit(source: Source, { sheet, images: [image] }: PartArt): string | undefined {
  if (!source.slicing || isGrid(source.slicing)) return undefined;
  const rest = { ...image, data: new Uint8Array(image.data) };
  const pixels = pixelsOf(rest);
  for (const { x, y, width, height } of source.sprites) {
    for (let row = y; row < y + height; row++) pixels.fill(0, row * image.width + x, row * image.width + x + width);
  }
  const ink = inkBounds(rest, { x: 0, y: 0, width: image.width, height: image.height });
  const first = ink && inkBounds(rest, { ...ink, height: 1 });
  if (!first) return undefined;
  return `${basename(sheet.path)} has art at ${first.x},${first.y}, outside the sprites of ${fileNameOf(source)}; slice that as a grid, or make its sprites larger.`;
}

/** Only `sprites`, which are the ones that frames show, have to fit. */
export function partFitOf(
  base: SourceArt,
  art: PartArt,
  sprites: readonly Sprite[],
  describeUse?: (sprite: Sprite) => string | undefined,
): PartFit {
  const { source } = base;
  const { sheet } = art;
  const misfit = partSizeMisfit(base, art) ?? outsideMisfit(source, art);
  if (misfit) return { misfit };
  // Layers of the body's own file cannot fall out of step with it.
  if (sheet.path === source.path) return {};

  const [seen, now] = [sheet.drawings ?? {}, hashPartDrawings(source, art)];
  const cells = liveSprites(source);
  const changed = changedSince(seen, now, cells);
  const shown = new Set(sprites.map(({ id }) => id));
  const [file, baseFile] = [basename(sheet.path), fileNameOf(source)];
  const doubt = (cause: string): PartFit => ({
    misfit: `${cause}; put both in one order, or confirm it in the editor.`,
    isReordered: true,
    drawings: now,
  });
  const placeOf = (sprite: Sprite) => {
    const use = describeUse?.(sprite);
    return `${describeCell(base, sprite)}${use ? ` (${use})` : ''}`;
  };

  const move = partMoves(seen, now, cells).find(({ home, found }) => shown.has(found.id) || shown.has(home.id));
  if (move) {
    return doubt(
      `${file} is out of step with ${baseFile}: the drawing for ${placeOf(move.home)} is now on ${placeOf(move.found)}`,
    );
  }
  const unknown = sheet.drawings ? changed.find(({ id }) => shown.has(id)) : sprites.find(({ id }) => now[id]);
  if (sheet.unconfirmed && unknown) {
    return doubt(`${baseFile} has been rearranged, and nothing shows that ${file} follows it at ${placeOf(unknown)}`);
  }
  return { drawings: partDrawingsToRemember(seen, now, cells) };
}
