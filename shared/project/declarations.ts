/**
 * What the schema says beyond the shape of a value: which lists hold records, which fields refer to one, and what merges
 * by field. The integrity check, deleting and merging all work from these declarations.
 */
import { z } from 'zod';

export type Fields = Record<string, unknown>;

/** The kinds of record that something refers to. */
export type Kind = 'source' | 'sprite' | 'animation' | 'entry' | 'slot' | 'part' | 'atlas' | 'sound' | 'set';

export interface ListRule<Item = Fields> {
  /** What one record is called. References name their target by it. */
  kind: string;
  /** The fields that identify a record. */
  key: (keyof Item & string)[];
  /** Whether a valid project may have two records with one key. */
  mayRepeat?: boolean;
  /** Whether records with one key are told apart by their order. */
  isNumbered?: boolean;
  /** Whether the key is unique among all records of this kind, and not only in its list. */
  isProjectWide?: boolean;
  hasUniqueNames?: boolean;
  /** How a message names a record. By default it gives the kind, and the record's name or else its number. */
  label?(item: Item): string;
  /** Whether the order is itself work, so that two different orders conflict. */
  isSequence?: boolean;
  /** Whether leaving the list out means the same as an empty one. */
  omitsEmpty?: boolean;
  /** Fields that only make sense together, so that a merge takes them all from one side. */
  units?: (keyof Item & string)[][];
  /** Fields that are worked out from the art, or only say what the editor shows, and so never conflict. */
  derived?: (keyof Item & string)[];
  /** For a record that both branches added: the fields that it is known to have started with. */
  baseOf?(item: Item): Partial<Item>;
}

export interface ReferenceRule {
  kind: Kind;
  /** Whether the object that holds it goes when its target does. That is always so for a required field. */
  isEssential?: boolean;
  /** Whether it only records a fact about its target, and so is no reason to keep that. */
  isWeak?: boolean;
  /** Whether a project still opens if the target is missing. */
  mayDangle?: boolean;
}

export interface ObjectRule {
  /** If given, only these fields merge, and only while the branches agree on all the others. */
  only?: string[];
}

interface Declaration {
  list?: ListRule;
  reference?: ReferenceRule;
  object?: ObjectRule;
}

/** A copy of a schema, such as `describe` and `min` make, keeps its declaration. */
const declarations = z.registry<{ declaration: unknown }>();

function declared<Schema extends z.ZodType>(schema: Schema, declaration: Declaration): Schema {
  declarations.add(schema, { declaration });
  return schema;
}

/**
 * A list that merges as one value. Its validation stops at the first bad item: only one issue is shown, and millions
 * would fill the memory.
 */
export function list<Item extends z.ZodType>(item: Item) {
  return z.array(
    item.check((result) => {
      if (result.issues.length > 0) result.aborted = true;
    }),
  );
}

/** A list whose items are matched between versions by their key, and merge by field. */
export const records = <Item extends z.ZodObject>(item: Item, rule: ListRule<z.output<Item>>) =>
  declared(list(item), { list: rule as ListRule });

/** The id of a record. As the key of a `z.record`, it declares every key to be one. */
export const reference = (kind: Kind, rule?: Omit<ReferenceRule, 'kind'>) =>
  declared(z.string().min(1), { reference: { kind, ...rule } });

/** An object that merges by field. Any other is one value, like a slicing. */
export const byField = <Schema extends z.ZodObject>(schema: Schema, rule: ObjectRule = {}) =>
  declared(schema, { object: rule });

export interface Field extends Declaration {
  name: string;
  isOptional: boolean;
  /** The fields of the object that it holds, or of each item of its list. */
  fields: Field[];
}

/** An object's fields with their declarations, to any depth. It does not look inside unions or tuples. */
export function fieldsOf(schema: z.core.$ZodType): Field[] {
  if (schema instanceof z.ZodArray) return fieldsOf(schema.element);
  if (!(schema instanceof z.ZodObject)) return [];
  return Object.entries<z.ZodType>(schema.shape).map(([name, field]) => {
    let bare = field;
    while ('innerType' in bare.def) bare = bare.def.innerType as z.ZodType;
    const found = declarations.get(bare instanceof z.ZodRecord ? bare.keyType : bare)?.declaration as Declaration;
    return { name, isOptional: field instanceof z.ZodOptional, fields: fieldsOf(bare), ...found };
  });
}
