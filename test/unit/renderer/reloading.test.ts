/** The project's file changing under the editor. */
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { editor, isEdited, select, undo } from '../../../renderer/core/document/editor.ts';
import { host } from '../../../renderer/core/host/host.ts';
import { save } from '../../../renderer/features/project/saving.ts';
import { lookAtProjectFile } from '../../../renderer/features/project/watch-project.ts';
import { useQuestion } from '../../../renderer/ui/questions.ts';
import { useTyping } from '../../../renderer/ui/typing.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';
import { heroText } from '../../support/cli.ts';
import {
  answer,
  change,
  choose,
  folder,
  IN_CONFLICT,
  journalled,
  look,
  notices,
  onDisk,
  openHeroForEachTest,
  path,
  rateAndName,
  rename,
  withRate,
} from './project-on-disk.ts';

openHeroForEachTest();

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
