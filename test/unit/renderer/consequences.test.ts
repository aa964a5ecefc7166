import { expect, test, vi } from 'vitest';
import { tellConsequences } from '../../../renderer/library/consequences.ts';
import { edit, openDocument, undo } from '../../../renderer/state/editor.ts';
import { useNotices } from '../../../renderer/state/notices.ts';
import { deleteAnimation } from '../../../shared/project/edits/animations.ts';
import { sheetProject } from '../../support/projects.ts';

vi.mock('../../../renderer/host/host.ts', () => ({ host: {} }));
vi.mock('../../../renderer/worker/client.ts', () => ({ pixels: {}, readArt: {} }));

test('what an edit breaks is told, until it is undone', () => {
  const told = () => useNotices.getState().notices.map(({ message }) => message);
  tellConsequences();
  openDocument(sheetProject(), '/game/hero.flipbake');
  edit('delete', (project) => deleteAnimation(project, 'a2'));
  expect(told()).toEqual([expect.stringContaining('"row 2"')]);
  undo();
  expect(told()).toEqual([]);
});
