/** The manual's commands. `test/e2e/docs.browser.spec.ts` runs its programs. */
import { readFileSync } from 'node:fs';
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
