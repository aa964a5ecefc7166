/** Follows the artist's corrections to the proposed sets, and gives the new ones their final names. */

import { groupedBy } from '../../base/groups.ts';
import { uniqueName } from '../../project/names.ts';
import { findById } from '../../project/queries.ts';
import type { Project } from '../../project/schema.ts';
import { bakedName } from '../../project/skins.ts';
import type { ImportChoices } from './plan.ts';
import type { Group } from './sets.ts';
import { choiceFor } from './study.ts';

/** Moves the sources and animations that the artist has put in another set. */
export function withChosenSets(proposed: Group[], project: Project, choices: ImportChoices): Group[] {
  const groups = new Map(proposed.map((group): [string, Group] => [group.key, { ...group, members: [] }]));
  for (const { key: own, members } of proposed) {
    for (const member of members) {
      const home = choiceFor(choices, member.path).set ?? own;
      const parts = groupedBy(member.drafts, ({ key }) => choices.animations?.[key]?.set ?? home);
      const [registeredIn] = parts.has(home) ? [home] : parts.keys();
      for (const [key, drafts] of parts) {
        const joins = findById(project.sets, key);
        if (!groups.has(key)) groups.set(key, { key, name: joins?.name ?? member.label, joins, members: [] });
        groups.get(key)?.members.push({ ...member, drafts, isGuest: key !== registeredIn });
      }
    }
  }
  return [...groups.values()].filter(({ members }) => members.length > 0);
}

/** The new sets' names differ from all others by more than letter case, since they name the baked files. */
export function setNames(groups: Group[], { sets }: Project, choices: ImportChoices): string[] {
  const baked = sets.flatMap((set) => [set.name, ...set.skins.map((skin) => bakedName(set, skin))]);
  const taken = new Set(baked.map((name) => name.toLowerCase()));
  const counts = groupedBy([...baked, ...groups.filter(({ joins }) => !joins).map(({ name }) => name)], (name) =>
    name.toLowerCase(),
  );
  return groups.map(({ key, name, qualifier, joins }) => {
    if (joins) return name;
    const isShared = qualifier && counts.get(name.toLowerCase())?.length !== 1;
    const wanted = choices.sets?.[key]?.name?.trim() || (isShared ? `${qualifier} ${name}` : name).trim() || 'set';
    const tried = new Set<string>();
    let free = uniqueName(wanted, tried);
    while (taken.has(free.toLowerCase())) free = uniqueName(wanted, tried.add(free));
    taken.add(free.toLowerCase());
    return free;
  });
}
