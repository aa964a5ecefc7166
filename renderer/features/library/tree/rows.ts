/**
 * The library is one list of rows, each after the row that holds it. Rows have only plain values, so that one is
 * rendered again only when what it says changes.
 */

interface BaseRow {
  /** Unique in the library, where an animation or a sheet has a row in each set that uses it. */
  key: string;
  /** The keys of the rows that hold it, from the outermost. */
  parents: string[];
  name: string;
  /** What a search finds it by, besides its set's name. */
  terms: string;
  setId?: string;
  setName?: string;
}

interface FoldingRow extends BaseRow {
  /** How many animations, skins or sheets it has. */
  count: number;
  /** The sheets inside it, whose problems it shows while it is folded. */
  sourceIds: string[];
  isOpenAtFirst: boolean;
}

export interface SetRow extends FoldingRow {
  kind: 'set';
  setId: string;
  /** Its initial animation. */
  portraitId?: string;
}

/** A heading over rows of one kind. */
export interface GroupRow extends FoldingRow {
  kind: 'group';
  holds: 'animation' | 'skin' | 'slot' | 'sheet';
}

export interface AnimationRow extends BaseRow {
  kind: 'animation';
  animationId: string;
  /** Undefined for an animation that is in no set. */
  entryId?: string;
  /** Such as "6 frames". */
  length: string;
  /** Such as "loop" or "then idle". */
  ending: string;
  /** How many facings it has. */
  ways: number;
  isInitial: boolean;
  /** The entry that plays after it. */
  nextId?: string;
  /** It has a next entry, but never ends and so never gets there. */
  isStuck: boolean;
  /** The other sets that list it, as a phrase; empty if there are none. */
  sharedWith: string;
  /** The sheets that it shows. */
  sourceIds: string[];
}

export interface SkinRow extends BaseRow {
  kind: 'skin';
  setId: string;
  /** Undefined for the set's own art. */
  skinId?: string;
  files: string;
}

/** A layer of the character: a slot, which holds its parts, or the body. */
export interface SlotRow extends FoldingRow {
  kind: 'slot';
  setId: string;
  /** Undefined for the body. */
  slotId?: string;
  partIds: string[];
}

export interface PartRow extends BaseRow {
  kind: 'part';
  setId: string;
  slotId: string;
  partId: string;
  /** Its files' names, or the point that it hangs on. */
  origin: string;
  isHung: boolean;
  isInitial: boolean;
}

export interface SheetRow extends BaseRow {
  kind: 'sheet';
  sourceId: string;
  path: string;
  /** What tells it from other files of its name; empty if there are none. */
  folder: string;
  spriteCount: number;
}

export type Row = SetRow | GroupRow | AnimationRow | SkinRow | SlotRow | PartRow | SheetRow;
export type RowOf<Kind extends Row['kind']> = Extract<Row, { kind: Kind }>;

export const canFold = (row: Row): row is Extract<Row, FoldingRow> => 'isOpenAtFirst' in row;

export function ofKind<Kind extends Row['kind']>(kind: Kind, rows: readonly Row[]): RowOf<Kind>[] {
  return rows.filter((row): row is RowOf<Kind> => row.kind === kind);
}
