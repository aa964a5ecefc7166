import { expect, test } from 'vitest';
import { ROOT } from '../../../build/bundles.ts';
import { checkLayers } from '../../../build/layers/check.ts';
import { tempFolder } from '../../support/folders.ts';

function violationsIn(files: Record<string, string>): string[] {
  const folders = { 'shared/.keep': '', 'electron/.keep': '', 'renderer/.keep': '' };
  return checkLayers(tempFolder({ ...folders, ...files })).violations;
}

/** `to` is a package, or a path from the root with a slash before it. */
function importing(from: string, to: string): Record<string, string> {
  const specifier = to.startsWith('/') ? '../'.repeat(from.split('/').length - 1) + to.slice(1) : to;
  return { [from]: `import '${specifier}';` };
}

test.each([
  ['shared/host/a.ts', 'node:fs'],
  ['shared/host/a.ts', 'fs/promises'],
  ['shared/host/a.ts', 'electron'],
  ['shared/host/a.ts', 'react-dom/client'],
  ['shared/host/a.ts', 'konva/lib/Core'],
  ['shared/host/a.ts', '/electron/disk/a.ts'],
  ['shared/host/a.ts', '/test/support/a.ts'],
  ['shared/base/a.ts', '/shared/runtime/index.ts'],
  ['shared/project/a.ts', '/shared/image/a.ts'],
  ['shared/slice/deep/a.ts', '/shared/import/deep/a.ts'],
  ['shared/import/a.ts', '/shared/revise/a.ts'],
  ['shared/check/a.ts', '/shared/export/a.ts'],
  ['shared/export/a.ts', '/shared/import/a.ts'],
  ['shared/ports/a.ts', '/shared/runtime/index.ts'],
  ['shared/runtime/time/a.ts', 'zod'],
  ['shared/runtime/time/a.ts', '/shared/base/a.ts'],
  ['shared/runtime/time/a.ts', '/shared/runtime/blob/a.ts'],
  ['shared/runtime/crowd/a.ts', '/shared/runtime/index.ts'],
  ['shared/runtime/index.ts', '/shared/runtime/adapters/a.ts'],
  ['shared/runtime/adapters/a.ts', 'pixi.js'],
  ['shared/runtime/adapters/pixi/a.ts', 'phaser'],
  ['shared/runtime/adapters/pixi/a.ts', '/shared/runtime/adapters/canvas/a.ts'],
  ['electron/disk/a.ts', 'electron'],
  ['electron/disk/a.ts', '/electron/main/a.ts'],
  ['electron/vite/a.ts', '/electron/cli/a.ts'],
  ['electron/main/a.ts', '/renderer/core/a.ts'],
  ['renderer/core/a.ts', '/electron/disk/a.ts'],
  ['renderer/core/a.ts', 'node:path'],
  ['renderer/core/a.ts', '/renderer/features/a/index.ts'],
  ['renderer/features/a/a.ts', '/renderer/app/a.ts'],
  ['renderer/ui/a.ts', '/renderer/core/a.ts'],
  ['renderer/ui/a.ts', '/shared/host/a.ts'],
  ['renderer/worker/a.ts', '/renderer/ui/a.ts'],
  ['renderer/worker/a.ts', 'react'],
  ['renderer/features/a/a.ts', '/renderer/features/b/b.ts'],
])('%s may not import %s', (from, to) => {
  expect(violationsIn(importing(from, to))).toEqual([
    expect.stringContaining(`${from} imports ${to.replace(/^\//, '')}, but`),
  ]);
});

test.each([
  ['shared/host/a.ts', '/shared/base/a.ts'],
  ['shared/project/a.ts', 'zod'],
  ['shared/runtime/adapters/pixi/a.ts', 'pixi.js'],
  ['electron/cli/a.ts', '/electron/edit-server/a.ts'],
  ['electron/preload/a.ts', 'electron'],
  ['renderer/features/a/a.ts', '/renderer/features/b/index.ts'],
  ['renderer/features/a/a.ts', '/renderer/features/a/parts/b.ts'],
])('%s may import %s', (from, to) => {
  expect(violationsIn(importing(from, to))).toEqual([]);
});

test.each([
  "import type { A } from '../host/a.ts';",
  "export { a } from '../host/a.ts';",
  "export * from '../host/a.ts';",
  "const load = () => import('../host/a.ts');",
  "let a: Array<import('../host/a.ts').A>;",
  "import text from '../host/a.ts?raw'; <p>{text}</p>;",
  "new Worker(new URL('../host/a.ts', import.meta.url));",
])('it counts %s', (code) => {
  expect(violationsIn({ 'shared/base/a.tsx': code })).toEqual([
    'shared/base/a.tsx imports shared/host/a.ts, but shared/base/ may not import shared/host/.',
  ]);
});

test.each([
  ['import(name);', 'imports a computed name'],
  ['import {', 'cannot be parsed'],
])('a file whose imports cannot be known is an error: %s', (code, message) => {
  expect(() => violationsIn({ 'shared/base/a.ts': code })).toThrow(`shared/base/a.ts ${message}`);
});

test.each([
  'shared/new/a.ts',
  'shared/a.ts',
  'electron/new/a.ts',
  'renderer/new/a.ts',
  'renderer/a.ts',
  'shared/runtime/adapters/new/a.ts',
])('%s needs a row in the table', (file) =>
  expect(violationsIn({ [file]: '' })).toEqual([`${file} belongs to no layer.`]),
);

test('folders may not form a cycle, even where their files form none', () => {
  const violations = violationsIn({
    'shared/bake/a/one.ts': "import '../b/deep/one.ts';",
    'shared/bake/b/two.ts': "import '../beside.ts';",
    'shared/bake/beside.ts': "import './a/two.ts';",
  });
  expect(violations.map((violation) => violation.split('\n  '))).toEqual([
    [
      'Folders import each other:',
      'shared/bake/b/two.ts imports shared/bake/beside.ts',
      'shared/bake/beside.ts imports shared/bake/a/two.ts',
      'shared/bake/a/one.ts imports shared/bake/b/deep/one.ts',
    ],
  ]);
});

test('an index may gather sub-folders that use a file beside it', () => {
  const files = { 'shared/bake/index.ts': "import './a/one.ts';", 'shared/bake/a/one.ts': "import '../common.ts';" };
  expect(violationsIn(files)).toEqual([]);
});

test("it reads the project's own files", () => {
  const { imports } = checkLayers(ROOT);
  const edges = imports.map(({ from, to }) => `${from} ${to}`);
  expect(edges).toContain('electron/main/main.ts electron');
  expect(edges).toContain('shared/runtime/index.ts shared/runtime/player/player.ts');
  expect(edges).toContainEqual(expect.stringMatching(/^renderer\/.*\.tsx react$/));
});
