/** Turns a painted page into the bytes of its file. */
import type { Bands } from '../../image/image.ts';
import { encodeBands } from '../../image/png/encode.ts';
import { Palette } from '../../image/png/palette.ts';
import { pageMarks } from './page-mark.ts';

export type EncodePage = (page: Bands, fingerprint: string) => Uint8Array;

/** For exports, which a bake must not take for its own pages. */
export const unmarkedPng: EncodePage = (page) => encodeBands(page, [], Palette.of(page));

export const markedPng: EncodePage = (page, fingerprint) => {
  const palette = Palette.of(page);
  return encodeBands(page, pageMarks(fingerprint, Boolean(palette)), palette);
};

export async function pageEncoder({ webp }: { webp: boolean }): Promise<EncodePage> {
  return webp ? (await import('./webp-encoder.ts')).createWebpEncoder() : markedPng;
}
