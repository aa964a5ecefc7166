import { MAX_DECODED_BYTES, MAX_IMAGE_SIDE } from '../project/limits.ts';
import { UserError } from '../project/user-error.ts';

/** Call with what a header claims, before any memory is set aside for it. `pixels` counts all of a file's images. */
export function checkDecodedSize(file: string, width: number, height: number, pixels = width * height): void {
  if (Math.max(width, height) > MAX_IMAGE_SIDE) {
    throw new UserError(`${file} is ${width} × ${height}, and the limit is ${MAX_IMAGE_SIDE} px a side; split it.`);
  }
  if (pixels * 4 > MAX_DECODED_BYTES) {
    throw new UserError(`${file} would decode to more than ${MAX_DECODED_BYTES / 2 ** 30} GiB of pixels; split it.`);
  }
}
