/** Redraws a source as the project remembers it, for art that was rearranged before the editor saw it. */

import { readSignature, THUMBNAIL_CHANNELS, THUMBNAIL_MAX, THUMBNAIL_SIDE } from '../../shared/image/fingerprint.ts';
import { createImage, type Image, pixelsOf } from '../../shared/image/image.ts';
import type { Source, Sprite } from '../../shared/project/schema.ts';
import type { Revision } from '../../shared/revise/revision.ts';
import type { Cutout, Shift } from '../../shared/slice/sprites/cutout.ts';

const ALPHA = 3;

/** The point `x`, `y` of the sprite is at `scale * x + shiftX`, `scale * y + shiftY` in the cutout. */
function copyDrawing(from: Image, cutout: Cutout, to: Image, sprite: Sprite, [shiftX, shiftY]: Shift, scale = 1): void {
  const [read, written] = [pixelsOf(from), pixelsOf(to)];
  for (let y = 0; y < sprite.height; y++) {
    const down = Math.floor((y + 0.5) * scale + shiftY);
    for (let x = 0; x < sprite.width && down >= 0 && down < cutout.height; x++) {
      const across = Math.floor((x + 0.5) * scale + shiftX);
      if (across < 0 || across >= cutout.width) continue;
      written[(sprite.y + y) * to.width + sprite.x + x] = read[(cutout.y + down) * from.width + cutout.x + across];
    }
  }
}

/** Enlarges the thumbnail in a sprite's signature, smoothly, to the size of its ink. */
function sketchDrawing(to: Image, { x, y, ink: [left, top, width, height], signature }: Sprite): void {
  const { thumbnail } = readSignature(signature);
  const nearestCells = (pixel: number, length: number) => {
    const place = Math.min(THUMBNAIL_SIDE - 1, Math.max(0, ((pixel + 0.5) * THUMBNAIL_SIDE) / length - 0.5));
    return [
      [Math.floor(place), 1 - (place % 1)],
      [Math.ceil(place), place % 1],
    ];
  };
  for (let down = 0; down < height; down++) {
    for (let across = 0; across < width; across++) {
      const sums = [0, 0, 0, 0];
      for (const [row, rowWeight] of nearestCells(down, height)) {
        for (const [column, weight] of nearestCells(across, width)) {
          const cell = (row * THUMBNAIL_SIDE + column) * THUMBNAIL_CHANNELS;
          for (let at = 0; at <= ALPHA; at++) sums[at] += thumbnail[cell + at] * weight * rowWeight;
        }
      }
      // A thumbnail's colours are weighted by its alpha.
      const color = sums.map((sum, at) => Math.min(255, (255 * sum) / (at < ALPHA ? sums[ALPHA] : THUMBNAIL_MAX)));
      to.data.set(color, 4 * ((y + top + down) * to.width + x + left + across));
    }
  }
}

/** Blank images that are large enough for the sprites. */
function blankImagesFor({ size, sprites }: Source): Image[] {
  const sizes: (number[] | undefined)[] = [size];
  for (const { image, x, y, width, height, ink } of sprites) {
    const [right, bottom] = sizes[image] ?? [1, 1];
    sizes[image] = [Math.max(right, x + width, x + ink[0] + ink[2]), Math.max(bottom, y + height, y + ink[1] + ink[3])];
  }
  return [...sizes].map((each) => createImage(each?.[0] ?? 1, each?.[1] ?? 1));
}

/**
 * Puts each drawing that was found for certain back in its old cell. Any other is a blurred sketch, since the project
 * stores no more of it. `images` is the new art that `revision` describes.
 */
export function likenessOf(source: Source, { matches, cutouts, scale }: Revision, images: readonly Image[]): Image[] {
  const likeness = blankImagesFor(source);
  const byHash = new Map(cutouts.map((cutout) => [cutout.hash, cutout]));
  // Retired sprites come last in the list, and must not cover the live ones that they overlap.
  for (const [index, sprite] of [...source.sprites.entries()].reverse()) {
    const { certain, cutout = -1, shift = [0, 0] } = matches[index];
    const [same, to] = [byHash.get(sprite.hash), likeness[sprite.image]];
    if (same)
      copyDrawing(images[same.image], same, to, sprite, [same.ink[0] - sprite.ink[0], same.ink[1] - sprite.ink[1]]);
    else if (certain) copyDrawing(images[cutouts[cutout].image], cutouts[cutout], to, sprite, shift, scale);
    else sketchDrawing(to, sprite);
  }
  return likeness;
}
