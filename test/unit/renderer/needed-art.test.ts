import { rmSync } from 'node:fs';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { artOf, isTried } from '../../../renderer/core/art/art.ts';
import { imagesOf } from '../../../renderer/core/art/fitted.ts';
import { reviewOf } from '../../../renderer/core/art/reviews.ts';
import { watchArt } from '../../../renderer/core/art/watch-art.ts';
import { edit, editor, openDocument, select } from '../../../renderer/core/document/editor.ts';
import { host } from '../../../renderer/core/host/host.ts';
import { setView } from '../../../renderer/core/view/view.ts';
import { cancelJobs } from '../../../renderer/core/worker/client.ts';
import { shownJob, useJobs } from '../../../renderer/core/worker/jobs.ts';
import { bake, bakeAfterSaves, bakesFinished } from '../../../renderer/features/bake/bake.ts';
import { keepExportPrepared, openExport, setSubject, useExport } from '../../../renderer/features/export/exporting.ts';
import { takeDrawnTravel } from '../../../renderer/features/motion/from-pixels.ts';
import { checkAllArt, keepProjectChecked, useProblems } from '../../../renderer/features/problems/checking.ts';
import { align } from '../../../renderer/features/problems/fixes.ts';
import { lastSave } from '../../../renderer/features/project/saving.ts';
import { Cancelled } from '../../../shared/base/errors.ts';
import { createImage, pixelsOf } from '../../../shared/image/image.ts';
import { linkTo } from '../../../shared/import/load-source.ts';
import { sliceSheet } from '../../../shared/import/sheet.ts';
import { addAnimation } from '../../../shared/project/edits/animations.ts';
import { addSet, createProject } from '../../../shared/project/edits/sets.ts';
import { addSource } from '../../../shared/project/edits/sources.ts';
import { applySlicing } from '../../../shared/slice/sprites/apply-slicing.ts';
import { bySize } from '../../support/projects.ts';
import { eventually, startOnFolder } from './linked-art.ts';

/** 36 cells of 4 px, each of its own colour. */
function sheet(colorOf = (cell: number) => cell) {
  const image = createImage(36 * 4, 4);
  pixelsOf(image).forEach((_, at, pixels) => {
    pixels[at] = 0xff000000 + 0x070503 * (1 + colorOf((at % image.width) >> 2));
  });
  return image;
}
const rearranged = () => sheet((cell) => 35 - cell);

let disk: Awaited<ReturnType<typeof startOnFolder>>;
let isStarted = false;

function openGame(count = 30) {
  const project = createProject();
  for (let index = 0; index < count; index++) {
    const id = addSource(project, linkTo(disk.write(`${index}.png`, sheet())), [144, 4]);
    applySlicing(project, id, sliceSheet(sheet(), bySize(4, 4)));
    const sprites = project.sources[index].sprites.slice(0, 2).map((it) => it.id);
    addAnimation(project, addSet(project, `set ${index}`), { name: `idle ${index}`, sprites });
  }
  openDocument(project, `${disk.folder}/game.flipbake`);
}

const source = (index: number) => editor().project.sources[index];
const tried = () => editor().project.sources.flatMap((it, index) => (isTried(it) ? index : []));
const untilUnchecked = (unchecked: number) =>
  eventually(() => expect(useProblems.getState()).toMatchObject({ checked: editor().project, unchecked }));

function cancelAtHalf() {
  const stop = useJobs.subscribe((state) => {
    if (!(shownJob(state)?.share >= 0.5) || state.jobs.at(-1).label.slice(0, 9) !== 'Comparing') return;
    stop();
    queueMicrotask(cancelJobs);
  });
  onTestFinished(stop);
}

beforeEach(async () => {
  disk = await startOnFolder();
  if (!isStarted) for (const start of [keepProjectChecked, keepExportPrepared, bakeAfterSaves]) start();
  isStarted = true;
});

test('a small project is read and checked whole', async () => {
  openGame(27);
  await untilUnchecked(0);
  expect(tried()).toHaveLength(27);
});

