import { crc32 } from '../../runtime/blob/crc32.ts';
import {
  CHECKSUMMED_FROM,
  type Column,
  type ColumnName,
  type ColumnType,
  columnsOf,
  type Format,
  HEADER_BYTES,
  MAGIC,
  SECTION_ALIGNMENT,
  SECTION_ENTRY_BYTES,
  TABLES,
  type TableName,
  type TaggedColumn,
  TEXT_TAG,
  versionFor,
} from '../../runtime/blob/format.ts';

export type Row<Table extends TableName> = Record<ColumnName<Table>, number>;

interface Section {
  tag: number;
  bytes: Uint8Array;
}

const align = (offset: number) => Math.ceil(offset / SECTION_ALIGNMENT) * SECTION_ALIGNMENT;

function columnOf(rows: Record<string, number>[], column: string, Type: ColumnType): Column {
  const values = new Type(rows.length);
  // Adding 0 turns -0 into 0, which has other bytes.
  for (let row = 0; row < rows.length; row++) values[row] = rows[row][column] + 0;
  return values;
}

function isConstant(values: Column): boolean {
  for (let row = 1; row < values.length; row++) if (values[row] !== values[0]) return false;
  return true;
}

/** Collects rows and strings, and lays them out as a blob. It knows the format, and nothing of projects. */
export class BlobWriter {
  readonly #rows = new Map<string, Record<string, number>[]>();
  readonly #strings = new Map([['', 0]]);
  readonly #format: Format;
  #embedded = new Uint8Array(0);

  constructor(format: Format = TABLES) {
    this.#format = format;
  }

  /** Appends a row, and returns its index. */
  add<Table extends TableName>(table: Table, row: Row<Table>): number {
    const rows = this.#rows.get(table) ?? [];
    this.#rows.set(table, rows);
    return rows.push(row) - 1;
  }

  count(table: TableName): number {
    return this.#rows.get(table)?.length ?? 0;
  }

  /** The index of a string, which may not hold a zero character. */
  text(text: string): number {
    const index = this.#strings.get(text) ?? this.#strings.size;
    this.#strings.set(text, index);
    return index;
  }

  /** The index of a value's JSON; 0 for none. */
  json(value: unknown): number {
    return value === undefined ? 0 : this.text(JSON.stringify(value));
  }

  /** Appends a file to the byte table, and returns where its run ends. */
  embed(file: Uint8Array = new Uint8Array(0)): number {
    const joined = new Uint8Array(this.#embedded.length + file.length);
    joined.set(this.#embedded);
    joined.set(file, this.#embedded.length);
    this.#embedded = joined;
    return joined.length;
  }

  /** The blob, which states the lowest version that plays the columns in use. */
  finish(): Uint8Array {
    const columns = this.#columnsInUse();
    const text = new TextEncoder().encode([...this.#strings.keys()].join('\0'));
    const sections: Section[] = [{ tag: TEXT_TAG, bytes: text }, ...columns];
    const words = [MAGIC, versionFor(columns), 0, 0, sections.length];
    let length = HEADER_BYTES + sections.length * SECTION_ENTRY_BYTES;
    const offsets = sections.map(({ tag, bytes }) => {
      const offset = align(length);
      words.push(tag, offset, bytes.length);
      length = offset + bytes.length;
      return offset;
    });

    const blob = new Uint8Array(length);
    const header = new Uint32Array(blob.buffer, 0, words.length);
    header.set(words);
    for (const [index, { bytes }] of sections.entries()) blob.set(bytes, offsets[index]);
    header[2] = length;
    header[3] = crc32(blob.subarray(CHECKSUMMED_FROM));
    return blob;
  }

  /** Leaves out the columns of empty tables, and any column but a table's first that holds only zeros. */
  #columnsInUse(): (TaggedColumn & Section)[] {
    return columnsOf(this.#format).flatMap((column) => {
      const { table, name, spec, tag } = column;
      const isFirst = tag % 256 === 0;
      let values = table === 'byte' ? this.#embedded : columnOf(this.#rows.get(table) ?? [], name, spec.type);
      if (!isFirst && isConstant(values)) values = values.slice(0, values[0] ? 1 : 0);
      return values.length > 0 ? [{ ...column, bytes: new Uint8Array(values.buffer) }] : [];
    });
  }
}
