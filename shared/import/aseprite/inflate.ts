import { Unzlib } from 'fflate';

/** Deflate cannot shrink anything by more than this. */
const BEST_RATIO = 1032;

/** The stream is fed in pieces, so that one which swells past its stated size is stopped within 16 MB. */
const PIECE_BYTES = 16_384;

/** A stored block yields nothing until all of its 64 KB are in. A longer silence means that the stream has ended. */
const MOST_SILENT_PIECES = 8;

/** The contents of a zlib stream; undefined unless it is intact and holds exactly `size` bytes. */
export function inflateExactly(stream: Uint8Array, size: number): Uint8Array | undefined {
  if (size > stream.length * BEST_RATIO) return undefined;
  const contents = new Uint8Array(size);
  let written = 0;
  let silentPieces = 0;
  const inflater = new Unzlib((piece) => {
    if (written + piece.length <= size) contents.set(piece, written);
    written += piece.length;
    silentPieces = piece.length > 0 ? 0 : silentPieces + 1;
  });
  try {
    for (let at = 0; at < stream.length && written < size && silentPieces < MOST_SILENT_PIECES; at += PIECE_BYTES) {
      inflater.push(stream.subarray(at, at + PIECE_BYTES));
    }
  } catch {
    return undefined;
  }
  return written === size && holdsChecksum(stream, adler32(contents)) ? contents : undefined;
}

/** fflate neither checks the sum nor says where it is, and a chunk may go on after it, so it is sought from the end. */
function holdsChecksum(stream: Uint8Array, checksum: number): boolean {
  const view = new DataView(stream.buffer, stream.byteOffset, stream.length);
  for (let at = stream.length - 4; at >= 0; at--) if (view.getInt32(at) === checksum) return true;
  return false;
}

function adler32(bytes: Uint8Array): number {
  const modulus = 65_521;
  const longestRunWithin31Bits = 3800;
  let low = 1;
  let high = 0;
  for (let at = 0; at < bytes.length; low %= modulus, high %= modulus) {
    for (const end = Math.min(at + longestRunWithin31Bits, bytes.length); at < end; at++) {
      low += bytes[at];
      high += low;
    }
  }
  return (high << 16) | low;
}
