/** Opening, saving and closing, on disks that are quick, slow or hung. */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { amend, editor, isEdited, useEditor } from '../../../renderer/core/document/editor.ts';
import { host } from '../../../renderer/core/host/host.ts';
import { bakesFinished } from '../../../renderer/features/bake/bake.ts';
import { mayCloseWindow } from '../../../renderer/features/closing/closing.ts';
import { newProject, openProject } from '../../../renderer/features/project/opening.ts';
import { PATIENCE_MS, save, saveAs } from '../../../renderer/features/project/saving.ts';
import { lookAtProjectFile } from '../../../renderer/features/project/watch-project.ts';
import { updateJournal } from '../../../renderer/features/recovery/journal.ts';
import { Cancelled, UserError } from '../../../shared/base/errors.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';
import { heroText } from '../../support/cli.ts';
import {
  answer,
  change,
  choose,
  chooseOther,
  during,
  folder,
  IN_CONFLICT,
  journalled,
  look,
  notices,
  onDisk,
  openHeroForEachTest,
  path,
  startOnDisk,
  withRate,
  worker,
} from './project-on-disk.ts';

openHeroForEachTest();

test.each([
  [IN_CONFLICT, 'line 2 has a merge-conflict mark'],
  [heroText().replace('"flipbake": 2', '"flipbake": 7'), 'has format 7'],
])('a project that cannot be read is refused and left alone: %#', async (text, reason) => {
  change({ rate: 10 });
  writeFileSync(`${folder}/other.flipbake`, text);
  await expect(openProject(choose('other.flipbake'))).rejects.toThrow(reason);
  expect([editor().path, editor().project.rate, onDisk(`${folder}/other.flipbake`)]).toEqual([path, 10, text]);
});

test('a project whose art is missing saves byte for byte, and Save as keeps its links', async () => {
  rmSync(`${folder}/hero.png`);
  startOnDisk();
  await openProject(choose('hero.flipbake'));
  await save();
  expect(onDisk()).toBe(heroText());

  mkdirSync(`${folder}/a/b`, { recursive: true });
  const copy = choose('a/b/copy.flipbake');
  host.pickSavePath = async () => copy;
  await saveAs();
  expect(onDisk(copy)).toBe(heroText().replace('hero.png', '../../hero.png'));
  expect(parseProject(readFileSync(copy), copy).sources[0].path).toBe(`${folder}/hero.png`);
});

describe('on a slow disk', () => {
  test.each([
    ['a new project', newProject],
    ['another project', () => openProject(chooseOther())],
    ['closing', mayCloseWindow],
  ])('an edit during the save before %s is asked about too', async (_, leave) => {
    change({ rate: 10 });
    during('saveProject', () => change({ rate: 20 }));
    const leaving = leave();
    await answer('Save the changes', 'save');
    await answer('Save the changes', 'save');
    await leaving;
    expect(onDisk()).toBe(withRate(20));
  });

  test('following the art during a save is no edit', async () => {
    change({ rate: 10 });
    during('saveProject', () =>
      amend(({ sources }) => void Object.assign(sources[0].sprites[0], { hash: 'repainted' })),
    );
    await save();
    expect([isEdited(), editor().project.sources[0].sprites[0].hash]).toEqual([false, 'repainted']);
  });

  test('an edit while the next project is being read is asked about', async () => {
    change({ rate: 10 });
    during('saveProject', () => during('readProject', () => change({ rate: 20 })));
    const opening = openProject(chooseOther());
    await answer('Save the changes', 'save');
    await answer('Save the changes', 'save');
    expect([await opening, onDisk(), editor().project.rate]).toEqual([true, withRate(20), 24]);
  });

  test('the art of a project is not left readable when its opening is cancelled', async () => {
    writeFileSync(`${folder}/theirs.png`, readFileSync(`${folder}/hero.png`));
    writeFileSync(`${folder}/theirs.flipbake`, heroText().replace('hero.png', 'theirs.png'));
    change({ rate: 10 });
    const opening = openProject(choose('theirs.flipbake'));
    await answer('Save the changes');
    expect(await opening).toBe(false);
    await expect(host.readArt({ path: `${folder}/theirs.png` })).rejects.toThrow('was not chosen');
    await host.readArt({ path: `${folder}/hero.png` });
  });

  test('a save that follows Save as goes to the new file', async () => {
    change({ rate: 10 });
    const copy = choose('copy.flipbake');
    host.pickSavePath = async () => copy;
    const saves = [];
    during('saveProject', () => saves.push(save()));
    await saveAs();
    expect([await saves[0], editor().path, onDisk()]).toEqual([true, copy, heroText()]);
  });

  test('Save as never writes a project that was opened behind its dialog', async () => {
    host.pickSavePath = () => openProject(chooseOther()).then(() => path);
    await expect(saveAs()).rejects.toThrow('Another project has been opened');
    expect(onDisk()).toBe(heroText());
  });

  test('a project that is opened again just as its last bake ends keeps its art, and can be saved', async () => {
    let endBake: (reason: Error) => void;
    worker.bake.mockReturnValueOnce(new Promise((_, reject) => (endBake = reject)));
    change({ bakeOnSave: true });
    await save();
    await newProject();
    during('readProject', async () => {
      endBake(new Cancelled());
      await bakesFinished();
    });
    await openProject(path);
    change({ bakeOnSave: false });
    expect([await save(), onDisk()]).toEqual([true, heroText()]);
  });
});

