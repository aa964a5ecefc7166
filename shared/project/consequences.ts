/** Describes the side effects of an edit that deleted or renamed something, with one sentence for each. */

import { listed, quoted } from '../base/wording.ts';
import { lanesOf } from './lanes.ts';
import { entryName, findById, initialEntry } from './queries.ts';
import type { Animation, AnimationSet, Entry, Project } from './schema.ts';
import { bakedName } from './skins.ts';

type Sentences = Generator<string, void, undefined>;

/** A set, with the snapshot of the project that it belongs to. */
interface SetSnapshot {
  project: Project;
  set: AnimationSet;
}

const MOST_NAMED = 3;

const listOf = (names: readonly string[]) => listed(names.map(quoted), MOST_NAMED);

function nameFinder({ animations }: Project): (entry: Entry) => string {
  const names = new Map(animations.map(({ id, name }) => [id, name]));
  return (entry) => entry.name ?? names.get(entry.animation) ?? '';
}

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

const bakedNames = ({ sets }: Project) =>
  sets
    .filter(({ entries }) => entries.length > 0)
    .flatMap((set) => [undefined, ...set.skins].map((skin) => bakedName(set, skin)));

const markerNames = ({ frames }: Animation) => frames.flatMap(({ markers }) => markers.map(({ name }) => name));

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

function* changes(before: Project, after: Project, shipped: Project | undefined): Sentences {
  const changed = after.animations.flatMap((now, index) => {
    const was = before.animations[index] === now ? now : findById(before.animations, now.id);
    return was && was !== now ? [{ was, now }] : [];
  });
  if (before.sets !== after.sets || changed.some(({ was, now }) => was.name !== now.name)) {
    for (const set of after.sets) {
      const [old, known] = [before, shipped].map((project) => findById(project?.sets ?? [], set.id));
      if (!old) continue;
      yield* chainChanges({ project: before, set: old }, { project: after, set });
      const skins = old.skins.filter(({ id }) => !findById(set.skins, id)).map(({ name }) => name);
      if (skins.length > 0 && after.sources.length < before.sources.length) {
        yield `The set "${set.name}" has lost ${listOf(skins)}: a skin needs a sheet to replace.`;
      }
      if (!known || !shipped) continue;
      const [had, has] = [old.entries.map(nameFinder(before)), set.entries.map(nameFinder(after))];
      yield* lostNames(known.entries.map(nameFinder(shipped)), had, has, (list) => `plays ${list} from "${set.name}"`);
    }
    const loads = (list: string) => `loads ${list}`;
    if (shipped) yield* lostNames(bakedNames(shipped), bakedNames(before), bakedNames(after), loads);
  }
  for (const { was, now } of changed) yield* frameChanges(findById(shipped?.animations ?? [], now.id), was, now);
}

/**
 * `shipped` is the version of the project that games may already use. A lost name is reported only if that version has
 * it, so renaming new work gives no warning. An edit that touches no name or set is very cheap to check.
 */
export function consequencesOf(before: Project, after: Project, shipped?: Project): string[] {
  return [...changes(before, after, shipped)];
}
