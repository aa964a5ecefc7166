import { posix, win32 } from 'node:path';
import { describe, expect, test } from 'vitest';
import { absolutePath } from '../../../electron/disk/files.ts';
import * as ours from '../../../shared/base/path.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';
import { serializeProject } from '../../../shared/project/file/serialize.ts';
import { linking } from '../../support/home.ts';

const TAILS = ['', 'a', 'a/b.png', 'a/b/', 'a//./c', '..', '../../x', 'a/../.b', 'A/b.c.d', '..a/b.'];

describe.each([
  ['Windows', win32, ['E:\\', 'Z:/', '\\\\nas\\art\\', '//nas/art/']],
  ['POSIX', posix, ['/']],
])('paths follow the rules of %s', (_name, system, roots) => {
  const absolute = roots.flatMap((root) => TAILS.map((tail) => root + tail));
  const all = [...absolute, ...TAILS];
  /** Node's answer with forward slashes, and with a final one only on a root. */
  const spelled = (path) =>
    (path === system.parse(path).root ? path : path.replace(/[\\/]$/, '')).replaceAll('\\', '/');

  test('for one path', () => {
    for (const path of all) {
      const clean = ours.normalize(path);
      expect(clean, path).toBe(spelled(system.normalize(path)));
      expect(ours.isAbsolute(path), path).toBe(system.isAbsolute(path));
      expect(ours.dirname(clean), path).toBe(spelled(system.dirname(clean)));
      expect(ours.extname(path), path).toBe(system.extname(path));
      if (!roots.includes(path)) expect(ours.basename(path), path).toBe(system.basename(path));
    }
  });

  test('for two', () => {
    for (const from of absolute) {
      for (const to of [...TAILS, '/a']) expect(ours.join(from, to)).toBe(spelled(system.join(from, to)));
      for (const to of [...all, '/a']) expect(ours.resolve(from, to)).toBe(spelled(system.resolve(from, to)));
      for (const to of absolute) expect(ours.relative(from, to)).toBe(spelled(system.relative(from, to)));
    }
  });
});

test('no route leads from one share to another of the same server', () => {
  expect(ours.relative('//nas/art/a', '//nas/work/b.png')).toBe('//nas/work/b.png');
});

test.each([
  ['D:\\game', '\\\\nas\\art\\baked', '//nas/art/baked'],
  ['D:\\game', '\\\\nas\\art', '//nas/art/'],
  ['\\\\nas\\art\\game', '..\\baked\\', '//nas/art/baked'],
  ['e:\\', 'h.png', 'E:/h.png'],
  ['D:\\game', '\\baked', 'D:/baked'],
  ['D:\\game', '\\\\?\\C:\\long\\a.png', 'C:/long/a.png'],
  ['D:\\game', '\\\\?\\UNC\\nas\\art\\a.png', '//nas/art/a.png'],
])('on a Windows command line in %s, %s is %s', (cwd, typed, path) => {
  expect(absolutePath(typed, cwd, win32)).toBe(path);
});

test.each([
  ['E:/hero.flipbake', 'h.png', 'E:/h.png'],
  ['E:/game/hero.flipbake', '../h.png', 'E:/h.png'],
  ['//nas/art/hero.flipbake', 'sheets/h.png', '//nas/art/sheets/h.png'],
  ['//nas/art/hero.flipbake', 'Z:/sheets/h.png', 'Z:/sheets/h.png'],
  ['C:/game/hero.flipbake', 'Z:/h.png', 'Z:/h.png'],
  ['C:/game/hero.flipbake', '//nas/art/h.png', '//nas/art/h.png'],
])('in %s, the link %s opens as %s and is saved as it was', (file, link, path) => {
  const project = parseProject(Buffer.from(linking(link)), file);
  expect(project.sources[0].path).toBe(path);
  expect(JSON.parse(serializeProject(project, file)).sources[0].path).toBe(link);
});
