/** Thousands of random steps through the editor's real state, saving to and reopening from a real disk. */
import { readFileSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import * as state from '../../../renderer/core/document/editor.ts';
import { updateSelection } from '../../../renderer/core/document/selection.ts';
import { host } from '../../../renderer/core/host/host.ts';
import { openProject } from '../../../renderer/features/project/opening.ts';
import { save } from '../../../renderer/features/project/saving.ts';
import { updateJournal } from '../../../renderer/features/recovery/journal.ts';
import { isEqual } from '../../../shared/base/equality.ts';
import { UserError } from '../../../shared/base/errors.ts';
import { integrityProblem } from '../../../shared/project/file/integrity.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';
import { serializeProject } from '../../../shared/project/file/serialize.ts';
import { tempFolder } from '../../support/folders.ts';
import type { Pick } from '../project/edits/any-edit.ts';
import { editsOf, pickerFrom } from '../project/edits/any-edit.ts';
import { artEditsOf, SAVES, start } from '../project/edits/art-edits.ts';
import { diskHost, startEditor } from './start-editor.ts';

const { editor } = state;
/** Set these two for a longer or a different run. */
const [SEED, RUNS, STEPS] = [Number(process.env.FLIPBAKE_SEED ?? 8), Number(process.env.FLIPBAKE_RUNS ?? 8), 400];

function randomRecipe(pick: Pick) {
  return (draft) => {
    const onDisk = { src1: SAVES.src1[0], src2: SAVES.src2[0] };
    const edits = { ...editsOf(draft, pick, []), ...artEditsOf(draft, pick, onDisk) };
    pick(Object.values(edits))();
  };
}

function unlessRefused(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
  }
}

async function run(numbers: Iterator<number>, path: string, done: Record<string, number>) {
  const pick = pickerFrom(() => numbers.next().value);
  writeFileSync(path, serializeProject(start(), path));
  state.openDocument(start(), null);
  await openProject(path);

  // The model: the document's JSON at each point of the history, and which of those is on disk.
  const text = () => JSON.stringify(editor().project);
  let [history, at, onDisk] = [[text()], 0, text()];
  // A run of nudges that cancels out leaves what could be redone before it.
  let beforeRun = history;
  function expectOneStepIfChanged(): void {
    if (editor().past.length > at) history = [...history.slice(0, ++at), text()];
  }

  function expectToUndoToTheStart(): void {
    const { project, past } = editor();
    for (const _ of past) state.undo();
    expect(text()).toBe(history[0]);
    for (const _ of past) state.redo();
    expect(editor().project).toBe(project);
  }

  const steps = {
    edit() {
      unlessRefused(() => state.edit('edit', randomRecipe(pick)));
      expectOneStepIfChanged();
    },
    nudge() {
      const [rate, depth] = [editor().project.rate + pick([1, -1]) || 2, at];
      state.editInRun('nudge', (draft) => void Object.assign(draft, { rate }));
      // It is a step of its own, joins the run before it, or cancels that out.
      at = editor().past.length;
      expect(editor().project.rate).toBe(rate);
      if (at > depth) beforeRun = history;
      history = at < depth ? beforeRun : [...history.slice(0, at), text()];
    },
    drag() {
      const gesture = state.beginGesture('drag');
      for (const _ of [1, 2]) unlessRefused(() => gesture.update(randomRecipe(pick)));
      gesture[pick(['commit', 'cancel'])]();
      expectOneStepIfChanged();
    },
    select: () =>
      unlessRefused(() => {
        const { id, frames } = pick(editor().project.animations);
        state.select({ setId: pick(editor().project.sets).id, animationId: id, frameIds: [pick(frames).id] });
      }),
    undo() {
      state.undo();
      at = Math.max(0, at - 1);
    },
    redo() {
      state.redo();
      at = Math.min(history.length - 1, at + 1);
    },
    async save() {
      expect(await save()).toBe(true);
      onDisk = text();
      expect([isEqual(parseProject(readFileSync(path), path), editor().project), state.isEdited()]).toEqual([
        true,
        false,
      ]);
    },
    async journal() {
      await updateJournal();
      const journals = await host.abandonedJournals({ livePages: [] });
      const kept = journals.map(({ file }) =>
        parseProject(Buffer.from(readFileSync(file, 'utf8').split('\n')[1]), file),
      );
      expect(kept.map((project) => isEqual(project, editor().project))).toEqual(state.isEdited() ? [true] : []);
    },
    async reopen() {
      expectToUndoToTheStart();
      await steps.save();
      const { project } = editor();
      await openProject(path);
      expect(isEqual(editor().project, project)).toBe(true);
      [history, at, onDisk] = [[text()], 0, text()];
    },
  };
  const weights = { edit: 100, nudge: 16, drag: 16, select: 16, undo: 30, redo: 20, save: 3, journal: 3, reopen: 2 };
  const names = Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name));

  for (let step = 0; step < STEPS; step++) {
    const name = pick(names);
    await steps[name]();
    done[name] = (done[name] ?? 0) + 1;
    const { project, selection, past } = editor();
    expect([integrityProblem(project), past.length, text() === history[at]], name).toEqual([undefined, at, true]);
    expect(updateSelection(project, selection), `${name} leaves nothing selected that is gone`).toBe(selection);
    if (history[at] !== onDisk) expect(state.isEdited(), name).toBe(true);
  }
  await steps.reopen();
}

test('edits, drags, undos, redos, saves and reopenings keep the document valid, and undo exactly', async () => {
  vi.spyOn(performance, 'now').mockReturnValue(0); // so that a slow machine does not break a run of nudges
  const [folder, done] = [tempFolder(), {}];
  const { host: disk, choose } = diskHost(folder);
  startEditor({ host: disk });
  choose('/art/moved.png'); // which one of the edits links
  const path = choose('hero.flipbake');
  const numbers = fc.infiniteStream(fc.noBias(fc.nat()));
  await fc.assert(
    fc.asyncProperty(numbers, (each) => run(each, path, done)),
    { seed: SEED, numRuns: RUNS },
  );
  expect(Object.values(done).filter((count) => count >= RUNS)).toHaveLength(9);
});