test('a large project reads only what is selected or drawn, and says how much is unchecked', async () => {
  const reads = vi.spyOn(host, 'readArt');
  openGame();
  await untilUnchecked(29);
  expect(reads).toHaveBeenCalledOnce();

  select({ setId: editor().project.sets[5].id });
  await eventually(() => expect(imagesOf(source(9))).toHaveLength(1));
  await untilUnchecked(27);
  expect(tried()).toEqual([0, 5, 9]);
  expect(reads).toHaveBeenCalledTimes(3);
});

test('checking all finds the art that was rearranged or lost', async () => {
  openGame();
  disk.write('7.png', rearranged());
  rmSync(source(8).path);
  await checkAllArt();
  const { open, unchecked } = useProblems.getState();
  const errors = open.filter(({ check }) => check === 'error');
  expect([unchecked, errors.map(({ sourceId }) => sourceId)]).toEqual([0, [source(7).id, source(8).id]]);
});

test('a bake stops for the review of art that was never shown', async () => {
  openGame();
  disk.write('7.png', rearranged());
  expect(await bake()).toBe(false);
  expect(reviewOf(source(7).id)).toBeDefined();
});

test('a save is baked even if another document is opened while its art is read', async () => {
  openGame();
  await untilUnchecked(29);
  const writes = vi.spyOn(host, 'writeBake').mockResolvedValue({ folder: disk.folder, notices: [] });
  const stop = useJobs.subscribe((state) => {
    if (shownJob(state)?.label !== 'Reading the art') return;
    stop();
    openDocument(createProject(), null);
  });
  const { project, path, generation } = editor();
  lastSave.setState({ project: { ...project, bakeOnSave: true }, path, generation }, true);
  await bakesFinished();
  expect(editor().project.sets).toEqual([]);
  expect(writes.mock.lastCall?.[0].sets).toHaveLength(30);
});

test.each([
  ['aligning', () => align([{ animationId: editor().selection.animationId }], 'feet')],
  ['taking the drawn travel', () => takeDrawnTravel(true)],
])('%s refuses rearranged art that is still being read', async (_, work) => {
  openGame();
  await untilUnchecked(29);
  disk.write('7.png', rearranged());
  select({ setId: editor().project.sets[7].id, animationId: editor().project.animations[7].id });
  await expect(work()).rejects.toThrow('review it');
});

test('a cancelled check leaves the rest unchecked, and blames no sheet', async () => {
  openGame();
  await untilUnchecked(29);
  cancelAtHalf();
  await expect(checkAllArt()).rejects.toThrow(Cancelled);
  await untilUnchecked(14);
  expect(editor().project.sources.flatMap((it) => artOf(it)?.problem ?? [])).toEqual([]);
});

test('an export that is stopped while it reads the art stays stopped', async () => {
  openGame();
  await untilUnchecked(29);
  onTestFinished(() => setView({ dialog: undefined }));
  cancelAtHalf();
  openExport('gif');
  setSubject({ allSets: true });
  await eventually(() => expect(useExport.getState().problem).toContain('It was stopped'));
  expect([useExport.getState().isPreparing, tried().length]).toEqual([false, 16]);
});

test('art that was never shown is watched in turns, and read once it is missing or changes', async () => {
  openGame();
  rmSync(source(8).path);
  const looks = vi.spyOn(host, 'stampArt');
  void watchArt();
  await eventually(() => expect(artOf(source(8))?.problem).toContain('8.png'));
  await eventually(() => expect(looks.mock.lastCall[0].paths).toHaveLength(25));
  disk.write('20.png', rearranged());
  await eventually(() => expect(reviewOf(source(20).id)).toBeDefined());
  expect(tried()).toEqual([0, 8, 20]);

  // The opponent is on the stage, so its art does not wait for its turn.
  edit('add opponent', ({ sets, animations }) => {
    sets[0].opponent = { animation: animations[12].id, position: [20, 0] };
  });
  looks.mockClear();
  await eventually(() => expect(looks.mock.lastCall?.[0].paths).toHaveLength(26));
  expect(looks.mock.lastCall[0].paths.slice(0, 2)).toEqual([source(0).path, source(12).path]);
});
