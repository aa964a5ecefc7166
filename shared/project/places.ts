/** Walks a project by its schema's declarations, and says in words where something is. */
import { type Field, type Fields, fieldsOf, type ListRule } from './declarations.ts';
import { findById } from './queries.ts';
import { type Entry, type Project, projectSchema } from './schema.ts';

export const PROJECT_FIELDS = fieldsOf(projectSchema);

/** An object in a project, with the way to it. The object at which a walk starts has only its `value`. */
export interface Place {
  value: Fields;
  parent?: Place;
  /** The field of the parent that holds it. */
  field?: Field;
  /** Its position when it was found, if that field is a list. */
  index?: number;
}

interface Branch {
  field: Field;
  isWanted: boolean;
  branches: Branch[];
}

/** The fields that are wanted or lead to one that is. Entering others would draft all their objects in an Immer draft. */
function branchesTo(fields: Field[], wants: (field: Field) => unknown): Branch[] {
  return fields
    .map((field) => ({ field, isWanted: Boolean(wants(field)), branches: branchesTo(field.fields, wants) }))
    .filter(({ isWanted, branches }) => isWanted || branches.length > 0);
}

/** Calls `visit` for each wanted field that has a value, with the object that has the field. */
export function walk(
  root: object,
  rootFields: Field[],
  wants: (field: Field) => unknown,
  visit: (holder: Place, field: Field) => void,
): void {
  function enter(parent: Place, open: Branch[]): void {
    for (const { field, isWanted, branches } of open) {
      const held = parent.value[field.name] as Fields | Fields[] | undefined;
      if (!held) continue;
      if (isWanted) visit(parent, field);
      if (branches.length === 0) continue;
      if (!Array.isArray(held)) enter({ value: held, parent, field }, branches);
      else for (const [index, value] of held.entries()) enter({ value, parent, field, index }, branches);
    }
  }
  enter({ value: root as Fields }, branchesTo(rootFields, wants));
}

/** Such as: frame 3. An entry is called what games call it. */
export function describeRecord(project: Project, { kind, label }: ListRule, item: Fields, index: number): string {
  if (label) return label(item);
  const played = kind === 'entry' && findById(project.animations, (item as Entry).animation);
  if (played) return `animation "${item.name ?? played.name}"`;
  return item.name ? `${kind} "${item.name}"` : `${kind} ${index + 1}`;
}

/** Such as: animation "run", frame 3. It is empty for the project itself. */
export function describePlace(project: Project, { value, parent, field, index = 0 }: Place): string {
  if (!parent || !field) return '';
  const own = field.list ? describeRecord(project, field.list, value, index) : field.name;
  return [describePlace(project, parent), own].filter(Boolean).join(', ');
}
