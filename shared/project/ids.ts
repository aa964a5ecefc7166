/** Making and changing ids. */
import { customAlphabet } from 'nanoid';
import type { Kind } from './declarations.ts';
import { redirectReferences } from './references.ts';
import type { AnimationSet, Project } from './schema.ts';

/**
 * An id of 62 random bits, so that no deleted one comes back and no two machines make the same. Nothing that is baked
 * may depend on an id's text.
 */
export const newId: () => string = customAlphabet('0123456789abcdefghijklmnopqrstuvwxyz', 12);

/** Whether an id is a counter, such as `a5`, as in projects of format 1. Two branches may have given it to different things. */
export const isCounter = (id: string) => /^[a-z]{1,3}\d{1,8}$/.test(id);

/** Gives items the ids in `changes`, and makes the references of that kind follow. Entries need their `set`. */
export function changeIds(
  project: Project,
  items: { id: string }[],
  changes: ReadonlyMap<string, string>,
  { kind, set }: { kind?: Kind; set?: AnimationSet } = {},
): void {
  if (changes.size === 0) return;
  for (const item of items) item.id = changes.get(item.id) ?? item.id;
  if (kind) redirectReferences(set ?? project, kind, changes);
}
