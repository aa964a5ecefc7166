import { expect, test } from 'vitest';
import { menuTemplate } from '../../../electron/main/menu-template.ts';
import { menuBar } from '../../../renderer/app/menu-bar.ts';
import { startEditor } from './start-editor.ts';

test('each menu has an Alt key of its own', () => {
  startEditor();
  const menus = menuBar().map(({ label }) => ({ label, items: [] }));
  const labels = menuTemplate('win32', menus, () => {}).map(({ label }) => label);
  const keys = labels.map((label) => /&(.)/.exec(label)[1].toLowerCase());
  expect(new Set(keys).size).toBe(menus.length);
  expect(labels).toEqual(expect.arrayContaining(['&File', '&Edit', 'F&rame', 'E&xport']));
});
