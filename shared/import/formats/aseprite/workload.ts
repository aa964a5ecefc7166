/** Links, tiles and compression let a small file ask for a lot of work, so the work is measured before it starts. */

import { UserError } from '../../../base/errors.ts';
import { checkDecodedSize, checkDrawnPixels } from '../../../image/size-limits.ts';
import type { AsepriteDocument } from './document.ts';
import type { Step } from './draw-order.ts';

/** Every tag or slice may cover every frame, so their product is limited. */
const MAX_TAGS_AND_SLICES_TIMES_FRAMES = 2_000_000;

export function checkTagsAndSlices(file: string, count: number, frameCount: number): void {
  if (count * frameCount > MAX_TAGS_AND_SLICES_TIMES_FRAMES) {
    throw new UserError(`${file} has too many tags and slices for its ${frameCount} frames; split it.`);
  }
}

export function checkWorkload(document: AsepriteDocument, stepsOfFrames: Step[][]): void {
  const { file, width, height, frames, tilesets, tags, slices } = document;
  checkTagsAndSlices(file, tags.length + slices.length, frames.length);

  const canvas = width * height;
  let drawn = 0;
  let groupBuffers = 0;
  const measure = (steps: Step[], depth: number) => {
    groupBuffers = Math.max(groupBuffers, depth);
    for (const step of steps) {
      if ('children' in step) {
        drawn += canvas;
        measure(step.children, depth + 1);
      } else {
        const { content } = step;
        checkDecodedSize(`A cel of ${file}`, content.width, content.height);
        drawn += content.width * content.height + (content.kind === 'tiles' ? canvas : 0);
      }
    }
  };
  for (const steps of stepsOfFrames) measure(steps, 0);

  let held = canvas * (frames.length + groupBuffers);
  for (const tileset of tilesets.values()) if (tileset.bytes) held += tileset.width * tileset.height * tileset.count;
  checkDecodedSize(file, width, height, held);
  checkDrawnPixels(file, drawn);
}
