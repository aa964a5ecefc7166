import { changeIds, isCounter } from '../../../shared/project/ids.ts';
import { partsOf } from '../../../shared/project/queries.ts';
import type { Project } from '../../../shared/project/schema.ts';

/** Replaces each random id by the next of `a1`, `a2` and so on, so that a generated file is the same every time. */
export function withCountedIds(project: Project): Project {
  function count(prefix: string, items: { id: string }[], references?: Parameters<typeof changeIds>[3]): void {
    const ids = items.map(({ id }) => id);
    let last = ids.filter(isCounter).reduce((most, id) => Math.max(most, Number(id.replace(/\D/g, ''))), 0);
    const changes = ids.filter((id) => !isCounter(id)).map((id) => [id, `${prefix}${++last}`] as const);
    changeIds(project, items, new Map(changes), references);
  }
  count('src', project.sources, { kind: 'source' });
  count(
    's',
    project.sources.flatMap(({ sprites }) => sprites),
    { kind: 'sprite' },
  );
  count('snd', project.sounds, { kind: 'sound' });
  count('a', project.animations, { kind: 'animation' });
  for (const { frames } of project.animations) count('f', frames);
  count('set', project.sets);
  count('p', project.sets.flatMap(partsOf), { kind: 'part' });
  for (const set of project.sets) {
    count('e', set.entries, { kind: 'entry', set });
    count('k', set.skins);
    count('slot', set.slots, { kind: 'slot', set });
  }
  return project;
}
