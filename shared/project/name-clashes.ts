/** Two branches can each give a name that was free, so a merged project may have it twice. */
import { uniqueName } from './names.ts';
import { entryName, findById, getById } from './queries.ts';
import type { Project } from './schema.ts';

export interface Renaming {
  /** Such as: two animations in the set "hero". */
  subject: string;
  from: string;
  to: string;
  /** Whether an artist chose the name, so that a game may ask for it. One such as "run 2" was made up by the editor. */
  wasChosen: boolean;
}

export const isMadeUp = (name: string) => / \d+$|^(set|animation)$/.test(name);

/** Renames all but one of the items that share a name: the first that `keeps` it, or else the first. */
function separate<Item>(
  items: readonly Item[],
  nameOf: (item: Item) => string,
  keeps: (item: Item) => boolean,
  rename: (item: Item, from: string, to: string) => void,
): void {
  const taken = new Set(items.map(nameOf));
  const seen = new Set<string>();
  for (const item of [...items.filter(keeps), ...items.filter((item) => !keeps(item))]) {
    const name = nameOf(item);
    if (seen.has(name)) {
      const free = uniqueName(name, taken);
      taken.add(free);
      rename(item, name, free);
    }
    seen.add(name);
  }
}

/**
 * Numbers the names that clash, and lists those changes that a game can see. Whatever has its name in `keeper` keeps it.
 * Every entry's animation must exist.
 */
export function separateNames(project: Project, keeper?: Project): Renaming[] {
  const renamings: Renaming[] = [];
  const report = (subject: string, from: string, to: string) =>
    renamings.push({ subject, from, to, wasChosen: !isMadeUp(from) });
  type Named = { id: string; name: string };
  const separateNamed = (items: Named[], kept: Named[] = [], renamed: (id: string, from: string, to: string) => void) =>
    separate(
      items,
      ({ name }) => name,
      ({ id, name }) => kept.some((other) => other.id === id && other.name === name),
      (item, from, to) => {
        item.name = to;
        renamed(item.id, from, to);
      },
    );

  // Games know an animation by its entry, which keeps the name.
  separateNamed(project.animations, keeper?.animations, (id, from) => {
    for (const entry of project.sets.flatMap((set) => set.entries)) if (entry.animation === id) entry.name ??= from;
  });
  separateNamed(project.sets, keeper?.sets, (_, from, to) => report('two sets', from, to));
  separateNamed(project.atlases, keeper?.atlases, (_, from, to) => report('two atlases', from, to));
  for (const set of project.sets) {
    const kept = keeper?.sets.find(({ id }) => id === set.id);
    const keptNames = new Map(keeper && kept?.entries.map((entry) => [entry.id, entryName(keeper, entry)]));
    separateNamed(set.skins, kept?.skins, (_, from, to) => report(`two skins of the set "${set.name}"`, from, to));
    separateNamed(set.slots, kept?.slots, (_, from, to) => report(`two slots of the set "${set.name}"`, from, to));
    for (const { id, name, parts } of set.slots) {
      const subject = `two parts of the slot "${name}" in the set "${set.name}"`;
      separateNamed(parts, findById(kept?.slots ?? [], id)?.parts, (_, from, to) => report(subject, from, to));
    }
    separate(
      set.entries,
      (entry) => entryName(project, entry),
      (entry) => keptNames.get(entry.id) === entryName(project, entry),
      (entry, from, to) => {
        if (to === getById(project.animations, entry.animation).name) delete entry.name;
        else entry.name = to;
        report(`two animations in the set "${set.name}"`, from, to);
      },
    );
  }
  return renamings;
}
