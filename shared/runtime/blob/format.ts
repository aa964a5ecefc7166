/** The layout of a blob, shared by its reader and its writer. `docs/reference/blob.md` describes it in words. */

/** "FLPB", read as a little-endian number. */
export const MAGIC = 0x42504c46;
export const BLOB_VERSION = 1;

/** Magic, version, length, checksum and section count, 32 bits each. The checksum covers all that follows it. */
export const HEADER_BYTES = 20;
export const CHECKSUMMED_FROM = 16;
/** Tag, offset and length in bytes, 32 bits each. */
export const SECTION_ENTRY_BYTES = 12;
export const SECTION_ALIGNMENT = 8;

/** Every string, as UTF-8 with a zero byte between them. */
export const TEXT_TAG = 0;

export const FLIP_X = 1;
export const FLIP_Y = 2;

const U8 = Uint8Array;
const U16 = Uint16Array;
const U32 = Uint32Array;
const F32 = Float32Array;
const F64 = Float64Array;

/** Marks a column that says where each row's run in another table ends; a run starts where the one before ends. */
export const RUN = true;

export type ColumnType = typeof U8 | typeof U16 | typeof U32 | typeof F32 | typeof F64;

/** A column's type, then the table (or `text`) whose rows its values name. */
export type ColumnSpec = readonly [type: ColumnType, refersTo?: string, isRun?: boolean];

/**
 * One section a column. Its tag is `256 × table + column`, counting tables from 1 and columns from 0, so both
 * lists may only grow at the end. A table's first column gives its row count. Any other column may hold a single
 * value that all rows share, or be absent when that value is 0.
 */
export const TABLES = {
  set: { name: [U32, 'text'], initial: [U32, 'animation'], scale: [F32], premultiplied: [U16] },
  page: { file: [U32, 'text'], width: [U16], height: [U16], checksum: [U32], bytes: [U32, 'byte', RUN] },
  sprite: {
    x: [U16],
    y: [U16],
    width: [U16],
    height: [U16],
    page: [U16, 'page'],
    offsetX: [U16],
    offsetY: [U16],
    sourceWidth: [U16],
    sourceHeight: [U16],
    pivotX: [F32],
    pivotY: [F32],
  },
  animation: {
    id: [U32],
    name: [U32, 'text'],
    frames: [U32, 'frame', RUN],
    order: [U16],
    style: [U16],
    fill: [U16],
    repeat: [F64],
    repeatFor: [F64],
    delay: [F64],
    gap: [F64],
    chained: [U16],
    next: [U32, 'animation'],
    facings: [U32, 'facing', RUN],
  },
  frame: { end: [U32], markers: [U32, 'marker', RUN] },
  pose: {
    sprite: [U16, 'sprite'],
    offsetX: [F32],
    offsetY: [F32],
    flips: [U16],
    boxes: [U32, 'box', RUN],
    points: [U32, 'point', RUN],
  },
  marker: { name: [U32, 'text'], payload: [U32, 'text'] },
  box: { name: [U32, 'text'], x: [F32], y: [F32], width: [F32], height: [F32], values: [U32, 'text'] },
  point: { name: [U32, 'text'], x: [F32], y: [F32], angle: [F32] },
  facing: { direction: [U16], firstPose: [U32], flips: [U16] },
  byte: { value: [U8] },
} as const satisfies Record<string, Record<string, ColumnSpec>>;

export type TableName = keyof typeof TABLES;
export type ColumnName<Table extends TableName> = keyof (typeof TABLES)[Table];
export type Column = Uint8Array | Uint16Array | Uint32Array | Float32Array | Float64Array;
export type Tables = { readonly [Table in TableName]: { readonly [Name in ColumnName<Table>]: Column } };

/** Calls `visit` for every column, in the order of their tags. `isKey` marks a table's first. */
export function eachColumn(
  visit: (table: string, column: string, spec: ColumnSpec, tag: number, isKey: boolean) => void,
): void {
  Object.entries(TABLES).forEach(([table, columns], tableIndex) => {
    Object.entries<ColumnSpec>(columns).forEach(([column, spec], columnIndex) => {
      visit(table, column, spec, 256 * (tableIndex + 1) + columnIndex, columnIndex === 0);
    });
  });
}

/** Where the run of `row` starts, given the column of run ends. */
export function runStart(ends: Column, row: number): number {
  return row > 0 ? ends[row - 1] : 0;
}