describe('on a disk that hangs', () => {
  /** The next such request is not answered until the returned function is called. */
  function hang(request: string) {
    const real = host[request];
    let wake: () => void;
    const woken = new Promise<void>((resolve) => (wake = resolve));
    host[request] = (input) => {
      host[request] = real;
      return woken.then(() => real(input));
    };
    return wake;
  }

  async function runOutOfPatience() {
    await vi.advanceTimersByTimeAsync(PATIENCE_MS);
    vi.useRealTimers();
  }

  test('a look at the file holds up neither Save as nor New', async () => {
    hang('projectVersion');
    void lookAtProjectFile();
    change({ rate: 10 });
    host.pickSavePath = async () => choose('copy.flipbake');
    await saveAs();
    await newProject();
    expect([onDisk(`${folder}/copy.flipbake`), editor().path]).toEqual([withRate(10), null]);
  });

  test('Save as passes a save, which does not take the document back when it ends', async () => {
    const wake = hang('saveProject');
    change({ rate: 10 });
    const stuck = save();
    await look();
    change({ rate: 20 });
    const copy = choose('copy.flipbake');
    host.pickSavePath = async () => copy;
    await saveAs();
    wake();
    await expect(stuck).rejects.toThrow(Cancelled);
    expect([editor().path, isEdited(), onDisk(copy), onDisk()]).toEqual([copy, false, withRate(20), withRate(10)]);
  });

  test('closing offers to save elsewhere', async () => {
    hang('saveProject');
    change({ rate: 10 });
    vi.useFakeTimers();
    void save();
    const closing = mayCloseWindow();
    await runOutOfPatience();
    expect(notices()).toEqual(['The project is not saved yet, because its disk is not answering.']);
    host.pickSavePath = async () => choose('copy.flipbake');
    await answer('Save the changes', 'save');
    expect([await closing, onDisk(`${folder}/copy.flipbake`)]).toEqual([true, withRate(10)]);
  });

  test('closing need not wait for a bake', async () => {
    let endBake: (reason: Error) => void;
    worker.bake.mockImplementationOnce(() => new Promise((_, reject) => (endBake = reject)));
    change({ bakeOnSave: true });
    await save();
    await vi.waitUntil(() => endBake, { timeout: 60_000 });
    vi.useFakeTimers();
    const closing = mayCloseWindow();
    await runOutOfPatience();
    await answer('A bake is still running', 'close');
    expect(await closing).toBe(true);
    endBake(new Cancelled());
    await bakesFinished();
  });

  test('a project that opens late does not replace one that was opened since', async () => {
    const wake = hang('readProject');
    const late = openProject(chooseOther());
    await newProject();
    wake();
    await expect(late).rejects.toThrow(Cancelled);
    expect(editor().path).toBe(null);
  });
});

describe('closing the window', () => {
  test.each([
    [undefined, false, [10]],
    ['discard', true, []],
    ['save', true, []],
  ])('with the answer %s', async (choice, closes, left) => {
    change({ rate: 10 });
    await updateJournal();
    const closing = mayCloseWindow();
    await answer('Save the changes', choice);
    expect([await closing, await journalled()]).toEqual([closes, left]);
  });

  test('waits for the bake that a save began, and stays open if that fails', async () => {
    worker.bake
      .mockResolvedValueOnce({ sets: [], notices: [], artFiles: [], failures: [] })
      .mockRejectedValue(new UserError('No.'));
    let hasWritten = false;
    host.writeBake = async () => {
      await host.recentProjects({});
      hasWritten = true;
      return { folder, notices: [] };
    };
    change({ bakeOnSave: true });
    await save();
    expect([await mayCloseWindow(), hasWritten]).toEqual([true, true]);

    change({ rate: 10 });
    const closing = mayCloseWindow();
    await answer('Save the changes', 'save');
    expect([await closing, notices()]).toEqual([false, ['hero.flipbake was saved, but not baked. No.']]);
    expect(await mayCloseWindow()).toBe(true);
  });
});

test('a listener that throws stops neither the edit, the save nor the other listeners, and is told of once', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const later = vi.fn();
  onTestFinished(useEditor.subscribe(() => expect.fail('A panel’s fault')));
  onTestFinished(useEditor.subscribe(later));
  change({ rate: 10 });
  expect([await save(), onDisk(), later.mock.lastCall[0].saved.rate]).toEqual([true, withRate(10), 10]);
  expect([notices(), logged.mock.calls.length]).toEqual([['Something went wrong: A panel’s fault'], 1]);
});
