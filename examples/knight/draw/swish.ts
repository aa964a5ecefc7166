/** The sound of the sword: noise through a filter that sweeps down. It uses plain arithmetic, so every engine agrees. */
import { joinBytes } from '../../../shared/base/bytes.ts';

const RATE = 22_050;
const LENGTH = 4410;

function samples(): Int16Array {
  let [seed, low, band] = [1, 0, 0];
  return Int16Array.from({ length: LENGTH }, (_, index) => {
    const time = index / LENGTH;
    seed = (seed * 48_271) % 2_147_483_647;
    const pitch = 0.1 + 0.7 * (1 - time) * (1 - time);
    low += pitch * band;
    band += pitch * (seed / 2 ** 30 - 1 - low - 0.35 * band);
    const loudness = Math.min(time / 0.15, 1) * (1 - time) * (1 - time);
    return Math.round(7000 * loudness * band);
  });
}

const words = (...values: number[]) => new Uint8Array(Uint32Array.from(values).buffer);
const chunk = (tag: string, ...body: Uint8Array[]) =>
  joinBytes([new TextEncoder().encode(tag), words(joinBytes(body).length), ...body]);

/** As a WAV file: uncompressed, one channel, 16 bits. */
export function swishFile(): Uint8Array {
  const format = chunk('fmt ', words(0x1_0001, RATE, 2 * RATE, 0x10_0002));
  return chunk('RIFF', new TextEncoder().encode('WAVE'), format, chunk('data', new Uint8Array(samples().buffer)));
}
