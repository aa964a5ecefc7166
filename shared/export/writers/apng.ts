import { joinBytes, viewOf } from '../../base/bytes.ts';
import { type PngChunk, readChunks, writeChunks } from '../../image/png/chunks.ts';
import { encodePng } from '../../image/png/encode.ts';
import { TICKS_PER_MS } from '../../runtime/time/ticks.ts';
import { oncePerPicture, paintCanvas } from '../flatten/canvas.ts';
import { type AnimatedImage, planAnimatedImages } from './common/animated-image.ts';
import type { Job, Writer } from './common/job.ts';

/** Browsers show a frame of 10 ms or less for 100 ms. */
const CLOCK = { unit: TICKS_PER_MS, shortest: 11 };

function words(...values: number[]): Uint8Array {
  const bytes = new Uint8Array(4 * values.length);
  for (const [index, value] of values.entries()) viewOf(bytes).setUint32(4 * index, value);
  return bytes;
}

/** Every frame covers the whole canvas, and replaces the one before. */
function encode({ steps, plays }: AnimatedImage, { flatSet, background }: Job): Uint8Array {
  const stillOf = oncePerPicture((picture) => readChunks(encodePng(paintCanvas(flatSet, picture, background))).chunks);
  const [header] = stillOf(steps[0].picture);
  const chunks: PngChunk[] = [header, { type: 'acTL', body: words(steps.length, plays === Infinity ? 0 : plays) }];
  let serial = 0;
  for (const [index, { picture, units }] of steps.entries()) {
    const delay = units * 0x10000 + 1000; // a numerator and a denominator
    const keepAndReplace = Uint8Array.of(0, 0);
    chunks.push({
      type: 'fcTL',
      body: joinBytes([words(serial++, flatSet.width, flatSet.height, 0, 0, delay), keepAndReplace]),
    });
    const data = stillOf(picture).flatMap(({ type, body }) => (type === 'IDAT' ? [body] : []));
    if (index === 0) chunks.push({ type: 'IDAT', body: joinBytes(data) });
    else chunks.push({ type: 'fdAT', body: joinBytes([words(serial++), ...data]) });
  }
  return writeChunks([...chunks, { type: 'IEND', body: new Uint8Array(0) }]);
}

export const planApng: Writer = (job) =>
  planAnimatedImages(job, { extension: '.png', clock: CLOCK, mostPlays: 2 ** 31 - 1, encode });
