import fc from 'fast-check';
import { expect, test } from 'vitest';
import { safeStem, stemClaimer } from '../../../shared/bake/file-names.ts';
import { addEntry, addSet } from '../../../shared/project/edits/sets.ts';
import { loadSet } from '../../../shared/runtime/index.ts';
import { bakeWith, fileNames } from '../../support/baked.ts';
import { noise } from '../../support/images.ts';
import { bySize, sheetProject } from '../../support/projects.ts';

test.each([
  ['Héro 勇者', 'Héro 勇者'],
  ['../../up', '_._.._up'],
  ['/top', '_top'],
  ['C:\\x', 'C__x'],
  ['..', '__'],
  ['what? ', 'what__'],
  ['CON', '_CON'],
  ['nul.txt', '_nul.txt'],
  ['console', 'console'],
])('the set %j bakes to files named %j', (name, stem) => {
  expect(safeStem(name)).toBe(stem);
});

test('any name gives a file name that stays in its folder and within 255 bytes', () => {
  const property = fc.property(fc.string({ unit: 'binary', minLength: 1, maxLength: 200, size: 'max' }), (name) => {
    const file = `${safeStem(name)}_65535.flipbin`;
    expect(file).not.toMatch(/^\.|[\p{Cc}<>:"/\\|?*]/u);
    expect(Buffer.byteLength(file)).toBeLessThanOrEqual(255);
  });
  fc.assert(property, { seed: 9 });
});

test('names that some file system takes for one are numbered', () => {
  const claim = stemClaimer();
  expect(['hero', 'HERO', 'a/b', 'a:b', 'é', 'e\u0301', 'ασ', 'ΑΣ'].map(claim).join(' ')).toBe(
    'hero HERO_2 a_b a_b_2 é e\u0301_2 ασ ΑΣ_2',
  );
});

test('a second page gives way to a set of its name', async () => {
  const image = noise(14, 28);
  const project = sheetProject(image, bySize(14, 14));
  project.sets[0].bake.pageLimit = 16;
  addEntry(project, addSet(project, 'hero-2'), 'a1');
  expect(fileNames(await bakeWith(project, image)).join(' ')).toBe(
    'hero.flipbin hero.png hero-2_2.png hero-2.flipbin hero-2.png',
  );
});

test("the blob keeps the set's real name", async () => {
  const project = sheetProject();
  project.sets[0].name = 'a/b';
  const [{ blob }] = await bakeWith(project);
  expect([blob.name, loadSet(blob.bytes).name]).toEqual(['a_b.flipbin', 'a/b']);
});
