import { Unzlib } from 'fflate';

/** Deflate expands about a thousandfold at most, so a step overshoots the limit by no more than 16 MiB. */
const STEP_BYTES = 16 * 1024;

/** Twice the longest stored block. Input that gives nothing for this long is not part of the stream. */
const MAX_IDLE_BYTES = 128 * 1024;

/**
 * Inflates zlib data a step at a time, and gives up soon after `limit` bytes, so that a bomb costs neither time nor
 * memory. Returns how many bytes came out, which is above `limit` if it gave up. Throws if the data is not sound.
 */
export function inflateUpTo(deflated: Uint8Array, limit: number, onBytes?: (bytes: Uint8Array) => void): number {
  let length = 0;
  let idle = 0;
  const stream = new Unzlib((bytes) => {
    length += bytes.length;
    if (bytes.length > 0) idle = 0;
    onBytes?.(bytes);
  });
  for (let at = 0; at < deflated.length && length <= limit; at += STEP_BYTES) {
    idle += STEP_BYTES;
    if (idle > MAX_IDLE_BYTES) throw new Error('The deflated data leads nowhere.');
    stream.push(deflated.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= deflated.length);
  }
  return length;
}
