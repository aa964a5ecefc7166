/** Seeded animations of ten frames, every frame different, as files that a painting tool might have exported. */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { createImage, type Image } from '../../../shared/image/image.ts';
import { Dice } from '../../support/generated-sheets-art.ts';
import { SCRATCH } from '../support/fresh-process.ts';

export interface ArtPlan {
  /** Pixel art has outlines, flat shades and dithering; soft art has gradients, faint grain and blurred edges. */
  style: 'pixel' | 'soft';
  side: number;
  frames: number;
  /** One sheet, in place of a file for each frame. */
  asSheet?: boolean;
  /** One numbered sequence, in place of one for each animation. */
  asOneSequence?: boolean;
}

const FRAMES_EACH = 10;
const PARTS = 9;

/** A figure of shaded ellipses, which swing about their places. */
function drawFrame({ style, side }: ArtPlan, frame: number): Image {
  const image = createImage(side, side);
  const { data } = image;
  const dice = new Dice(Math.floor(frame / FRAMES_EACH));
  const grain = new Dice(-frame);
  const reach = dice.between(0.1, 0.24);
  for (let part = 0; part < PARTS; part++) {
    const turn = dice.between(0, 7) + (2 * Math.PI * frame) / FRAMES_EACH;
    const [middleX, middleY] = [Math.cos(turn), Math.sin(turn)].map(
      (swing) => side * (0.5 + dice.between(-reach, reach) + 0.05 * swing),
    );
    const [radiusX, radiusY] = [0, 1].map(() => side * dice.between(0.07, 0.19));
    const color = [0, 1, 2].map(() => dice.between(60, 240));
    for (let y = Math.ceil(middleY - radiusY); y < middleY + radiusY; y++) {
      for (let x = Math.ceil(middleX - radiusX); x < middleX + radiusX; x++) {
        const across = (x - middleX) / radiusX;
        const down = (y - middleY) / radiusY;
        const depth = 1 - Math.sqrt(across * across + down * down);
        if (depth <= 0) continue;
        let light = 0.55 + 0.3 * depth - 0.15 * (across + down);
        let cover = 1;
        if (style === 'soft') {
          light += grain.between(-0.004, 0.004);
          cover = Math.min(1, depth * 5);
        } else {
          const isOutline = depth * Math.min(radiusX, radiusY) < 1;
          light = isOutline ? 0.2 : Math.floor(light * 6 + 0.25 * ((x + y) % 2)) / 6;
        }
        const at = (y * side + x) * 4;
        const behind = (data[at + 3] / 255) * (1 - cover);
        for (let channel = 0; channel < 3; channel++) {
          data[at + channel] = (color[channel] * light * cover + data[at + channel] * behind) / (cover + behind);
        }
        data[at + 3] = Math.round(255 * (cover + behind));
      }
    }
  }
  return image;
}

function drawSheet(plan: ArtPlan): Image {
  const { side, frames } = plan;
  const columns = FRAMES_EACH * Math.ceil(Math.sqrt(frames) / FRAMES_EACH);
  const sheet = createImage(columns * side, Math.ceil(frames / columns) * side);
  for (let frame = 0; frame < frames; frame++) {
    const { data } = drawFrame(plan, frame);
    const corner = (Math.floor(frame / columns) * sheet.width + (frame % columns)) * side;
    for (let y = 0; y < side; y++) {
      sheet.data.set(data.subarray(y * side * 4, (y + 1) * side * 4), (corner + y * sheet.width) * 4);
    }
  }
  return sheet;
}

/** With a filter chosen for each row, and zlib's usual settings. */
const toPng = (image: Image) => PNG.sync.write(image as PNG, { deflateLevel: 6, deflateStrategy: 0 });

/** Gives a new folder, with the files in `art/`. */
export function writeArt(plan: ArtPlan): string {
  const folder = join(SCRATCH, Object.values(plan).join('-'));
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, 'art'), { recursive: true });
  if (plan.asSheet) writeFileSync(join(folder, 'art/sheet.png'), toPng(drawSheet(plan)));
  for (let frame = 0; frame < plan.frames && !plan.asSheet; frame++) {
    const name = plan.asOneSequence
      ? `move ${frame}.png`
      : `move ${Math.floor(frame / FRAMES_EACH)} frame ${frame % FRAMES_EACH}.png`;
    writeFileSync(join(folder, 'art', name), toPng(drawFrame(plan, frame)));
  }
  return folder;
}
