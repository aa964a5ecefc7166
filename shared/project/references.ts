/** Finds, follows and changes the references that the schema declares. */
import { type Field, type Fields, fieldsOf, type Kind, type ReferenceRule } from './declarations.ts';
import { type Place, PROJECT_FIELDS, walk } from './places.ts';
import { currentValue } from './queries.ts';
import { type AnimationSet, type Project, setSchema } from './schema.ts';

const SET_FIELDS = fieldsOf(setSchema);

/** One place that holds the id of a record. */
export interface Reference extends ReferenceRule {
  id: string;
  holder: Place;
  field: Field;
}

/** The references in a project or in one set, of one kind or of all. An entry's id means something only in its set. */
export function referencesIn(root: Project | AnimationSet, kind?: Kind): Reference[] {
  const found: Reference[] = [];
  const isWanted = ({ reference }: Field) => reference && (!kind || reference.kind === kind);
  walk(root, 'flipbake' in root ? PROJECT_FIELDS : SET_FIELDS, isWanted, (holder, field) => {
    const held = holder.value[field.name] as string | Fields;
    for (const id of typeof held === 'string' ? [held] : Object.keys(held)) {
      found.push({ id, holder, field, ...(field.reference as ReferenceRule) });
    }
  });
  return found;
}

/** Makes references of one kind follow `changes`, from old ids to new ones. */
export function redirectReferences(
  root: Project | AnimationSet,
  kind: Kind,
  changes: ReadonlyMap<string, string>,
): void {
  const changed = (id: string) => changes.get(id) ?? id;
  const done = new Set<Place>();
  for (const { id, holder, field } of referencesIn(root, kind).filter(({ id }) => changes.has(id))) {
    const held = holder.value[field.name] as string | Fields;
    if (typeof held === 'string') holder.value[field.name] = changed(id);
    else if (!done.has(holder)) {
      // All keys change at once, since one's new id may be another's old one.
      holder.value[field.name] = Object.fromEntries(Object.entries(held).map(([key, value]) => [changed(key), value]));
      done.add(holder);
    }
  }
}

function removeObject({ value, parent, field }: Place): void {
  if (!parent || !field) return;
  const held = parent.value[field.name];
  if (!Array.isArray(held)) delete parent.value[field.name];
  else if (held.includes(value)) held.splice(held.indexOf(value), 1);
}

/** Takes a reference out, with the object that holds it if that cannot do without. */
export function removeReference({ id, holder, field, isEssential }: Reference): void {
  const held = holder.value[field.name];
  if (typeof held === 'object') delete (held as Fields)[id];
  else if (isEssential || !field.isOptional) removeObject(holder);
  else delete holder.value[field.name];
}

/** Call it after deleting records, with a test of whether an id is gone. */
export function removeReferences(root: Project | AnimationSet, kind: Kind, isGone: (id: string) => boolean): void {
  if (!referencesIn(currentValue(root), kind).some(({ id }) => isGone(id))) return;
  for (const reference of referencesIn(root, kind)) if (isGone(reference.id)) removeReference(reference);
}

/** Each kind of record, with the kind within which its ids are unique, unless that is the whole project. */
function ownersIn(fields: Field[], owner?: string): [kind: string, owner: string | undefined][] {
  return fields.flatMap(({ list, fields: inner }) =>
    list
      ? [[list.kind, list.isProjectWide ? undefined : owner], ...ownersIn(inner, list.kind)]
      : ownersIn(inner, owner),
  );
}

const OWNERS = new Map(ownersIn(PROJECT_FIELDS));

/** An id as it is known throughout a project, when it is used at `place`. */
function fullId(kind: string, id: string, place: Place): string {
  const ownerKind = OWNERS.get(kind);
  if (!ownerKind) return id;
  let owner = place;
  while (owner.parent && owner.field?.list?.kind !== ownerKind) owner = owner.parent;
  return `${owner.value.id} ${id}`;
}

/**
 * Returns a function that finds a reference's target in `project`. The reference may be from another version of the
 * project. Each kind is indexed on first use, so the function does not see later changes.
 */
export function targetsIn(project: Project): (reference: Reference) => Place | undefined {
  const byKind = new Map<Kind, Map<string, Place>>();
  function indexOf(kind: Kind): Map<string, Place> {
    const places = new Map<string, Place>();
    const isOfKind = ({ list }: Field) => list?.kind === kind;
    walk(project, PROJECT_FIELDS, isOfKind, (parent, field) => {
      for (const [index, value] of (parent.value[field.name] as { id: string }[]).entries()) {
        places.set(fullId(kind, value.id, parent), { value, parent, field, index });
      }
    });
    byKind.set(kind, places);
    return places;
  }
  return ({ kind, id, holder }) => (byKind.get(kind) ?? indexOf(kind)).get(fullId(kind, id, holder));
}
