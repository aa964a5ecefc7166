import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const SOURCE_FOLDERS = ['.ci', '.github', 'build', 'docs', 'electron', 'examples', 'renderer', 'shared', 'test'];

function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isFile()) return [path];
    const isSource = folder === '.' ? SOURCE_FOLDERS.includes(entry.name) : entry.name !== 'node_modules';
    return entry.isDirectory() && isSource ? filesIn(path) : [];
  });
}

const FILES = filesIn('.');
const PAGES = FILES.filter((path) => path.endsWith('.md'));

/** A page without its code blocks, where a `#` starts no heading and brackets make no link. */
const proseOf = (page: string) => readFileSync(page, 'utf8').replace(/^```.*?^```/gms, '');

const anchorsOf = (page: string) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page: string) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, file, anchor]) => ({
    target: file ? join(dirname(page), file) : page,
    anchor,
  }));

const isBroken = ({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));

test.each(PAGES)('the links of %s lead to files and headings that exist', (page) => {
  expect(linksOf(page).filter(isBroken)).toEqual([]);
});

test('every page of the manual that a file names by its path exists', () => {
  // Frozen fixtures cannot follow a page that moves.
  const files = FILES.filter((path) => !path.startsWith(join('test', 'fixtures')));
  const mentions = files.flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/\b(docs\/[\w/-]+\.md)(?:#([\w-]+))?/g)].map(([, target, anchor]) => ({
      file,
      target,
      anchor,
    })),
  );
  expect(mentions.map(({ file }) => file)).toContain(join('shared', 'project', 'schema.ts'));
  expect(mentions.filter(isBroken)).toEqual([]);
});

test('the index links every page of the manual', () => {
  const index = join('docs', 'README.md');
  const linked = [index, ...linksOf(index).map(({ target }) => target)];
  expect(PAGES.filter((page) => page.startsWith('docs') && !linked.includes(page))).toEqual([]);
});
