/** The editor's real state over the real disk service: the journal, the file changing under it, and closing. */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  amend,
  beginGesture,
  edit,
  editor,
  isEdited,
  openDocument,
  select,
  undo,
  useEditor,
} from '../../../renderer/core/document/editor.ts';
import { useConnection } from '../../../renderer/core/host/connection.ts';
import { host } from '../../../renderer/core/host/host.ts';
import { bakeAfterSaves, bakesFinished } from '../../../renderer/features/bake/bake.ts';
import { tellOfClosedProjects } from '../../../renderer/features/closing/closed-projects.ts';
import { mayCloseWindow } from '../../../renderer/features/closing/closing.ts';
import { newProject, openProject, reopenAfterRestarts } from '../../../renderer/features/project/opening.ts';
import { PATIENCE_MS, save, saveAs } from '../../../renderer/features/project/saving.ts';
import { lookAtProjectFile } from '../../../renderer/features/project/watch-project.ts';
import { keepJournal, updateJournal } from '../../../renderer/features/recovery/journal.ts';
import { restore } from '../../../renderer/features/recovery/recovery.ts';
import { clearNotices, useNotices } from '../../../renderer/ui/notices.ts';
import { useQuestion } from '../../../renderer/ui/questions.ts';
import { useTyping } from '../../../renderer/ui/typing.ts';
import { Cancelled, UserError } from '../../../shared/base/errors.ts';
import { createProject } from '../../../shared/project/edits/sets.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';
import { heroFolder, heroText } from '../../support/cli.ts';
import { diskHost, startEditor } from './start-editor.ts';

let [folder, path] = ['', ''];
let choose: (name: string) => string;

const worker = { load: async () => undefined, bake: vi.fn() };

function startOnDisk() {
  const disk = diskHost(folder);
  startEditor({ host: disk.host, worker });
  vi.stubGlobal('navigator', { locks: { query: async () => ({}) } });
  return disk;
}

const change = (changes) => edit('change', (project) => void Object.assign(project, changes));
const rename = (name) => edit('rename', ({ animations }) => void Object.assign(animations[0], { name }));
const rateAndName = ({ rate, animations } = editor().project) => [rate, animations[0].name];
const onDisk = (file = path) => readFileSync(file, 'utf8');
const withRate = (rate) => heroText().replace('"flipbake": 2,', `"flipbake": 2,\n  "rate": ${rate},`);
const IN_CONFLICT = heroText().replace('\n', '\n<<<<<<< HEAD\n');
const notices = () => useNotices.getState().notices.map(({ message }) => message);
const journals = () => host.abandonedJournals({ livePages: [] });
const look = () => lookAtProjectFile().then(lookAtProjectFile);

async function journalled() {
  await updateJournal();
  return (await journals()).map(({ file }) => JSON.parse(onDisk(file).split('\n')[1]).rate);
}

async function answer(title: string, value?: string) {
  await vi.waitFor(() => expect(useQuestion.getState().question?.title).toContain(title), { timeout: 60_000 });
  useQuestion.getState().question.answer(value);
}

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

/** Runs `meanwhile` once the host has done its next such request, before the editor hears of that. */
function during(request: string, meanwhile: () => unknown) {
  const real = host[request];
  host[request] = async (input) => {
    host[request] = real;
    const output = await real(input);
    await meanwhile();
    return output;
  };
}

function chooseOther() {
  writeFileSync(`${folder}/other.flipbake`, withRate(24));
  return choose('other.flipbake');
}

keepJournal();
reopenAfterRestarts();
bakeAfterSaves();
tellOfClosedProjects();

beforeEach(async () => {
  folder = heroFolder();
  ({ choose } = startOnDisk());
  path = choose('hero.flipbake');
  await openProject(path);
  clearNotices();
});

afterEach(async () => {
  vi.useRealTimers();
  openDocument(createProject(), null);
  await updateJournal();
});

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
    const restarted = startOnDisk();
    await restarted.host.readProject({ path: restarted.choose('hero.flipbake') });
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

