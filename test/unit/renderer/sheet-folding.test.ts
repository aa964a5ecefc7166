import { beforeEach, expect, test } from 'vitest';
import { actionFor, runAction } from '../../../renderer/core/actions/availability.ts';
import { loadArt, reportProblem } from '../../../renderer/core/art/art.ts';
import { currentSource, edit, editor, openDocument, select } from '../../../renderer/core/document/editor.ts';
import { isFolded, setFolded } from '../../../renderer/core/view/folding.ts';
import { useSlicing } from '../../../renderer/features/sheet/index.ts';
import { unfoldSheetWhenNeeded } from '../../../renderer/features/workspace/sheet-folding.ts';
import { UserError } from '../../../shared/base/errors.ts';
import { sheetProject } from '../../support/projects.ts';
import { startEditor } from './start-editor.ts';

startEditor({ worker: { load: async ({ path }) => ({ images: [], files: [path], checksum: '' }) } });
unfoldSheetWhenNeeded();

const loseArt = () => reportProblem(currentSource(), new UserError('Cannot read hero.png.'));

beforeEach(async () => {
  useSlicing.setState({ draft: undefined });
  openDocument(sheetProject(), null);
  await loadArt(currentSource());
  setFolded('sheet', true);
});

test.each([
  ['slicing starts', () => useSlicing.setState({ draft: { sourceId: currentSource().id } })],
  ['sprites are picked', () => select({ spriteIds: ['s1'] })],
  ['its art cannot be read', loseArt],
])('the sheet unfolds when %s', (_, need) => {
  select({ animationId: 'a2' });
  expect(isFolded('sheet')).toBe(true);
  need();
  expect(isFolded('sheet')).toBe(false);
});

test('it can be folded again over a warning that has been seen', () => {
  loseArt();
  runAction('view.sheet');
  edit('change rate', (project) => void project.rate++);
  expect(isFolded('sheet')).toBe(true);
});

test('folding drops the pick, and silences the keys of the sheet', () => {
  select({ spriteIds: ['s1'] });
  expect(actionFor('N', 'stage')).toBe('sheet.newAnimation');
  runAction('view.sheet');
  expect([isFolded('sheet'), editor().selection.spriteIds, actionFor('N', 'stage')]).toEqual([true, [], undefined]);
});
