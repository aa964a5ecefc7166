/** Four tables of 256 entries, so that the loop takes four bytes a turn. Built on first use. */
let tables: Int32Array | undefined;

function buildTables(): Int32Array {
  const built = new Int32Array(1024);
  for (let entry = 0; entry < 1024; entry++) {
    let value = entry < 256 ? entry : built[entry - 256];
    for (let bit = 0; bit < 8; bit++) value = (value >>> 1) ^ (value & 1 ? 0xedb88320 : 0);
    built[entry] = value;
  }
  return built;
}

/** The CRC-32 of zlib and PNG, as a signed 32-bit integer. */
export function crc32(bytes: Uint8Array): number {
  tables ??= buildTables();
  const table = tables;
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let crc = -1;
  let at = 0;
  for (; at + 4 <= bytes.length; at += 4) {
    crc ^= words.getInt32(at, true);
    crc =
      table[768 + (crc & 255)] ^
      table[512 + ((crc >>> 8) & 255)] ^
      table[256 + ((crc >>> 16) & 255)] ^
      table[crc >>> 24];
  }
  for (; at < bytes.length; at++) crc = table[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
  return ~crc;
}

/** The id of an animation: the signed CRC-32 of its UTF-8 name, as Unity's `Animator.StringToHash` gives. */
export function animationId(name: string): number {
  return crc32(new TextEncoder().encode(name));
}
