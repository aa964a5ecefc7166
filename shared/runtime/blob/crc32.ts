/** Eight tables of 256 entries, so that `addWords` takes eight bytes at a time. Built on first use. */
let tables: Int32Array | undefined;

function buildTables(): Int32Array {
  const built = new Int32Array(2048);
  for (let entry = 0; entry < 2048; entry++) {
    let value = entry < 256 ? entry : built[entry - 256];
    if (entry >= 256) value = built[value & 255] ^ (value >>> 8);
    else for (let bit = 0; bit < 8; bit++) value = (value >>> 1) ^ (value & 1 ? 0xedb88320 : 0);
    built[entry] = value;
  }
  return built;
}

function addWords(start: number, words: Int32Array, table: Int32Array): number {
  let crc = start;
  for (let at = 0; at < words.length; at += 2) {
    const low = crc ^ words[at];
    const high = words[at + 1];
    crc =
      table[1024 + (low >>> 24)] ^
      table[1280 + ((low >> 16) & 255)] ^
      table[1536 + ((low >> 8) & 255)] ^
      table[1792 + (low & 255)] ^
      table[high >>> 24] ^
      table[256 + ((high >> 16) & 255)] ^
      table[512 + ((high >> 8) & 255)] ^
      table[768 + (high & 255)];
  }
  return crc;
}

/** The CRC-32 of zlib and PNG, as a signed 32-bit integer. */
export function crc32(bytes: Uint8Array): number {
  tables ??= buildTables();
  let crc = -1;
  for (let at = 0; at < bytes.length; ) {
    const offset = bytes.byteOffset + at;
    const pairs = offset % 4 ? 0 : (bytes.length - at) >>> 3;
    if (pairs) crc = addWords(crc, new Int32Array(bytes.buffer, offset, 2 * pairs), tables);
    else crc = tables[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
    at += 8 * pairs || 1;
  }
  return ~crc;
}

/** The id of an animation: the signed CRC-32 of its UTF-8 name, as Unity's `Animator.StringToHash` gives. */
export function animationId(name: string): number {
  return crc32(new TextEncoder().encode(name));
}
