import { fail } from '../error.ts';
import { crc32 } from './crc32.ts';
import {
  CHECKSUMMED_FROM,
  type Column,
  type ColumnSpec,
  columnsOf,
  type Format,
  HEADER_BYTES,
  MAGIC,
  SECTION_ALIGNMENT,
  SECTION_ENTRY_BYTES,
  TABLES,
  type Tables,
  TEXT_TAG,
  versionFor,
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

function readText(section: Uint8Array | undefined): string[] {
  try {
    // `ignoreBOM` keeps a byte-order mark in string 0, which is then refused for not being empty.
    const text = section && new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(section).split('\0');
    if (text?.[0] === '') return text;
  } catch {
    // The section is not UTF-8.
  }
  return corrupt('strings');
}

/**
 * Plain objects share their hidden classes. One with an array as its `x` would make the engine allocate for every
 * fraction that is written to the `x` of a game's `{}`.
 */
class Table {
  [column: string]: Column;
}

/** Views a blob's columns, and checks each against its entry in `format`. Other sections are skipped. */
export function readTables(input: ArrayBuffer | Uint8Array, format: Format = TABLES): [Tables, text: string[]] {
  const columns = columnsOf(format);
  const sections = readSections(input, versionFor(columns));
  const text = readText(sections.get(TEXT_TAG));
  const rows: Record<string, number> = { text: text.length };
  const tables: Record<string, Record<string, Column>> = {};

  for (const { table, tag, isFirst, spec } of columns) {
    if (!isFirst) continue;
    rows[table] = Math.floor((sections.get(tag)?.length ?? 0) / spec.type.BYTES_PER_ELEMENT);
    tables[table] = new Table();
  }

  // Every absent column views the same zeros. The byte table may be huge, and has only its first column.
  const zeros = new ArrayBuffer(8 * Math.max(...Object.values({ ...rows, byte: 0 })));

  for (const { table, name, tag, spec } of columns) {
    const Type = spec.type;
    const bytes = sections.get(tag);
    const count = bytes ? bytes.length / Type.BYTES_PER_ELEMENT : 1;
    if (count !== 1 && count !== rows[table]) corrupt(`${table} ${name}`);
    const stored = bytes
      ? new Type(bytes.buffer as ArrayBuffer, bytes.byteOffset, count)
      : new Type(zeros, 0, rows[table]);
    if (rows[table] && !obeys(spec, stored, count, rows)) corrupt(`${table} ${name}`);
    tables[table][name] = stored.length === rows[table] ? stored : new Type(rows[table]).fill(stored[0]);
  }
  return [tables as Tables, text];
}

/** Whether the first `count` values are ones that the column may hold, given each table's number of rows. */
function obeys({ type, rowOf, runOf, range }: ColumnSpec, values: Column, count: number, rows: Record<string, number>) {
  if (rowOf) return areWithin(values, count, 0, rows[rowOf] - 1, false);
  if (runOf) return areWithin(values, count, 0, rows[runOf], true);
  if (type === Float64Array && !values.every(Number.isInteger)) return false;
  return !range || areWithin(values, count, range[0], range[1], false);
}

function areWithin(values: Column, count: number, min: number, max: number, neverFall: boolean): boolean {
  for (let row = 0, least = min; row < count; row++) {
    const value = values[row];
    if (!(value >= least && value <= max)) return false;
    if (neverFall) least = value;
  }
  return true;
}
