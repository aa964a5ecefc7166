import type { Row } from './rows.ts';

/** What a row takes from the row that holds it. */
export type Placed = Pick<Row, 'key' | 'parents' | 'setId' | 'setName'>;

/** A row without that. */
export type Loose<Kind extends Row> = Omit<Kind, keyof Placed> & { id: string };

export function placeIn<Fields extends { kind: string; id: string }>(parent: Placed | undefined, fields: Fields) {
  const { key = '', setId, setName } = parent ?? {};
  const parents = parent ? [...parent.parents, key] : [];
  return { key: `${key}/${fields.kind}:${fields.id}`, parents, setId, setName, ...fields };
}
