import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { accessByChoice, accessToFolder } from '../../../electron/disk/services/access.ts';
import { createJournalService } from '../../../electron/disk/services/journal-service.ts';
import { tempFolder } from '../../support/folders.ts';
import { sheetProject } from '../../support/projects.ts';

const NOT_CHOSEN = 'was not chosen in this window';
const [ART, PATH] = ['/art/hero.png', '/art/hero.flipbake'];
const NOBODY = { livePages: [] };

function start(config: string, access = accessByChoice()) {
  return { access, journals: createJournalService(config, access) };
}

/** A host whose one page has written a journal. */
async function written(project = sheetProject(undefined, undefined, ART)) {
  const [config, page] = [tempFolder(), randomUUID()];
  const { access, journals } = start(config);
  access.grant(ART, 'read');
  access.grant(PATH, 'write');
  const { sources, animations, ...rest } = project;
  const items = [...sources, ...animations].map((item) => JSON.stringify(item));
  const update = { page, path: PATH, version: 'v1', linked: [ART], rest: JSON.stringify(rest), sourceCount: 1, items };
  await journals.writeJournal(update);
  const [{ name, file }] = await journals.abandonedJournals(NOBODY);
  return { config, page, journals, update, name, file, project };
}

test('a journal is neither offered, taken nor discarded while its page is open', async () => {
  const { journals, page, name } = await written();
  const livePages = [page];
  expect(await journals.abandonedJournals({ livePages })).toEqual([]);
  await expect(journals.takeJournal({ name, livePages, page: randomUUID() })).rejects.toThrow('another window');
  await journals.discardJournal({ name, livePages });
  expect(await journals.abandonedJournals(NOBODY)).toMatchObject([{ name, path: PATH }]);
  await journals.discardJournal({ name, ...NOBODY });
  expect(await journals.abandonedJournals(NOBODY)).toEqual([]);
});

test.each([
  ['is running', () => process.ppid, 0, 0],
  ['has ended', () => spawnSync(process.execPath, ['-v']).pid, 0, 1],
  ['has only the number of the one that wrote it', () => process.ppid, 3_600_000, 1],
])('with another process that %s', async (_, pidOf, ageMs, offered) => {
  const { journals, file, name, page } = await written();
  const theirs = file.replace(name, `${pidOf()}-${page}.journal`);
  renameSync(file, theirs);
  utimesSync(theirs, new Date(), new Date(Date.now() - ageMs));
  expect(await journals.abandonedJournals(NOBODY)).toHaveLength(offered);
});

test('of two windows that take a journal at once, one gets it, and it is then that one’s', async () => {
  const { config, name } = await written();
  const livePages = [randomUUID(), randomUUID()];
  const taking = livePages.map((page) => start(config).journals.takeJournal({ name, livePages, page }));
  expect((await Promise.allSettled(taking)).map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect(await start(config).journals.abandonedJournals({ livePages })).toEqual([]);
  expect(await start(config).journals.abandonedJournals(NOBODY)).toHaveLength(1);
});

test('a journal gives back the files that its page could touch, and no others', async () => {
  const { config, journals, update, name } = await written(sheetProject(undefined, undefined, '/art/private.png'));
  await expect(journals.writeJournal({ ...update, linked: ['/art/private.png'] })).rejects.toThrow(NOT_CHOSEN);
  await expect(journals.writeJournal({ ...update, path: '/art/other.flipbake' })).rejects.toThrow(NOT_CHOSEN);

  const next = start(config);
  const allowed = () =>
    Promise.all([
      next.access.allows(PATH, 'write'),
      next.access.allows(ART, 'art'),
      next.access.allows(ART, 'read'),
      next.access.allows('/art/private.png', 'art'),
    ]);
  await next.journals.abandonedJournals(NOBODY);
  expect(await allowed()).toEqual([false, false, false, false]);
  await next.journals.takeJournal({ name, ...NOBODY, page: randomUUID() });
  expect(await allowed()).toEqual([true, true, false, false]);
  expect(await start(config, accessToFolder('/art')).journals.abandonedJournals(NOBODY)).toEqual([]);
});

test('an update that builds on what the host does not have leaves the journal as it was', async () => {
  const { config, update, file } = await written();
  const before = readFileSync(file, 'utf8');
  await expect(start(config).journals.writeJournal({ ...update, path: null, linked: [], items: [0] })).rejects.toThrow(
    'sent whole',
  );
  expect(readFileSync(file, 'utf8')).toBe(before);
});

test('a journal that cannot be written is told of by its cause, without its own long name', async () => {
  const { config, journals, update } = await written();
  rmSync(`${config}/unsaved`, { recursive: true });
  writeFileSync(`${config}/unsaved`, '');
  await expect(journals.writeJournal(update)).rejects.toThrow(`Cannot write a safety copy in ${config}: part of its`);
});

test.each([
  ['empty', () => ''],
  ['cut off', (text) => text.slice(0, -40)],
  ['without its heading', (text) => text.slice(5)],
])('a journal that is %s is listed as damaged, and kept until it is discarded', async (_, damage) => {
  const { journals, file, name } = await written();
  writeFileSync(file, damage(readFileSync(file, 'utf8')));
  expect(await journals.abandonedJournals(NOBODY)).toMatchObject([{ file, animations: null }]);
  await journals.discardJournal({ name, ...NOBODY });
  expect(readdirSync(file.replace(name, ''))).toEqual([]);
});
