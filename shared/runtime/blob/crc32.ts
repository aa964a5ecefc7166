/** Eight tables of 256 entries, so that `addWords` takes eight bytes at a time. Filled on first use. */
const table = new Int32Array(2048);

/** The CRC is linear, so only the entry of each single bit is worked out. The others are sums of those. */
function fillTable(): void {
  for (let first = 0, value = 1; first < 2048; first += 256) {
    for (let bit = 128; bit > 0; bit >>>= 1) {
      value = (value >>> 1) ^ (value & 1 ? 0xedb88320 : 0);
      for (let at = first; at < first + 256; at += 2 * bit) table[at + bit] = table[at] ^ value;
    }
  }
}

function addWords(start: number, words: Int32Array): number {
  let crc = start;
  for (let at = 0; at < words.length; at += 2) {
    const low = crc ^ words[at];
    const high = words[at + 1];
    // `high` comes first because it need not wait for the last round's result.
    crc =
      table[high >>> 24] ^
      table[256 + ((high >>> 16) & 255)] ^
      table[512 + ((high >>> 8) & 255)] ^
      table[768 + (high & 255)] ^
      table[1024 + (low >>> 24)] ^
      table[1280 + ((low >>> 16) & 255)] ^
      table[1536 + ((low >>> 8) & 255)] ^
      table[1792 + (low & 255)];
  }
  return crc;
}

/** The CRC-32 of zlib and PNG, as a signed 32-bit integer. */
export function crc32(bytes: Uint8Array): number {
  if (!table[1]) fillTable();
  let crc = -1;
  for (let at = 0; at < bytes.length; ) {
    const offset = bytes.byteOffset + at;
    const pairs = offset % 4 ? 0 : (bytes.length - at) >>> 3;
    if (pairs) crc = addWords(crc, new Int32Array(bytes.buffer, offset, 2 * pairs));
    else crc = table[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
    at += 8 * pairs || 1;
  }
  return ~crc;
}

/** The id of an animation: the signed CRC-32 of its UTF-8 name, as Unity's `Animator.StringToHash` gives. */
export function animationId(name: string): number {
  return crc32(new TextEncoder().encode(name));
}
