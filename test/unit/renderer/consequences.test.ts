import { expect, test } from 'vitest';
import { edit, openDocument, undo } from '../../../renderer/core/document/editor.ts';
import { tellConsequences } from '../../../renderer/features/consequences/consequences.ts';
import { useNotices } from '../../../renderer/ui/notices.ts';
import { deleteAnimation } from '../../../shared/project/edits/animations.ts';
import { sheetProject } from '../../support/projects.ts';

const told = () => useNotices.getState().notices.map(({ message }) => message);
tellConsequences();

test('what an edit breaks is told, until it is undone', () => {
  openDocument(sheetProject(), '/game/hero.flipbake');
  edit('delete', (project) => deleteAnimation(project, 'a2'));
  expect(told()).toEqual([expect.stringContaining('"row 2"')]);
  undo();
  expect(told()).toEqual([]);
});

test('a deletion that breaks many things tells them all', () => {
  const project = sheetProject();
  for (const name of ['a', 'b', 'c', 'd']) project.sets.push({ ...project.sets[0], id: name, name });
  openDocument(project, '/game/hero.flipbake');
  edit('delete', (draft) => deleteAnimation(draft, 'a2'));
  expect(told()[0].split('\n')).toHaveLength(5);
});
