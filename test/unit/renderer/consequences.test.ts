import { expect, test } from 'vitest';
import { edit, openDocument, undo } from '../../../renderer/core/document/editor.ts';
import { tellConsequences } from '../../../renderer/features/consequences/consequences.ts';
import { useNotices } from '../../../renderer/ui/notices.ts';
import { deleteAnimation } from '../../../shared/project/edits/animations.ts';
import { sheetProject } from '../../support/projects.ts';

test('what an edit breaks is told, until it is undone', () => {
  const told = () => useNotices.getState().notices.map(({ message }) => message);
  tellConsequences();
  openDocument(sheetProject(), '/game/hero.flipbake');
  edit('delete', (project) => deleteAnimation(project, 'a2'));
  expect(told()).toEqual([expect.stringContaining('"row 2"')]);
  undo();
  expect(told()).toEqual([]);
});
