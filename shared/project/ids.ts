/** Making ids, and finding the places in a project that refer to one. */
import { customAlphabet } from 'nanoid';
import type { AnimationSet, Project } from './schema.ts';

/**
 * An id of 62 random bits, so that no deleted one comes back and no two machines make the same. Nothing that is baked
 * may depend on an id's text.
 */
export const newId: () => string = customAlphabet('0123456789abcdefghijklmnopqrstuvwxyz', 12);

/** Whether an id is a counter, such as `a5`, as in projects of format 1. Two branches may have given it to different things. */
export const isCounter = (id: string) => /^[a-z]{1,3}\d{1,8}$/.test(id);

/** One place that holds the id of something else. */
export interface Reference {
  kind: 'source' | 'sprite' | 'animation' | 'entry';
  id: string;
  /** The set that the place is in. An entry's id means something only there. */
  set?: AnimationSet;
  /** The place in words, such as: animation "run", frame 3. */
  place: string;
  /** True if it only records where something was imported from. */
  isOrigin?: boolean;
  replace(id: string): void;
  /** Takes the reference out, with whatever cannot exist without it. */
  remove(): void;
}

type Holder<Field extends string> = { [Name in Field]?: string | null };

function referenceIn<Field extends string>(
  holder: Holder<Field> | undefined,
  field: Field,
  about: Omit<Reference, 'id' | 'replace' | 'remove'>,
  remove = () => void delete holder?.[field],
): Reference[] {
  const id = holder?.[field];
  return id ? [{ ...about, id, replace: (other) => void Object.assign(holder, { [field]: other }), remove }] : [];
}

const remover =
  <Item>(items: Item[], item: Item) =>
  () =>
    void (items.includes(item) && items.splice(items.indexOf(item), 1));

function* referencesInSet(set: AnimationSet): Generator<Reference> {
  const place = `set "${set.name}"`;
  const { entries, skins, playtest } = set;
  const toEntry = { kind: 'entry', set, place } as const;
  yield* referenceIn(set, 'initial', toEntry);
  for (const entry of entries) {
    yield* referenceIn(entry, 'animation', { kind: 'animation', set, place }, remover(entries, entry));
    yield* referenceIn(entry, 'next', toEntry);
  }
  for (const { name, sheets } of skins) {
    const about = { kind: 'source', set, place: `${place}, skin "${name}"` } as const;
    for (const sheet of sheets) yield* referenceIn(sheet, 'source', about, remover(sheets, sheet));
  }

  const inPlaytest = { ...toEntry, place: `${place}, play-test` };
  const { keys = [], attachments } = playtest;
  for (const role of ['standing', 'moving'] as const) yield* referenceIn(playtest, role, inPlaytest);
  for (const binding of keys) {
    yield* referenceIn(binding, 'entry', inPlaytest, remover(keys, binding));
    yield* referenceIn(binding, 'release', inPlaytest);
  }
  for (const attachment of attachments) {
    for (const kind of ['sprite', 'animation'] as const) {
      yield* referenceIn(attachment, kind, { ...inPlaytest, kind }, remover(attachments, attachment));
    }
  }
}

function* allReferences({ animations, sets }: Project): Generator<Reference> {
  for (const animation of animations) {
    const place = `animation "${animation.name}"`;
    for (const imported of [animation, ...animation.frames]) {
      const forget = () => void delete imported.origin;
      yield* referenceIn(imported.origin, 'source', { kind: 'source', place, isOrigin: true }, forget);
    }
    for (const [index, { poses }] of animation.frames.entries()) {
      const about = { kind: 'sprite', place: `${place}, frame ${index + 1}` } as const;
      for (const pose of poses) yield* referenceIn(pose, 'sprite', about);
    }
  }
  for (const set of sets) yield* referencesInSet(set);
}

export const referencesIn = (project: Project): Reference[] => [...allReferences(project)];

/** Gives items the ids in `changes`, and makes the references of that kind follow. Entries need their `set`. */
export function changeIds(
  project: Project,
  items: { id: string }[],
  changes: ReadonlyMap<string, string>,
  { kind, set }: Partial<Pick<Reference, 'kind' | 'set'>> = {},
): void {
  if (changes.size === 0) return;
  for (const item of items) item.id = changes.get(item.id) ?? item.id;
  for (const reference of set ? [...referencesInSet(set)] : kind ? referencesIn(project) : []) {
    const id = changes.get(reference.id);
    if (id && reference.kind === kind) reference.replace(id);
  }
}
