import { fail } from '../error.ts';
import { crc32 } from './crc32.ts';
import {
  BLOB_VERSION,
  CHECKSUMMED_FROM,
  type Column,
  type ColumnSpec,
  type Format,
  HEADER_BYTES,
  MAGIC,
  SECTION_ALIGNMENT,
  SECTION_ENTRY_BYTES,
  TABLES,
  type Tables,
  TEXT_TAG,
  tagOf,
} from './format.ts';

export function corrupt(part: string): never {
  fail('corrupt', `The blob is damaged (${part}). Bake it again.`);
}

/** Checks a blob's header and checksum, and returns its sections by tag. */
function readSections(input: ArrayBuffer | Uint8Array, newestVersion: number): Map<number, Uint8Array> {
  let bytes = ArrayBuffer.isView(input) ? input : new Uint8Array(input);
  // Typed arrays need aligned memory, so a misaligned blob is copied.
  if (bytes.byteOffset % SECTION_ALIGNMENT) bytes = new Uint8Array(bytes);
  const words = new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length >>> 2);
  const [magic, version, length = 0, checksum, sectionCount] = words;

  if (magic !== MAGIC) fail('not-a-blob', 'This is not a Flipbake blob. Load a baked .flipbin file.');
  // This check comes before the others, because a later version may change anything after its number.
  if (version > newestVersion) fail('too-new', `The blob has the newer format ${version}. Update Flipbake.`);
  const needed = Math.max(length, HEADER_BYTES);
  if (bytes.length < needed) {
    fail('truncated', `The blob is cut off at byte ${bytes.length} of ${needed}. Copy or bake it again.`);
  }
  if (length < HEADER_BYTES || checksum !== crc32(bytes.subarray(CHECKSUMMED_FROM, length)) >>> 0) {
    fail('checksum', 'The blob fails its checksum. Copy or bake it again.');
  }
  if (version === 0 || HEADER_BYTES + sectionCount * SECTION_ENTRY_BYTES > length) corrupt('header');

  const sections = new Map<number, Uint8Array>();
  for (let section = 0; section < sectionCount; section++) {
    const [tag, offset, size] = words.subarray((HEADER_BYTES + section * SECTION_ENTRY_BYTES) / 4);
    if (sections.has(tag) || offset % SECTION_ALIGNMENT || offset + size > length) corrupt('sections');
    sections.set(tag, bytes.subarray(offset, offset + size));
  }
  return sections;
}

/** `ignoreBOM` keeps a byte-order mark in string 0, which is then refused for not being empty. */
function readText(section: Uint8Array | undefined): string[] {
  const text = section && new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(section).split('\0');
  return text?.[0] === '' ? text : corrupt('strings');
}

/**
 * Plain objects share their hidden classes. One with an array as its `x` would make the engine allocate for every
 * fraction that is written to the `x` of a game's `{}`.
 */
class Table {
  [column: string]: Column;
}

/**
 * Views a blob's columns, and checks each against its entry in `format`. Other sections are skipped. It throws a
 * `TypeError` if the strings are not UTF-8.
 */
export function readTables(
  input: ArrayBuffer | Uint8Array,
  format: Format = TABLES,
  newestVersion = BLOB_VERSION,
): [Tables, text: string[]] {
  const sections = readSections(input, newestVersion);
  const text = readText(sections.get(TEXT_TAG));
  const rows: Record<string, number> = { text: text.length };
  const tables: Record<string, Record<string, Column>> = {};

  // A table's first column gives its row count.
  Object.keys(format).forEach((table, index) => {
    const [first] = Object.values(format[table]);
    rows[table] = Math.floor((sections.get(tagOf(index, 0))?.length ?? 0) / first.type.BYTES_PER_ELEMENT);
    tables[table] = new Table();
  });

  // Every absent column views the same zeros. The byte table may be huge, and has only its first column.
  const zeros = new ArrayBuffer(8 * Math.max(...Object.values({ ...rows, byte: 0 })));

  Object.keys(format).forEach((table, index) => {
    Object.entries(format[table]).forEach(([name, spec], column) => {
      const bytes = sections.get(tagOf(index, column));
      const count = bytes ? bytes.length / spec.type.BYTES_PER_ELEMENT : 1;
      if (count !== 1 && count !== rows[table]) corrupt(`${table} ${name}`);
      const stored = bytes
        ? new spec.type(bytes.buffer as ArrayBuffer, bytes.byteOffset, count)
        : new spec.type(zeros, 0, rows[table]);
      if (rows[table] && !obeys(spec, stored, count, rows)) corrupt(`${table} ${name}`);
      tables[table][name] = stored.length === rows[table] ? stored : new spec.type(rows[table]).fill(stored[0]);
    });
  });
  return [tables as Tables, text];
}

/** Whether the first `count` values are ones that the column may hold, given each table's number of rows. */
function obeys(
  { type, rowOf, runOf, min = 0, max }: ColumnSpec,
  values: Column,
  count: number,
  rows: Record<string, number>,
): boolean {
  const most = rowOf ? rows[rowOf] - 1 : runOf ? rows[runOf] : max;
  const isWhole = type === Float64Array;
  if (most === undefined) return true;
  for (let row = 0; row < count; row++) {
    const value = values[row];
    if (!(value >= min && value <= most) || (isWhole && value % 1)) return false;
    if (runOf) min = value;
  }
  return true;
}
