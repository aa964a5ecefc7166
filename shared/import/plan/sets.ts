/** Decides which set each new source belongs to. */

import { groupedBy } from '../../base/groups.ts';
import { basename, contains, dirname } from '../../base/path.ts';
import { namesInSet } from '../../project/edits/sets.ts';
import { firstDuplicate } from '../../project/names.ts';
import { findById } from '../../project/queries.ts';
import type { AnimationSet } from '../../project/schema.ts';
import type { Known, Located, Member } from './members.ts';
import { ownerIn, shortNames, startsWith } from './names.ts';
import type { Destination } from './plan.ts';
import { hasAction, nameKey, textsIn } from './words.ts';

export interface Group {
  key: string;
  name: string;
  /** Goes before the name if another set has that too. */
  qualifier?: string;
  joins?: AnimationSet;
  members: Member[];
}

/** Whether the files' names allow that they show one character: `hero_run` and `slime_run` do not. */
function mayShareOwner(a: Located, b: Located): boolean {
  const [first, second] = [a, b].map(({ label }) => textsIn(ownerIn(label) ?? ''));
  return startsWith(first, second) || startsWith(second, first);
}

/** The set that the file's folder has already given, if there is one. */
export function setOfFolder(file: Located, known: readonly Known[], { project, setId }: Destination) {
  const current = findById(project.sets, setId);
  // An empty set was made to take what is dropped next.
  if (!file.folder && current?.entries.length === 0) return undefined;
  const neighbours = known.filter((other) => other.home === file.home && mayShareOwner(file, other));
  const alike = neighbours.filter(({ variant }) => variant === file.variant);
  const votes = groupedBy(
    (alike.length > 0 ? alike : neighbours).flatMap(({ sets }) => sets),
    (set) => set,
  );
  // One file from a folder such as Downloads does not make that the set's folder, unless the set is named for it.
  const names = [basename(file.home), ownerIn(file.label) ?? ''].map(nameKey);
  const sets = [...votes]
    .filter(([set, { length }]) => file.folder || length > 1 || names.includes(nameKey(set.name)))
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([set]) => set);
  return sets.find((set) => set === current) ?? sets[0];
}

/** `joined` gives the set of each file's folder, by path. */
export function groupIntoSets(
  members: readonly Member[],
  joined: ReadonlyMap<string, AnimationSet | undefined>,
  { project, setId, setName }: Destination,
): Group[] {
  // A folder of frames that is dropped by itself is one animation, and no character.
  const isLoose = ({ folder, home, variant }: Member) => !folder || (!contains(folder, home) && !variant);
  const current = findById(project.sets, setId);
  const byPlace = groupedBy(members, (member) => joined.get(member.path) ?? (isLoose(member) ? current : member.home));
  // Folders such as `sprites` have no name to give.
  const isNameless = (group: Member[]) => group.every(({ folder = '', home }) => !contains(folder, home));
  const nameless = [...byPlace].filter(([place, group]) => typeof place !== 'object' && (!place || isNameless(group)));

  return [...byPlace]
    .flatMap(([place, group]): Group[] => {
      if (typeof place === 'object') {
        return apartIfWhole(
          { key: place.id, name: place.name, joins: place, members: group },
          namesInSet(project, place),
        );
      }
      if (place === undefined) return apartIfWhole({ key: 'loose', name: setName ?? looseName(group), members: group });
      const name = (nameless.length === 1 && nameless[0][0] === place && setName) || basename(place);
      const whole = { key: place, name, qualifier: basename(dirname(place)), members: group };
      return apartByOwner(whole)
        .flatMap(apartByVariant)
        .flatMap((it) => apartIfWhole(it));
    })
    .filter((group) => group.members.length > 0);
}

/** The character that the files are named for, or else their folder. */
function looseName(members: Member[]): string {
  const [first] = members;
  const owner = members.every((other) => mayShareOwner(first, other)) && ownerIn(first.label);
  return owner || (members.length === 1 && !hasAction(first.label) ? first.label : basename(first.home) || first.label);
}

/** Parts the characters of one flat folder, if each file that names an action says whose it is. */
function apartByOwner(group: Group): Group[] {
  const named = group.members.flatMap(({ label }) => ownerIn(label) ?? []);
  const all = [...groupedBy(named, nameKey).values()].map(([name]) => ({ name, words: textsIn(name) }));
  // `hero_sword` is only `hero` with a sword.
  const owners = all.filter((owner) => !all.some((other) => other !== owner && startsWith(owner.words, other.words)));
  const byOwner = groupedBy(group.members, ({ label }) =>
    owners.find(({ words }) => startsWith(textsIn(label), words)),
  );
  if (owners.length < 2 || !owners.some((owner) => (byOwner.get(owner)?.length ?? 0) > 1)) return [group];
  return [...byOwner].map(([owner, members]) =>
    owner
      ? { key: `${group.key}#${owner.name}`, name: owner.name, qualifier: group.name, members }
      : { ...group, members },
  );
}

/** Parts folders such as `With Outline` and `No Outline`, if they hold the same animations. */
function apartByVariant(group: Group): Group[] {
  const variants = groupedBy(group.members, ({ variant }) => variant);
  const labels = [...variants.values()].flatMap((members) => [...new Set(members.map(({ label }) => nameKey(label)))]);
  if (firstDuplicate(labels) === undefined) return [group];
  const endings = shortNames([...variants.keys()]);
  return [...variants].map(([variant, members], at) => ({
    ...group,
    key: `${group.key}#${variant}`,
    name: `${group.name} ${endings[at]}`.trim(),
    members,
  }));
}

/**
 * Gives a set to each file that holds a whole character, if the group has several: their animations' names clash with
 * each other or with `taken`, or they lie in one folder under unrelated names.
 */
function apartIfWhole(group: Group, taken: readonly string[] = []): Group[] {
  const isWhole = ({ label, drafts, isLines, folder }: Member) =>
    !hasAction(label) && drafts.some(({ tag }) => tag) && (!isLines || folder !== undefined);
  const wholes = group.members.filter(isWhole);
  const namesOf = ({ drafts }: Member) => drafts.flatMap(({ tag }) => tag ?? []);
  const named = wholes.filter(({ folder, drafts }) => folder && drafts.some(({ tag = '' }) => hasAction(tag)));
  const areSeveral =
    wholes.some(({ sharesSheet }) => sharesSheet) ||
    firstDuplicate([...taken, ...wholes.flatMap(namesOf)]) !== undefined ||
    new Set(named.map(({ label }) => textsIn(label)[0])).size > 1;
  if (!areSeveral) return [group];
  return [
    { ...group, members: group.members.filter((member) => !isWhole(member)) },
    ...wholes.map((member) => ({
      key: member.key,
      name: member.label,
      qualifier: basename(member.home),
      members: [member],
    })),
  ];
}
