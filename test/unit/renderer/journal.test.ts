/** The journal of unsaved work, and restoring it after a crash. */
import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { beginGesture, editor, isEdited, openDocument, undo } from '../../../renderer/core/document/editor.ts';
import { useConnection } from '../../../renderer/core/host/connection.ts';
import { host } from '../../../renderer/core/host/host.ts';
import { openProject } from '../../../renderer/features/project/opening.ts';
import { save } from '../../../renderer/features/project/saving.ts';
import { updateJournal } from '../../../renderer/features/recovery/journal.ts';
import { restore } from '../../../renderer/features/recovery/recovery.ts';
import { clearNotices } from '../../../renderer/ui/notices.ts';
import { useTyping } from '../../../renderer/ui/typing.ts';
import { UserError } from '../../../shared/base/errors.ts';
import { createProject } from '../../../shared/project/edits/sets.ts';
import {
  answer,
  change,
  choose,
  chooseOther,
  during,
  folder,
  journalled,
  journals,
  look,
  notices,
  onDisk,
  openHeroForEachTest,
  path,
  rateAndName,
  rename,
  startOnDisk,
  withRate,
} from './project-on-disk.ts';

openHeroForEachTest();

/** Leaves the journal as a kill would. */
async function crash() {
  await updateJournal();
  const [{ name, file }] = await journals();
  const left = onDisk(file);
  openDocument(createProject(), null);
  await updateJournal();
  const abandoned = name.replace(/-.*/, '-0.journal');
  writeFileSync(file.replace(name, abandoned), left);
  return { name: abandoned };
}

/** Restores it in a host that has been granted nothing. */
async function crashAndRestore(meanwhile = () => {}) {
  const offer = await crash();
  meanwhile();
  startOnDisk();
  await restore(offer);
}

describe('the journal', () => {
  test('is written in every second of edits that never pause, with only the items that changed', async () => {
    await updateJournal();
    vi.useFakeTimers();
    const write = vi.spyOn(host, 'writeJournal').mockResolvedValue(null);
    for (let rate = 1; rate <= 30; rate++) {
      change({ rate });
      await vi.advanceTimersByTimeAsync(100);
      if (rate % 10 === 0) expect(JSON.parse(write.mock.lastCall[0].rest).rate).toBeGreaterThan(rate - 10);
    }
    expect(write.mock.calls.length).toBeLessThan(8);
    expect(write.mock.lastCall[0].items.filter((item) => typeof item === 'string')).toEqual([]);
  });

  test('lasts for as long as there is unsaved work', async () => {
    expect(await journalled()).toEqual([]);
    change({ rate: 10 });
    expect(await journalled()).toEqual([10]);
    undo();
    expect(await journalled()).toEqual([]);
    change({ rate: 20 });
    expect(await journalled()).toEqual([20]);
    await save();
    expect(await journalled()).toEqual([]);
  });

  test('has what is being typed, unless it would be refused, and not a drag under way', async () => {
    useTyping.setState({ commit: () => change({ rate: 35 }) });
    expect([await journalled(), editor().project.rate, editor().past]).toEqual([[35], 60, []]);
    useTyping.setState({ commit: () => expect.fail('Not a number.') });
    expect(await journalled()).toEqual([]);
    useTyping.setState({ commit: undefined });

    change({ rate: 10 });
    beginGesture('drag').update((project) => void Object.assign(project, { rate: 11 }));
    expect(await journalled()).toEqual([10]);
  });

  test('brings back an untitled project as edited, with its art, and stays until that is saved', async () => {
    choose('hero.png');
    openDocument(editor().project, null);
    change({ rate: 10 });
    const { project } = editor();
    await crashAndRestore();
    expect([editor().project, editor().path, isEdited(), await journalled()]).toEqual([project, null, true, [10]]);
    expect(await host.readArt({ path: `${folder}/hero.png` })).toEqual(readFileSync(`${folder}/hero.png`));
  });

  test('remembers which version the work began from', async () => {
    change({ rate: 10 });
    await crashAndRestore(() => writeFileSync(path, withRate(24)));
    await look();
    await answer('hero.flipbake has changed on disk');
    const saving = save();
    await answer('Replace the other version', 'replace');
    expect([await saving, onDisk(), await journalled()]).toEqual([true, withRate(10), []]);
  });

  test('names what was edited, and can be merged with a pull that came after the crash', async () => {
    rename('stroll');
    await updateJournal();
    expect((await journals())[0].changed).toEqual(['stroll']);
    await crashAndRestore(() => writeFileSync(path, withRate(24)));
    await look();
    await answer('has changed on disk', 'both');
    await vi.waitFor(() => expect(rateAndName()).toEqual([24, 'stroll']));
  });

  test('is not restored over an edit that was made while it loaded', async () => {
    change({ rate: 10 });
    const offer = await crash();
    await openProject(chooseOther());
    during('readJournal', () => change({ rate: 30 }));
    const restoring = restore(offer);
    await answer('Save the changes to other.flipbake', 'save');
    await restoring;
    expect([onDisk(`${folder}/other.flipbake`), editor().project.rate, await journalled()]).toEqual([
      withRate(30),
      10,
      [10],
    ]);
  });

  test('goes whole to a server that has been started again, with no notice meanwhile', async () => {
    change({ rate: 10 });
    await updateJournal();
    useConnection.setState({ isLost: true });
    change({ rate: 20 });
    await updateJournal();
    startOnDisk();
    await host.readProject({ path: choose('hero.flipbake') });
    const read = vi.spyOn(host, 'readProject');
    useConnection.setState({ isLost: false, restarts: 1 });
    expect([await journalled(), notices()]).toEqual([[20], []]);
    expect(read, 'so that it allows the project’s art').toHaveBeenCalledWith({ path });
  });

  test('that cannot be written says so once, and catches up when it can', async () => {
    change({ rate: 10 });
    await updateJournal();
    const write = vi.spyOn(host, 'writeJournal').mockRejectedValue(new UserError('The disk is full.'));
    rename('stroll');
    await updateJournal();
    expect(notices()).toEqual(['Your changes are not safe from a crash until you save them. The disk is full.']);
    clearNotices();
    change({ rate: 20 });
    expect([await journalled(), notices()]).toEqual([[10], []]);
    write.mockRestore();
    expect([await journalled(), (await journals())[0].animations[0]]).toEqual([[20], 'stroll']);
  });
});
