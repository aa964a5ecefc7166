import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { accessByChoice, accessToFolder } from '../../../electron/disk/services/access.ts';
import { createJournalService } from '../../../electron/disk/services/journal-service.ts';
import { tempFolder } from '../../support/folders.ts';
import { sheetProject } from '../../support/projects.ts';

const NOT_CHOSEN = 'was not chosen in this window';
const [ART, PATH] = ['/art/hero.png', '/art/hero.flipbake'];
const NOBODY = { livePages: [] };

function start(config: string, access = accessByChoice(), served = undefined) {
  return { access, journals: createJournalService(config, access, served) };
}

const serving = (root: string, open: string[] = []) => [
  accessToFolder(root),
  { root, isOpen: (page) => open.includes(page) },
];

/** A host whose one page has written a journal. */
async function written(project = sheetProject(undefined, undefined, ART), host = []) {
  const [config, page] = [tempFolder(), randomUUID()];
  const { access, journals } = start(config, ...host);
  access.grant(ART, 'read');
  access.grant(PATH, 'write');
  const { sources, animations, ...rest } = project;
  const items = [...sources, ...animations].map((item) => JSON.stringify(item));
  const update = {
    page,
    path: PATH,
    version: 'v1',
    editedAt: 1000,
    linked: [ART],
    rest: JSON.stringify(rest),
    sourceCount: 1,
    items,
  };
  await journals.writeJournal(update);
  const [{ name, file }] = await journals.abandonedJournals(NOBODY);
  return { config, page, journals, update, name, file, project };
}

test('a journal is neither offered, read nor discarded while its page is open', async () => {
  const { journals, page, name } = await written();
  const livePages = [page];
  expect(await journals.abandonedJournals({ livePages })).toEqual([]);
  await expect(journals.readJournal({ name, livePages })).rejects.toThrow('another window');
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

test('a page in another browser keeps its journal while it is connected', async () => {
  const open = [];
  const { journals, page, name } = await written(undefined, serving('/art', open));
  open.push(page);
  expect(await journals.abandonedJournals(NOBODY)).toEqual([]);
  await journals.discardJournal({ name, ...NOBODY });
  open.pop();
  expect(await journals.abandonedJournals(NOBODY)).toMatchObject([{ name }]);
});

test('a live page’s journal that was deleted is put back', async () => {
  vi.useFakeTimers({ toFake: ['setInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const { file } = await written();
  rmSync(file);
  vi.runOnlyPendingTimers();
  await vi.waitFor(() => expect(existsSync(file)).toBe(true), { timeout: 60_000 });
});

test('journals are listed by their last edit, newest first, whenever their files were touched', async () => {
  const { journals, update, file } = await written();
  await journals.writeJournal({ ...update, page: randomUUID(), editedAt: 61_000 });
  utimesSync(file, new Date(), new Date(Date.now() + 5000));
  expect((await journals.abandonedJournals(NOBODY)).map(({ time }) => time)).toEqual([61_000, 1000]);
});

test('a page that outlives its server has one journal', async () => {
  const { config, update, file, name, page } = await written();
  renameSync(file, file.replace(name, `1-${page}.journal`));
  await start(config, ...serving('/art')).journals.writeJournal(update);
  expect(await start(config).journals.abandonedJournals(NOBODY)).toHaveLength(1);
  expect(readdirSync(file.replace(name, ''))).toEqual([]);
});

test.each([
  ['a server on a folder above it', PATH, serving('/'), 1],
  ['a server on a folder above an untitled project’s art', null, serving('/'), 1],
  ['the desktop app', PATH, [], 1],
  ['no server on another folder', PATH, serving('/other'), 0],
])('a server’s journal is offered by %s', async (_, path, host, offered) => {
  const { config, journals, update } = await written(undefined, serving('/art'));
  await journals.writeJournal({ ...update, path });
  expect(await start(config, ...host).journals.abandonedJournals(NOBODY)).toHaveLength(offered);
});

test('a server’s journal gives the desktop app nothing outside the served folder', async () => {
  const { config, journals, update, name } = await written(undefined, serving('/art'));
  await journals.writeJournal({ ...update, linked: [ART, '/pictures/private.png'] });
  const { access, journals: desktop } = start(config);
  await desktop.readJournal({ name, ...NOBODY });
  expect([await access.allows(ART, 'art'), await access.allows('/pictures/private.png', 'art')]).toEqual([true, false]);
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
  await next.journals.readJournal({ name, ...NOBODY });
  expect(await allowed()).toEqual([true, true, false, false]);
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
