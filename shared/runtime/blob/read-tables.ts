import { fail } from '../error.ts';
import { crc32 } from './crc32.ts';
import {
  BLOB_VERSION,
  CHECKSUMMED_FROM,
  type Column,
  eachColumn,
  HEADER_BYTES,
  MAGIC,
  runStart,
  SECTION_ALIGNMENT,
  SECTION_ENTRY_BYTES,
  type Tables,
  TEXT_TAG,
} from './format.ts';

export function corrupt(part: string): never {
  fail('corrupt', `The blob is damaged (${part}). Bake it again.`);
}

/** The sections of a blob by tag, once its header and checksum hold. */
function readSections(input: ArrayBuffer | Uint8Array): Map<number, Uint8Array> {
  let bytes = ArrayBuffer.isView(input) ? input : new Uint8Array(input);
  // Typed arrays need aligned memory, so only a misaligned blob is copied.
  if (bytes.byteOffset % SECTION_ALIGNMENT) bytes = new Uint8Array(bytes);
  const words = new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length >>> 2);
  const [magic, version, length = HEADER_BYTES, checksum, sectionCount] = words;

  if (magic !== MAGIC) fail('not-a-blob', 'This is not a Flipbake blob. Load a baked .flipbin file.');
  if (version > BLOB_VERSION) fail('too-new', `The blob has the newer format ${version}. Update Flipbake.`);
  if (bytes.length < length) {
    fail('truncated', `The blob is cut off at byte ${bytes.length} of ${length}. Copy or bake it again.`);
  }
  if (checksum !== crc32(bytes.subarray(CHECKSUMMED_FROM, length)) >>> 0) {
    fail('checksum', 'The blob fails its checksum. Copy or bake it again.');
  }
  if (!(version > 0 && HEADER_BYTES + sectionCount * SECTION_ENTRY_BYTES <= length)) corrupt('header');

  const sections = new Map<number, Uint8Array>();
  for (let section = 0; section < sectionCount; section++) {
    const [tag, offset, size] = words.subarray((HEADER_BYTES + section * SECTION_ENTRY_BYTES) / 4);
    if (offset % SECTION_ALIGNMENT || offset + size > length) corrupt('sections');
    sections.set(tag, bytes.subarray(offset, offset + size));
  }
  return sections;
}

/** Views a blob's columns, and checks that every number is finite and every reference stays inside its table. */
export function readTables(input: ArrayBuffer | Uint8Array): [Tables, text: string[]] {
  const sections = readSections(input);
  const text = new TextDecoder().decode(sections.get(TEXT_TAG)).split('\0');
  const rows: Record<string, number> = { text: text.length };
  const tables: Record<string, Record<string, Column>> = {};

  eachColumn((table, _column, [Type], tag, isKey) => {
    if (!isKey) return;
    rows[table] = Math.floor((sections.get(tag)?.length ?? 0) / Type.BYTES_PER_ELEMENT);
    tables[table] = {};
  });

  // Every absent column views the same zeros.
  const zeros = new ArrayBuffer(8 * Math.max(1, ...Object.values({ ...rows, byte: 0 })));

  eachColumn((table, column, [Type, refersTo, isRun], tag) => {
    const bytes = sections.get(tag);
    const count = bytes ? bytes.length / Type.BYTES_PER_ELEMENT : 1;
    if (count !== 1 && count !== rows[table]) corrupt(`${table} ${column}`);
    const stored = bytes
      ? new Type(bytes.buffer as ArrayBuffer, bytes.byteOffset, count)
      : new Type(zeros, 0, rows[table]);

    if (rows[table] && (refersTo || Type === Float32Array)) {
      const limit = refersTo ? rows[refersTo] + (isRun ? 1 : 0) : Infinity;
      if (!staysBelow(limit, stored, count, isRun)) corrupt(`${table} ${column}`);
    }
    tables[table][column] = stored.length === rows[table] ? stored : new Type(rows[table]).fill(stored[0]);
  });
  return [tables as Tables, text];
}

function staysBelow(limit: number, values: Column, count: number, mustRise?: boolean): boolean {
  for (let row = 0; row < count; row++) {
    const value = values[row];
    if (!(value < limit && value > -Infinity) || (mustRise && value < runStart(values, row))) return false;
  }
  return true;
}
