import { expect, test } from 'vitest';
import { integrityProblem } from '../../../shared/project/file/integrity.ts';
import { PROJECT_FIELDS, walk } from '../../../shared/project/places.ts';
import { redirectReferences, referencesIn, removeReferences, targetsIn } from '../../../shared/project/references.ts';
import { fullProject } from '../../support/projects.ts';

/** `fullProject` has every field, so a value or a key that still reads as an old id is one that was not declared. */
test('every id in the schema belongs to a declared list of records or is a declared reference', () => {
  const project = fullProject();
  const ids = new Set([...JSON.stringify(project).matchAll(/"id":"(.*?)"/g)].map(([, id]) => id));
  const changes = new Map([...ids].map((id) => [id, `new ${id}`]));

  for (const kind of new Set(referencesIn(project).map(({ kind }) => kind))) redirectReferences(project, kind, changes);
  const hasIds = ({ list }) => list?.key.includes('id');
  walk(project, PROJECT_FIELDS, hasIds, ({ value }, { name }) => {
    for (const record of value[name]) record.id = changes.get(record.id);
  });

  const text = JSON.stringify(project);
  expect([...ids].flatMap((id) => text.match(`.{0,30}"${id}"`) ?? [])).toEqual([]);
  expect(referencesIn(project).map(targetsIn(project))).not.toContain(undefined);
});

test.each(['source', 'sprite', 'animation', 'entry'])('without any reference to a %s, a project is valid', (kind) => {
  const project = fullProject();
  removeReferences(project, kind, () => true);
  // Entries that lose their animation are gone themselves.
  if (kind === 'animation') removeReferences(project, 'entry', () => true);
  expect([referencesIn(project, kind), integrityProblem(project)]).toEqual([[], undefined]);
});

test("an entry's id means something only in its set", () => {
  const project = fullProject();
  project.sets.push({ ...fullProject().sets[0], id: 'set2', name: 'boss', entries: [], skins: [], slots: [] });
  expect(integrityProblem(project)).toBe('set "boss" refers to the missing entry "e2"');
});
