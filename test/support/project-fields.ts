import { projectJsonSchema } from '../../shared/project/schema.ts';

/** Such as `.sets.entries.next`. Slicings are left out, since a source has only one kind. */
function fieldsOf({ properties = {}, items, anyOf = [] }, place = ''): string[] {
  return [
    ...Object.entries(properties).flatMap(([key, field]) => [`${place}.${key}`, ...fieldsOf(field, `${place}.${key}`)]),
    ...[items || [], anyOf].flat().flatMap((part) => fieldsOf(part, place)),
  ];
}

export const PROJECT_FIELDS = fieldsOf(projectJsonSchema());

/** The fields that nothing in a project's JSON has. One that is only ever null counts as unused. */
export function unusedFields(saved: object): string[] {
  const valuesAt = (field: string) =>
    field
      .split('.')
      .slice(1)
      .reduce((owners, key) => owners.flatMap((owner) => owner[key] ?? []), [saved]);
  return PROJECT_FIELDS.filter((field) => valuesAt(field).length === 0);
}