describe('a file that changes on disk', () => {
  test('is reloaded into a clean document, keeping the selection, as a step that undo takes back', async () => {
    select({ frameIds: [editor().project.animations[0].frames[1].id] });
    const { selection, generation } = editor();
    writeFileSync(path, withRate(24));
    await look();
    expect([editor().project.rate, isEdited(), editor().generation]).toEqual([24, false, generation]);
    expect(editor().selection).toBe(selection);
    undo();
    await look();
    expect([editor().project.rate, isEdited(), useQuestion.getState().question]).toEqual([60, true, undefined]);
  });

  test.each([
    ['theirs', 24, false],
    ['mine', 10, true],
  ])('asks if there are unsaved changes: %s', async (choice, rate, edited) => {
    change({ rate: 10 });
    writeFileSync(path, withRate(24));
    await look();
    await answer('has changed on disk', choice);
    await look();
    expect([editor().project.rate, isEdited(), editor().trouble]).toEqual([rate, edited, undefined]);
    expect([await save(), onDisk()]).toEqual([true, withRate(rate)]);
  });

  test('is merged with unsaved changes by default, as one undo step', async () => {
    rename('stroll');
    writeFileSync(path, withRate(24));
    await look();
    await answer('has changed on disk', useQuestion.getState().question.choices.find(({ look }) => look).value);
    await look();
    expect([rateAndName(), isEdited(), editor().trouble]).toEqual([[24, 'stroll'], true, undefined]);
    await save();
    expect(rateAndName(parseProject(readFileSync(path), path))).toEqual([24, 'stroll']);
    undo();
    expect(rateAndName()).toEqual([60, 'stroll']);
  });

  test.each([
    ['ours', 10, undefined],
    ['theirs', 24, undefined],
    [undefined, 10, 'changed'],
  ])('has its conflicts named, and settled for %s', async (side, rate, trouble) => {
    rename('stroll');
    change({ rate: 10 });
    writeFileSync(path, withRate(24));
    await look();
    await answer('has changed on disk', 'both');
    await vi.waitFor(() =>
      expect(useQuestion.getState().question.details).toEqual(['rate: ours has 10, and theirs has 24']),
    );
    await answer('Some changes conflict', side);
    await look();
    expect([rateAndName(), editor().trouble?.kind]).toEqual([[rate, 'stroll'], trouble]);
  });

  test('can be merged by the save that finds it', async () => {
    rename('stroll');
    writeFileSync(path, withRate(24));
    const saving = save();
    await answer('Replace the other version', 'both');
    expect([await saving, rateAndName(parseProject(readFileSync(path), path))]).toEqual([true, [24, 'stroll']]);
  });

  test('is not reloaded under a value that is being typed', async () => {
    onTestFinished(() => useTyping.setState({ commit: undefined }));
    useTyping.setState({ commit: () => change({ rate: 35 }) });
    writeFileSync(path, withRate(24));
    await look();
    expect([editor().project.rate, editor().trouble?.kind]).toEqual([60, 'changed']);
  });

  test('is asked about once', async () => {
    change({ rate: 10 });
    writeFileSync(path, withRate(24));
    await look();
    await answer('has changed on disk');
    await look();
    expect([useQuestion.getState().question, editor().trouble.kind]).toEqual([undefined, 'changed']);
  });

  test('is not our own saves, however they overlap, nor the same bytes again, nor a write half done', async () => {
    const saves = [10, 20, 30].flatMap((rate) => [change({ rate }), lookAtProjectFile(), save(), look()]);
    await Promise.all(saves);
    change({ rate: 40 });
    writeFileSync(path, '');
    await lookAtProjectFile();
    expect(editor().trouble).toBeUndefined();
    writeFileSync(path, withRate(30));
    await look();
    expect([editor().trouble, useQuestion.getState().question, notices()]).toEqual([undefined, undefined, []]);
  });

  test('is never saved over unseen, even if it changes again while the question is up', async () => {
    change({ rate: 10 });
    writeFileSync(path, withRate(24));
    const saving = save();
    await vi.waitFor(() => expect(useQuestion.getState().question).toBeDefined(), { timeout: 60_000 });
    writeFileSync(path, withRate(25));
    await answer('Replace the other version', 'replace');
    host.pickSavePath = async () => choose('mine.flipbake');
    await answer('Replace the other version', 'copy');
    expect([await saving, onDisk(), onDisk(`${folder}/mine.flipbake`)]).toEqual([true, withRate(25), withRate(10)]);
  });

  test.each([
    ['missing', () => rmSync(path)],
    ['broken', () => writeFileSync(path, IN_CONFLICT)],
  ])('and is %s leaves the document as unsaved work, until the file is mended', async (kind, spoil) => {
    const { project } = editor();
    spoil();
    await look();
    expect([editor().project, editor().trouble.kind, await journalled()]).toEqual([project, kind, [60]]);
    writeFileSync(path, withRate(24));
    await look();
    expect([editor().project.rate, isEdited(), await journalled()]).toEqual([24, false, []]);
  });

  test('is put back by a save if it was deleted', async () => {
    rmSync(path);
    await look();
    expect([await save(), onDisk(), isEdited()]).toEqual([true, heroText(), false]);
  });
});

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
  ({ choose } = startOnDisk());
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
    worker.bake.mockResolvedValueOnce({ sets: [], notices: [], artFiles: [] }).mockRejectedValue(new UserError('No.'));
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
