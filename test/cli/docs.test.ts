/** The manual's commands and links. `test/e2e/docs.browser.spec.ts` runs its programs. */
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { flipbake } from '../support/cli.ts';
import { copySampleInto, flipbakeRunsOf, PAGES } from '../support/doc-samples.ts';
import { tempFolder } from '../support/folders.ts';

test.each(PAGES.filter((page) => flipbakeRunsOf(page).length > 0))(
  'the flipbake commands of %s succeed, in order',
  (page) => {
    const folder = tempFolder();
    copySampleInto(folder);
    for (const args of flipbakeRunsOf(page))
      expect(flipbake(folder, ...args), args.join(' ')).toMatchObject({ status: 0 });
  },
);

test('every npm script that the manual runs exists', () => {
  const named = PAGES.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/npm run ([\w:]+)/g)].map(([, name]) => name),
  );
  expect(named).toContain('build');
  expect(named.filter((name) => !(name in manifest.scripts))).toEqual([]);
});

test.each(PAGES)('the links of %s lead to files and headings that exist', (page) => {
  const anchorsOf = (path: string) =>
    [...readFileSync(path, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, '')
        .replaceAll(' ', '-'),
    );
  const links = [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)];
  const broken = links.filter(([, file, anchor]) => {
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
