const MAX_CODE_BITS = 12;
const MAX_CODES = 1 << MAX_CODE_BITS;

/**
 * Expands a GIF image's data to `count` palette indices, ignoring any beyond. Undefined if the data ends early or
 * uses a code that it has not defined. `rootBits` is the "minimum code size" stored before the data.
 */
export function expandLzw(data: Uint8Array, rootBits: number, count: number): Uint8Array | undefined {
  if (rootBits < 1 || rootBits >= MAX_CODE_BITS) return undefined;
  // A code has at least two bits and expands to at most `MAX_CODES` indices. Refuse a larger count before allocating.
  if (count > data.length * 4 * MAX_CODES) return undefined;
  const clearCode = 1 << rootBits;
  const endCode = clearCode + 1;
  const indices = new Uint8Array(count);
  // A code's indices are always in the output already, so the table stores only their position and length.
  const starts = new Uint32Array(MAX_CODES);
  const lengths = new Uint16Array(MAX_CODES);
  let nextCode = endCode + 1;
  let codeBits = rootBits + 1;
  let previousLength = 0;
  let [read, held, heldBits, written] = [0, 0, 0, 0];

  while (written < count) {
    for (; heldBits < codeBits; heldBits += 8) {
      if (read === data.length) return undefined;
      held |= data[read++] << heldBits;
    }
    const code = held & ((1 << codeBits) - 1);
    held >>>= codeBits;
    heldBits -= codeBits;

    if (code === clearCode) {
      nextCode = endCode + 1;
      codeBits = rootBits + 1;
      previousLength = 0;
      continue;
    }
    // The next code is the previous run plus this run's first index. The current code may be that one, so add it first.
    if (previousLength > 0 && nextCode < MAX_CODES) {
      starts[nextCode] = written - previousLength;
      lengths[nextCode++] = previousLength + 1;
    }
    if (code === endCode || code >= nextCode) return undefined;
    if (nextCode >= 1 << codeBits && codeBits < MAX_CODE_BITS) codeBits++;

    if (code < clearCode) {
      indices[written++] = code;
      previousLength = 1;
    } else {
      previousLength = lengths[code];
      const end = Math.min(count, written + previousLength);
      for (let from = starts[code]; written < end; ) indices[written++] = indices[from++];
    }
  }
  return indices;
}
