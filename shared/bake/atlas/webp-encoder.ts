/** libwebp's encoder, as WebAssembly. The bundler inlines it, so import this module only when a WebP is to be written. */
import createCodec from '@jsquash/webp/codec/enc/webp_enc.js';
import dataAddress from '@jsquash/webp/codec/enc/webp_enc.wasm?inline';
import { defaultOptions } from '@jsquash/webp/meta.js';
import { UserError } from '../../base/errors.ts';
import { inlinedCodec } from '../../image/inlined-codec.ts';
import { readFileChunks, stillFile } from '../../import/formats/raster/webp-chunks.ts';
import type { EncodePage } from './page-file.ts';
import { pageMarks } from './page-mark.ts';

const codecOptions = inlinedCodec(dataAddress);

/** `exact` keeps the colours of transparent pixels. */
const LOSSLESS = { ...defaultOptions, lossless: 1, exact: 1 };

/** Make one for each page group, because its memory never shrinks. */
export async function createWebpEncoder(): Promise<EncodePage> {
  const codec = await createCodec(codecOptions());
  function encode(pixels: Uint8Array, width: number, height: number) {
    try {
      return codec.encode(pixels as Uint8Array<ArrayBuffer>, width, height, LOSSLESS);
    } catch {
      return null;
    }
  }
  return (page, fingerprint) => {
    const { width, height } = page;
    const file = encode(page.rows(0, height), width, height);
    if (!file) {
      throw new UserError(
        `A page of ${width} × ${height} is too large for the WebP encoder; lower the page limit, or turn WebP off.`,
      );
    }
    return stillFile(page, [...readFileChunks(file, ''), ...pageMarks(fingerprint)]);
  };
}
