/** Describes the side effects of an edit that deleted or renamed something, with one sentence for each. */

import { claimSetStems, stemClaimer } from '../bake/file-names.ts';
import { isEqual } from '../base/equality.ts';
import { listed, quoted } from '../base/wording.ts';
import { effectIdsIn } from '../project/effects.ts';
import { lanesOf } from '../project/lanes.ts';
import { entryName, findById, initialEntry, partsOf } from '../project/queries.ts';
import type { Animation, AnimationSet, Part, Project, Slot } from '../project/schema.ts';

type Sentences = Generator<string, void, undefined>;

/** A set, with the snapshot of the project that it belongs to. */
interface SetSnapshot {
  project: Project;
  set: AnimationSet;
}

const listOf = (names: readonly string[]) => listed(names.map(quoted), Infinity);

const entryNames = ({ animations }: Project, { entries }: AnimationSet) =>
  entries.map((entry) => entry.name ?? findById(animations, entry.animation)?.name ?? '');

function* chainChanges(was: SetSnapshot, now: SetSnapshot): Sentences {
  const remaining = new Map(now.set.entries.map((entry) => [entry.id, entry]));
  const withoutNext = was.set.entries.flatMap(({ id, next }) => {
    const entry = remaining.get(id);
    return entry && next && !entry.next && !remaining.has(next) ? entryName(now.project, entry) : [];
  });
  if (withoutNext.length > 0) yield `Nothing plays after ${listOf(withoutNext)} in the set "${now.set.name}" any more.`;
  const [initial, successor] = [initialEntry(was.set), initialEntry(now.set)];
  if (initial && successor && !remaining.has(initial.id)) {
    yield `The set "${now.set.name}" now starts on "${entryName(now.project, successor)}".`;
  }
}

/** Reports the names in `known` that the edit removed. `kind` completes "A game that …" from their list. */
function* lostNames(known: string[], before: string[], after: string[], kind: (list: string) => string): Sentences {
  const [wasKnown, had, has] = [known, before, after].map((names) => new Set(names));
  const lost = [...had].filter((name) => wasKnown.has(name) && !has.has(name));
  const gained = [...has].filter((name) => !had.has(name));
  if (lost.length === 0) return;
  const outcome = gained.length > 0 ? `must now use ${listOf(gained)}` : 'will no longer find it';
  yield `A game that ${kind(listOf(lost))} ${lost.length > 1 ? outcome.replace(/it$/, 'them') : outcome}.`;
}

/** The name of each blob that a bake writes, without its extension, by the id of its skin or else its set. */
function blobNames({ sets }: Project): Map<string, string> {
  const baked = claimSetStems(
    sets.filter(({ entries }) => entries.length > 0),
    stemClaimer(),
  );
  return new Map(baked.map(({ set, skin, stem }) => [skin ? `${set.id} ${skin.id}` : set.id, stem]));
}

/** Follows each blob by id, because one may take the name that another had. */
function* blobChanges(shipped: Project, before: Project, after: Project): Sentences {
  const [known, had, has] = [shipped, before, after].map(blobNames);
  const changed = [...had].filter(([id, name]) => known.get(id) === name && has.get(id) !== name);
  const moved = changed.filter(([id]) => has.has(id));
  const gone = changed.filter(([id]) => !has.has(id)).map(([, name]) => name);
  if (moved.length > 0) {
    const [from, to] = [moved.map(([, name]) => name), moved.flatMap(([id]) => has.get(id) ?? [])];
    yield `A game that loads ${listOf(from)} must now use ${listOf(to)}.`;
  }
  if (gone.length > 0)
    yield `A game that loads ${listOf(gone)} will no longer find ${gone.length > 1 ? 'them' : 'it'}.`;
}

const markerNames = ({ frames }: Animation) => frames.flatMap(({ markers }) => markers.map(({ name }) => name));

const partNames = (set: AnimationSet | undefined, slot: Slot) =>
  findById(set?.slots ?? [], slot.id)?.parts.map(({ name }) => name) ?? [];
const hasArt = ({ sheets, hung }: Part) => sheets.length > 0 || hung !== undefined;

