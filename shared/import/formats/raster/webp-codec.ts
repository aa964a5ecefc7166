/** libwebp's decoder, as WebAssembly. The bundler inlines it, so import this module only when a WebP is to be read. */
import createCodec from '@jsquash/webp/codec/dec/webp_dec.js';
import dataAddress from '@jsquash/webp/codec/dec/webp_dec.wasm?inline';
import type { Image } from '../../../image/image.ts';

/** Decodes a still WebP file. Returns undefined if it is damaged. */
export type WebpDecoder = (bytes: Uint8Array<ArrayBuffer>) => Image | undefined;

const wasmBinary = Uint8Array.from(atob(dataAddress.split(',')[1]), (character) => character.charCodeAt(0));

/** Make one for each file: its memory never shrinks, and a bad file can leave it unusable. */
export async function createWebpDecoder(): Promise<WebpDecoder> {
  // `locateFile` stops the codec from building a URL for its binary, which it is given directly.
  const options = { wasmBinary, locateFile: (name: string) => name, printErr() {} };
  const codec = await createCodec(options);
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
