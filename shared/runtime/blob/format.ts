/** The layout of a blob, shared by its reader and its writer. `docs/reference/blob.md` describes it in words. */

/** "FLPB", read as a little-endian number. */
export const MAGIC = 0x42504c46;

/** The newest version that this runtime plays: the highest `since` in `TABLES`. */
export const BLOB_VERSION = 2;

/** Magic, version, length, checksum and section count, 32 bits each. The checksum covers all that follows it. */
export const HEADER_BYTES = 20;
export const CHECKSUMMED_FROM = 16;
/** Tag, offset and length in bytes, 32 bits each. */
export const SECTION_ENTRY_BYTES = 12;
export const SECTION_ALIGNMENT = 8;

/** The section that holds every string, as UTF-8 with a zero byte between them. */
export const TEXT_TAG = 0;

export const FLIP_X = 1;
export const FLIP_Y = 2;

export type Column = Uint8Array | Uint16Array | Uint32Array | Float32Array | Float64Array;
export type ColumnType =
  typeof Uint8Array | typeof Uint16Array | typeof Uint32Array | typeof Float32Array | typeof Float64Array;

/** How a column is stored, and which values it may hold. A 64-bit float always holds a whole number. */
export interface ColumnSpec {
  readonly type: ColumnType;
  /** Each value is a row of this table, or with `text` the index of a string. */
  readonly rowOf?: string;
  /** Each value says where a run of this table's rows ends. A run starts where the one before it ends. */
  readonly runOf?: string;
  /** The least value, which is 0 unless given, and the greatest. */
  readonly min?: number;
  readonly max?: number;
  /**
   * The version from which a runtime must understand this column to play a blob that holds it. For a whole table, put
   * it on the first column. Leave it out if a runtime that skips the column still plays the blob correctly.
   */
  readonly since?: number;
}

/** Columns by name, in tables by name. */
export type Format = Readonly<Record<string, Readonly<Record<string, ColumnSpec>>>>;

const U16 = { type: Uint16Array } as const;
const U32 = { type: Uint32Array } as const;
/** Every finite 32-bit float is within 2^128. */
const F32 = { type: Float32Array, min: -(2 ** 128), max: 2 ** 128 } as const;
const SIZE = { type: Float32Array, max: 2 ** 128 } as const;
const COUNT = { type: Float64Array, max: 2 ** 53 } as const;
/** Up to 17 years. A time in this range converts to milliseconds and back without losing a tick. */
const TICKS = { type: Float64Array, max: 2 ** 48 } as const;
const TEXT = { ...U32, rowOf: 'text' } as const;

const upTo = (max: number): ColumnSpec => ({ ...U16, max });
const runOf = (table: string): ColumnSpec => ({ ...U32, runOf: table });

/**
 * Each column is one section. Its tag is `256 × table + column`, counting tables from 1 and columns from 0, so both
 * lists may only grow at the end. A table's first column gives its row count. Any other column may hold a single
 * value that all rows share, or be absent when that value is 0.
 *
 * Released runtimes refuse a value outside a column's range as `corrupt`, so a range never widens. Put the new
 * meaning in a new column, with `since`.
 */
export const TABLES = {
  set: { name: TEXT, initial: { ...U32, rowOf: 'animation' }, scale: SIZE, premultiplied: upTo(1) },
  page: {
    file: TEXT,
    width: U16,
    height: U16,
    checksum: U32,
    bytes: runOf('byte'),
    fingerprint: TEXT,
    maps: runOf('map'),
  },
  sprite: {
    x: U16,
    y: U16,
    width: U16,
    height: U16,
    page: { ...U16, rowOf: 'page' },
    offsetX: U16,
    offsetY: U16,
    sourceWidth: U16,
    sourceHeight: U16,
    pivotX: F32,
    pivotY: F32,
  },
  animation: {
    id: U32,
    name: TEXT,
    frames: runOf('frame'),
    order: upTo(1),
    style: upTo(2),
    fill: upTo(3),
    repeat: COUNT,
    repeatFor: TICKS,
    delay: TICKS,
    gap: TICKS,
    chained: upTo(1),
    next: { ...U32, rowOf: 'animation' },
    facings: runOf('facing'),
  },
  frame: { end: U32, markers: runOf('marker'), windows: runOf('window') },
  pose: {
    sprite: { ...U16, rowOf: 'sprite' },
    offsetX: F32,
    offsetY: F32,
    flips: upTo(FLIP_X | FLIP_Y),
    boxes: runOf('box'),
    points: runOf('point'),
    order: U16,
    motionX: F32,
    motionY: F32,
  },
  marker: { name: TEXT, payload: TEXT, sound: TEXT, effect: TEXT, point: TEXT },
  box: { name: TEXT, x: F32, y: F32, width: SIZE, height: SIZE, values: TEXT },
  point: { name: TEXT, x: F32, y: F32, angle: F32 },
  facing: { direction: upTo(7), firstPose: U32, flips: upTo(FLIP_X | FLIP_Y) },
  byte: { value: { type: Uint8Array } },
  map: { name: TEXT, file: TEXT, checksum: U32, bytes: runOf('byte'), fingerprint: TEXT },
  // A runtime that knows nothing of slots draws the body alone, which is right while they all start empty.
  slot: { name: TEXT, parts: runOf('part'), initial: { ...U32, since: 2 } },
  part: { name: TEXT },
  layer: { sprite: { ...U16, rowOf: 'sprite' }, offsetX: F32, offsetY: F32, flips: upTo(FLIP_X | FLIP_Y), angle: F32 },
  order: { slot: U16 },
  window: { name: TEXT },
} as const satisfies Format;

export type TableName = keyof typeof TABLES;
export type ColumnName<Table extends TableName> = keyof (typeof TABLES)[Table];
export type Tables = { readonly [Table in TableName]: { readonly [Name in ColumnName<Table>]: Column } };

/** A column with its place in the format. */
export interface TaggedColumn {
  readonly table: string;
  readonly name: string;
  readonly tag: number;
  readonly spec: ColumnSpec;
}

/** The tag of a column's section, given the places of its table and of itself, both from 0. */
export function tagOf(table: number, column: number): number {
  return 256 * (table + 1) + column;
}

/** Every column, in the order of the tags. */
export function columnsOf(format: Format): TaggedColumn[] {
  return Object.keys(format).flatMap((table, tableIndex) =>
    Object.keys(format[table]).map((name, index) => ({
      table,
      name,
      tag: tagOf(tableIndex, index),
      spec: format[table][name],
    })),
  );
}

/** The lowest version whose runtime plays these columns correctly. */
export function versionFor(columns: readonly TaggedColumn[]): number {
  return Math.max(1, ...columns.map(({ spec }) => spec.since ?? 1));
}

/** Where the run of `row` starts, given the column of run ends. */
export function runStart(ends: Column, row: number): number {
  return row > 0 ? ends[row - 1] : 0;
}
