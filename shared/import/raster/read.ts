import { decodePng } from '../../image/png-decode.ts';
import type { Art, Progress } from '../art.ts';

export { isRaster } from './signatures.ts';

export async function readRaster(bytes: Uint8Array, file: string, _onProgress?: Progress): Promise<Art> {
  return { images: [decodePng(bytes, file)], notices: [] };
}
