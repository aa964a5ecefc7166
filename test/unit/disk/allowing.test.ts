/** What the editor may read of a project's art, in both hosts. */
import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { bakeInMemory } from '../../../electron/disk/bake/bake-project.ts';
import { accessByChoice, accessToFolder, grantChosen } from '../../../electron/disk/services/access.ts';
import { createDiskService } from '../../../electron/disk/services/disk-service.ts';
import { UserSettings } from '../../../electron/disk/user-settings.ts';
import { GIFT, homeWith, linking, PRIVATE, SHEET } from '../../support/home.ts';

const OUTSIDE = 'leads outside the project’s folder and repository';

function start(home: string, access = accessByChoice(), confirmReading = undefined) {
  const disk = createDiskService({ access, settings: new UserSettings(`${home}/.config`), open: [], confirmReading });
  const choose = (name) => grantChosen(access, `${home}/${name}`) ?? `${home}/${name}`;
  return {
    disk,
    choose,
    open: (name = GIFT) => disk.readProject({ path: choose(name) }),
    read: (name = 'Pictures/private.png') => disk.readArt({ path: `${home}/${name}` }),
  };
}

test('art outside is read only after the user, and not the page, has agreed; for that project, for good', async () => {
  const home = homeWith({ 'Downloads/gift/other.flipbake': linking(PRIVATE) });
  const [path, folders] = [`${home}/${GIFT}`, [`${home}/Pictures`]];
  const confirm = vi.fn().mockResolvedValueOnce(false).mockResolvedValueOnce(true);
  const { disk, open, read } = start(home, undefined, confirm);
  await open();
  expect(await disk.unreadArt({ path })).toEqual({ folders, outOfReach: [] });
  expect(await disk.allowArt({ path, folders })).toBe(false);
  await disk.saveProject({ path, text: linking(PRIVATE) });
  await expect(read()).rejects.toThrow(OUTSIDE);
  expect(await disk.stampArt({ paths: [`${home}/Pictures/private.png`] })).toEqual(['']);

  expect(await disk.allowArt({ path, folders: [...folders, '/'] })).toBe(true);
  expect(confirm).toHaveBeenLastCalledWith(path, folders);
  expect(await read()).toEqual(SHEET);
  expect((await bakeInMemory(path)).sets).toHaveLength(1);
  await open('Downloads/gift/other.flipbake');
  await expect(read()).rejects.toThrow(OUTSIDE);
});

test('allowing a file in the home folder does not allow the folder', async () => {
  const home = homeWith({ [GIFT]: linking('../../x.png'), 'x.png': SHEET });
  const path = `${home}/${GIFT}`;
  const { disk, open, read } = start(home);
  await open();
  await disk.allowArt({ path, folders: [home] });
  expect(await read('x.png')).toEqual(SHEET);
  writeFileSync(path, linking(PRIVATE));
  await open();
  await expect(read()).rejects.toThrow(OUTSIDE);
});

test('chosen art stays allowed for the project that it is saved in, also after Save as, and for no other', async () => {
  const home = homeWith({ 'a/b/keep': '' });
  const { disk, choose, open, read } = start(home);
  choose('Pictures/private.png');
  for (const name of ['a/b/mine.flipbake', 'a/b/copy.flipbake']) {
    await disk.saveProject({ path: choose(name), text: linking(PRIVATE) });
    expect((await bakeInMemory(`${home}/${name}`)).sets).toHaveLength(1);
  }
  await open();
  await expect(read()).rejects.toThrow(OUTSIDE);
  await disk.saveProject({ path: choose('a/b/gift.flipbake'), text: linking(PRIVATE) });
  await expect(bakeInMemory(`${home}/a/b/gift.flipbake`)).rejects.toThrow(OUTSIDE);
});

test('a restored journal may read what was chosen, and not what was declined', async () => {
  const home = homeWith({ 'art/mine.png': SHEET });
  const [path, page] = [`${home}/${GIFT}`, randomUUID()];
  const first = start(home);
  await first.open();
  const linked = [`${home}/Pictures/private.png`, first.choose('art/mine.png')];
  const rest = '{"flipbake":1}';
  await first.disk.writeJournal({ page, path, version: null, linked, rest, sourceCount: 0, items: [] });

  const { disk, read } = start(home);
  const [{ name }] = await disk.abandonedJournals({ livePages: [] });
  await disk.readJournal({ name, livePages: [] });
  expect(await read('art/mine.png')).toEqual(SHEET);
  await expect(read()).rejects.toThrow(OUTSIDE);
});

test('serving the home folder does not open it to a project', async () => {
  const home = homeWith();
  const { disk, open, read } = start(home, accessToFolder(home));
  await open();
  await expect(read()).rejects.toThrow(OUTSIDE);
  await disk.allowArt({ path: `${home}/${GIFT}`, folders: [`${home}/Pictures`] });
  expect(await read()).toEqual(SHEET);
});

test("a served project reads its repository's art, and the page can allow nothing else outside", async () => {
  const files = { 'game/.git': '', 'game/art/x.png': SHEET, 'game/src/p.flipbake': linking('../art/x.png') };
  const home = homeWith(files);
  const path = `${home}/game/src/p.flipbake`;
  const { disk, open, read } = start(home, accessToFolder(`${home}/game/src`));
  await open('game/src/p.flipbake');
  expect(await read('game/art/x.png')).toEqual(readFileSync(`${home}/game/art/x.png`));
  await disk.saveProject({ path, text: linking(PRIVATE) });
  expect(await disk.unreadArt({ path })).toEqual({ folders: [], outOfReach: [`${home}/Pictures`] });
  expect(await disk.allowArt({ path, folders: [`${home}/Pictures`] })).toBe(false);
  await expect(read()).rejects.toThrow('outside the served folder');
});
