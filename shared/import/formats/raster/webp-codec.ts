/** libwebp's decoder, as WebAssembly. The bundler inlines it, so import this module only when a WebP is to be read. */
import createCodec from '@jsquash/webp/codec/dec/webp_dec.js';
import dataAddress from '@jsquash/webp/codec/dec/webp_dec.wasm?inline';
import type { Image } from '../../../image/image.ts';
import { inlinedCodec } from '../../../image/inlined-codec.ts';

/** Decodes a still WebP file. Returns undefined if it is damaged. */
export type WebpDecoder = (bytes: Uint8Array<ArrayBuffer>) => Image | undefined;

const codecOptions = inlinedCodec(dataAddress);

/** Make one for each file: its memory never shrinks, and a bad file can leave it unusable. */
export async function createWebpDecoder(): Promise<WebpDecoder> {
  const codec = await createCodec(codecOptions());
  return (bytes) => {
    try {
      const decoded = codec.decode(bytes);
      if (!decoded) return undefined;
      return { width: decoded.width, height: decoded.height, data: new Uint8Array(decoded.data.buffer) };
    } catch {
      return undefined;
    }
  };
}
