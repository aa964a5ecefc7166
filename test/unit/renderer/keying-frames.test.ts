import { beforeEach, expect, test } from 'vitest';
import { imagesOf } from '../../../renderer/core/art/fitted.ts';
import { reviewOf } from '../../../renderer/core/art/reviews.ts';
import { edit, editor, select, undo } from '../../../renderer/core/document/editor.ts';
import { updateFor } from '../../../renderer/core/worker/client.ts';
import { chooseKey, flipArea } from '../../../renderer/features/sheet/slicing/enclosed-areas.ts';
import { finishKeying } from '../../../renderer/features/sheet/slicing/key-frames.ts';
import { slicingDraft, startSlicing, tryKey } from '../../../renderer/features/sheet/slicing/slicing.ts';
import { pixelWork } from '../../../renderer/worker/pixel-work.ts';
import { linkTo } from '../../../shared/import/load-source.ts';
import { addSet, createProject } from '../../../shared/project/edits/sets.ts';
import { addSource } from '../../../shared/project/edits/sources.ts';
import { addAnimatedArt } from '../../support/animated-art.ts';
import { draw, pixelAt, RED } from '../../support/images.ts';
import { layer, toPsd } from '../../support/psd-file.ts';
import { toGif } from '../../support/raster-files.ts';
import { lookAtArt, open, startOnFolder } from './linked-art.ts';

let disk: Awaited<ReturnType<typeof startOnFolder>>;
beforeEach(async () => {
  disk = await startOnFolder();
});

const WHITE = [255, 255, 255, 255];
/** A red figure on white, with one white eye. */
const FRAMES = [2, 4].map((x) => draw(12, 12, [0, 0, 12, 12, WHITE], [x, 3, 6, 6, RED], [x + 2, 5, 1, 1, WHITE]));
const source = () => editor().project.sources[0];
/** Of each frame's corner, and of its eye. */
const alphas = () => imagesOf(source()).map((image, at) => [pixelAt(image, 0, 0)[3], pixelAt(image, 4 + 2 * at, 5)[3]]);

const LINKS = {
  'a GIF': () =>
    linkTo(
      disk.write(
        'a.gif',
        toGif(
          FRAMES[0],
          FRAMES.map((image) => ({ image })),
        ),
      ),
    ),
  'a sequence': () => linkTo(disk.write('a1.png', FRAMES[0]), [disk.write('a2.png', FRAMES[1])]),
  'a PSD': () =>
    linkTo(
      disk.write(
        'a.psd',
        toPsd(
          FRAMES[0],
          FRAMES.map((image, at) => layer(`run ${at}`, image)),
        ),
      ),
    ),
};

test.each(Object.keys(LINKS))('%s takes a key and loses it, each in one step that keeps the work', async (kind) => {
  const [link, project] = [LINKS[kind](), createProject()];
  const { animated } = await pixelWork.load(link);
  const sourceId = addSource(project, link, [12, 12]);
  addAnimatedArt(project, addSet(project, 'a'), sourceId, animated, await pixelWork.describeImages(link), {
    fallbackName: 'a',
  });
  await open(project);
  select({ sourceId });
  edit('work', ({ sources, animations }) => {
    sources[0].sprites[1].pivot = [3, 4];
    animations[0].frames[1].poses[0].boxes.push({ name: 'hit', x: 1, y: 2, width: 3, height: 4, values: [] });
  });
  const before = editor().project;

  await startSlicing();
  expect(slicingDraft()).toMatchObject({ key: undefined, offeredKey: { color: '#ffffff' } });
  await chooseKey(slicingDraft().offeredKey);
  await flipArea(slicingDraft().enclosed.areas[1]);
  await finishKeying();
  await lookAtArt();
  expect(alphas()).toEqual([
    [0, 255],
    [0, 0],
  ]);
  expect([editor().past.length, reviewOf(sourceId), slicingDraft()]).toEqual([2, undefined, undefined]);
  expect(editor().project.animations).toEqual(before.animations);
  expect(source().sprites[1]).toMatchObject({ id: before.sources[0].sprites[1].id, pivot: [3, 4], ink: [4, 3, 6, 6] });
  expect((await pixelWork.bake(updateFor(editor().project), {})).notices).toEqual([]);

  await startSlicing();
  await tryKey(undefined);
  await finishKeying();
  expect(editor().project).toEqual(before);
  undo();
  undo();
  await lookAtArt();
  expect([editor().project, reviewOf(sourceId), alphas()]).toEqual([
    before,
    undefined,
    [
      [255, 255],
      [255, 255],
    ],
  ]);
});