function* partChanges(known: AnimationSet | undefined, was: AnimationSet, now: AnimationSet): Sentences {
  const hadArt = new Set(partsOf(was).flatMap((part) => (hasArt(part) ? part.id : [])));
  const emptied = partsOf(now).flatMap((part) => (hadArt.has(part.id) && !hasArt(part) ? part.name : []));
  if (emptied.length > 0) yield `In the set "${now.name}", no art is left for ${listOf(emptied)}.`;
  if (!known) return;
  const [slots, had, has] = [known, was, now].map((set) => set.slots.map(({ name }) => name));
  yield* lostNames(slots, had, has, (list) => `dresses ${list} of "${now.name}"`);
  for (const slot of now.slots) {
    const [parts, before, after] = [known, was, now].map((set) => partNames(set, slot));
    yield* lostNames(parts, before, after, (list) => `wears ${list} as "${slot.name}" of "${now.name}"`);
  }
}

function* frameChanges(known: Animation | undefined, was: Animation, now: Animation): Sentences {
  if (now.frames.length === 0 && was.frames.length > 0) {
    yield `"${now.name}" has no frames left, so a set that lists it cannot be baked.`;
  } else if (known && now.name === was.name) {
    const [shapes, had, has] = [known, was, now].map((animation) => lanesOf(animation).map(({ name }) => name));
    yield* lostNames(shapes, had, has, (list) => `reads ${list} of "${now.name}"`);
    const [markers, before, after] = [known, was, now].map(markerNames);
    yield* lostNames(markers, before, after, (list) => `listens for ${list} in "${now.name}"`);
  }
}

function* setChanges(before: Project, after: Project, shipped: Project | undefined, set: AnimationSet): Sentences {
  const [old, known] = [before, shipped].map((project) => findById(project?.sets ?? [], set.id));
  if (!old) return;
  yield* chainChanges({ project: before, set: old }, { project: after, set });
  const skins = old.skins.filter(({ id }) => !findById(set.skins, id)).map(({ name }) => name);
  if (skins.length > 0 && after.sources.length < before.sources.length) {
    yield `The set "${set.name}" has lost ${listOf(skins)}: a skin needs a sheet to replace.`;
  }
  yield* partChanges(known, old, set);
  if (!known || !shipped) return;
  const [had, has] = [entryNames(before, old), entryNames(after, set)];
  yield* lostNames(entryNames(shipped, known), had, has, (list) => `plays ${list} from "${set.name}"`);
}

/** Whether the blobs are sure to have kept their names. */
function nameBlobsAlike(these: AnimationSet[], those: AnimationSet[]): boolean {
  const naming = (set: AnimationSet) => ({ ...set, entries: set.entries.length > 0 });
  const isAlike = (set: AnimationSet, at: number) => set === those[at] || isEqual(naming(set), naming(those[at]));
  return these.length === those.length && these.every(isAlike);
}

function* changes(before: Project, after: Project, shipped: Project | undefined): Sentences {
  const changed = after.animations
    .filter((now, index) => now !== before.animations[index])
    .flatMap((now) => {
      const was = findById(before.animations, now.id);
      return was && was !== now ? [{ was, now }] : [];
    });
  const renamed = new Set(changed.flatMap(({ was, now }) => (was.name === now.name ? [] : now.id)));
  for (const [index, set] of after.sets.entries()) {
    const hasRenamed = renamed.size > 0 && set.entries.some(({ animation }) => renamed.has(animation));
    if (hasRenamed || set !== before.sets[index]) yield* setChanges(before, after, shipped, set);
  }
  if (shipped && !nameBlobsAlike(before.sets, after.sets)) yield* blobChanges(shipped, before, after);
  for (const { was, now } of after.animations.length < before.animations.length ? changed : []) {
    const gone = [...effectIdsIn([was])].filter((id) => !findById(after.animations, id));
    const names = gone.flatMap((id) => findById(before.animations, id)?.name ?? []);
    if (names.length > 0) yield `"${now.name}" no longer spawns ${listOf(names)}.`;
  }
  for (const { was, now } of changed) yield* frameChanges(findById(shipped?.animations ?? [], now.id), was, now);
}

/**
 * `shipped` is the version of the project that games may already use. A lost name is reported only if that version has
 * it, so renaming new work gives no warning. Only the sets and animations that the edit touched are read.
 */
export function consequencesOf(before: Project, after: Project, shipped?: Project): string[] {
  return [...changes(before, after, shipped)];
}
