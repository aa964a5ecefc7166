import { renameSync, rmSync } from 'node:fs';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { artOf, loadArt, useArt } from '../../../renderer/core/art/art.ts';
import { imagesOf } from '../../../renderer/core/art/fitted.ts';
import { acceptReview, compareChangedSources, reviewOf } from '../../../renderer/core/art/reviews.ts';
import {
  beginGesture,
  edit,
  editor,
  openDocument,
  redo,
  select,
  undo,
} from '../../../renderer/core/document/editor.ts';
import { view } from '../../../renderer/core/view/view.ts';
import { cancelJobs, updateFor } from '../../../renderer/core/worker/client.ts';
import { confirmImport } from '../../../renderer/features/import/draft.ts';
import { sheetImages } from '../../../renderer/features/sheet/layout/sheet-camera.ts';
import { locate } from '../../../renderer/features/sheet/linking/locate.ts';
import { removeSheets } from '../../../renderer/features/sheet/linking/remove.ts';
import {
  finishSlicing,
  slicingDraft,
  startSlicing,
  tieSlicingToItsSheet,
  trySlicing,
} from '../../../renderer/features/sheet/slicing/slicing.ts';
import { chooseNewSkins } from '../../../renderer/features/skins/add-skin.ts';
import { useSkinProblems } from '../../../renderer/features/skins/fitting.ts';
import { useNotices } from '../../../renderer/ui/notices.ts';
import { pixelWork } from '../../../renderer/worker/pixel-work.ts';
import { Cancelled } from '../../../shared/base/errors.ts';
import { basename } from '../../../shared/base/path.ts';
import { addAnimation, deleteAnimation } from '../../../shared/project/edits/animations.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';
import { serializeProject } from '../../../shared/project/file/serialize.ts';
import { filesOf, spritesById } from '../../../shared/project/queries.ts';
import { asepriteFile } from '../../support/aseprite-file.ts';
import { BLUE, draw, GREEN, type Patch, pixelAt, RED, recolored } from '../../support/images.ts';
import { bySize, sheetProject } from '../../support/projects.ts';
import { answer, confirmRoles, eventually, lookAtArt, open, startOnFolder } from './linked-art.ts';

let disk: Awaited<ReturnType<typeof startOnFolder>>;
beforeEach(async () => {
  disk = await startOnFolder();
});

const shade = (n: number): Patch[4] => [30 * n + 20, 90, 200 - 30 * n, 255];
/** Figure `n` has a shade of its own, and an arm at a height of its own. */
const figure = (n: number, cell = 0): Patch[] => [
  [16 * cell + 5, 4, 5, 12, shade(n)],
  [16 * cell + 10, 4 + 2 * n, 4, 2, RED],
];
const strip = (...figures: number[]) => draw(16 * figures.length, 16, ...figures.flatMap(figure));
const HERO = strip(0, 1, 2, 3);

const source = () => editor().project.sources[0];
const skins = () => editor().project.sets[0].skins;
const names = () => editor().project.animations.map(({ name }) => name);
const notices = () => useNotices.getState().notices.map(({ message }) => message);
const bake = () => pixelWork.bake(updateFor(editor().project), {});
const rename = (from: string, to: string) => renameSync(`${disk.folder}/${from}`, `${disk.folder}/${to}`);
const heroProject = () => sheetProject(HERO, bySize(16, 16), disk.write('hero.png', HERO));

/** The colour of the body in each frame of an animation, as the stage would draw it. */
function bodiesOn(index = 0) {
  return editor().project.animations[index].frames.map(({ poses }) => {
    const { source, sprite } = spritesById(editor().project).get(poses[0].sprite);
    return pixelAt(imagesOf(source)[sprite.image], sprite.x + 7, sprite.y + 10);
  });
}

/** Opens the project again, as after a restart. */
async function reopen() {
  const path = `${disk.folder}/hero.flipbake`;
  await open(parseProject(new TextEncoder().encode(serializeProject(editor().project, path)), path));
}

/** Everything that the stage shows for the first animation from now on, each change once. */
function watchStage() {
  const shown = new Set<string>();
  onTestFinished(useArt.subscribe(() => imagesOf(source()) && shown.add(JSON.stringify(bodiesOn()))));
  return () => [...shown].map((bodies) => JSON.parse(bodies));
}

describe('new pixels are never shown under old rectangles', () => {
  test('when a project opens on rearranged art', async () => {
    const project = heroProject();
    disk.write('hero.png', strip(3, 2, 0, 1));
    const shown = watchStage();
    await open(project);
    expect(shown()).toEqual([[0, 1, 2, 3].map(shade)]);
  });

  test('when its first comparison is cancelled, which can be tried again', async () => {
    const project = heroProject();
    disk.write('hero.png', strip(3, 2, 0, 1));
    const compare = vi.spyOn(pixelWork, 'compare').mockReturnValueOnce(new Promise(() => {}));
    onTestFinished(() => compare.mockRestore());
    openDocument(project, null);
    await eventually(() => expect(compare).toHaveBeenCalled());
    cancelJobs();
    await compareChangedSources();
    expect([imagesOf(source()), artOf(source()).problem]).toEqual([undefined, 'Reading it was cancelled.']);
    await loadArt(source());
    await eventually(() => expect(bodiesOn()).toEqual([0, 1, 2, 3].map(shade)));
  });

  test('when a review is accepted just as the art is rearranged again', async () => {
    await open(heroProject());
    disk.write('hero.png', strip(3, 2, 0, 1));
    await lookAtArt();
    disk.write('hero.png', strip(1, 0, 3, 2));
    await loadArt(source());
    acceptReview(reviewOf('src1'), []);
    expect(bodiesOn()).toEqual([0, 1, 2, 3].map(shade));
  });
});

test('a repaint that comes during a drag shows when the drag ends, even if it changed nothing', async () => {
  await open(heroProject());
  const drag = beginGesture('drag');
  const compare = vi.spyOn(pixelWork, 'compare');
  onTestFinished(() => compare.mockRestore());
  disk.write('hero.png', draw(64, 16, ...[0, 1, 2, 3].flatMap(figure), [7, 10, 1, 1, GREEN]));
  await loadArt(source());
  await eventually(() => expect(compare).toHaveResolved());
  drag.cancel();
  await eventually(() => expect(bodiesOn()[0]).toEqual(GREEN));
});

test('a review that has lapsed does not open the next one by itself', async () => {
  await open(heroProject());
  for (const art of [strip(3, 2, 0, 1), HERO]) {
    disk.write('hero.png', art);
    await lookAtArt();
    expect(view().reviewedSourceId).toBe(art === HERO ? undefined : 'src1');
  }
});

describe('slicing again', () => {
  tieSlicingToItsSheet();

  test('shows the new sprites at once', async () => {
    await open(heroProject());
    await startSlicing();
    await trySlicing({ by: 'islands', merge: 0 });
    await finishSlicing();
    expect([source().slicing.by, sheetImages()[0].data]).toEqual(['islands', HERO.data]);
  });

  test('follows the drawings of art that was rearranged a moment before', async () => {
    await open(heroProject());
    await startSlicing();
    disk.write('hero.png', strip(3, 2, 0, 1));
    await finishSlicing();
    acceptReview(reviewOf('src1'), []);
    expect(bodiesOn()).toEqual([0, 1, 2, 3].map(shade));
  });

  test('resumes a draft that was put aside, though its sheet has been edited', async () => {
    const project = heroProject();
    project.sources.push({ ...project.sources[0], id: 'fx', path: disk.write('fx.png', HERO), sprites: [] });
    await open(project);
    await startSlicing();
    await trySlicing({ by: 'hand' });
    select({ sourceId: 'fx' });
    edit('move pivot', ({ sources }) => void Object.assign(sources[0].sprites[0], { pivot: [1, 2] }));
    select({ sourceId: 'src1' });
    await startSlicing();
    expect(slicingDraft().slicing.by).toBe('hand');
  });
});

describe('while a review is put off', () => {
  test.each(['open', 'closed'])('what is picked is what the frames get, if the editor was %s', async (editorWas) => {
    const project = heroProject();
    if (editorWas === 'open') await open(project);
    disk.write('hero.png', strip(3, 2, 0, 1));
    await (editorWas === 'open' ? lookAtArt() : open(project));
    await eventually(() => expect(reviewOf('src1')).toBeDefined());
    expect(bodiesOn()).toEqual([0, 1, 2, 3].map(shade));

    const seen = [0, 1].map((cell) => pixelAt(sheetImages()[0], 16 * cell + 7, 10));
    edit('new animation', (draft) => void addAnimation(draft, 'set1', { name: 'two', sprites: ['s1', 's2'] }));
    acceptReview(reviewOf('src1'), []);
    expect(bodiesOn(1)).toEqual(seen);
    undo();
    expect(bodiesOn(1)).toEqual(seen);
  });

  test('art that was scaled while the editor was closed is shown at its old size', async () => {
    const project = heroProject();
    const doubled = [0, 1, 2, 3]
      .flatMap(figure)
      .map(([x, y, w, h, color]): Patch => [2 * x, 2 * y, 2 * w, 2 * h, color]);
    disk.write('hero.png', draw(128, 32, ...doubled));
    await open(project);
    await eventually(() => expect(reviewOf('src1')).toBeDefined());
    expect(sheetImages()[0].data).toEqual(HERO.data);
  });

  test('a drawing that was erased while the editor was closed has a likeness', async () => {
    const project = heroProject();
    disk.write('hero.png', strip(3, 2, 0));
    await open(project);
    await eventually(() => expect(reviewOf('src1')).toBeDefined());
    for (const [channel, value] of bodiesOn()[1].entries()) expect(Math.abs(value - shade(1)[channel])).toBeLessThan(9);
  });
});

test('a project with no record of its file awaits review where they differ, and is left as it is', async () => {
  const frames = [0, 1].map((n) => ({ image: draw(16, 16, ...figure(n)), duration: 100 }));
  const keys = [{ frame: 0, bounds: { x: 0, y: 0, width: 9, height: 9 }, pivot: { x: 4, y: 8 } }];
  disk.write('hero.aseprite', asepriteFile({ width: 16, height: 16, frames, slices: [{ name: 'body', keys }] }));
  await disk.drop('hero.aseprite');
  const old = structuredClone(editor().project);
  for (const sprite of old.sources[0].sprites) Object.assign(sprite, { stated: undefined, pivot: [1, 1] });
  await open(old);
  await eventually(() => expect(reviewOf(source().id)).toBeDefined());
  expect(editor().project).toEqual(old);
});

describe('Locate', () => {
  async function loseHero() {
    const project = heroProject();
    rename('hero.png', 'moved.png');
    await open(project);
  }

  test('asks about an unrelated picture, and undoing it leaves no review', async () => {
    await loseHero();
    disk.write('other.png', draw(64, 16, [2, 2, 9, 3, GREEN]));
    disk.willPick('other.png');
    const [question] = await Promise.all([answer(), locate(source())]);
    expect(question.message).toContain('none of the 4 drawings');
    expect(disk.pickFiles).toHaveBeenCalledWith('art', { title: 'Locate hero.png', near: source().path });
    expect(editor().past).toEqual([]);

    disk.willPick('other.png');
    await Promise.all([answer('link'), locate(source())]);
    await eventually(() => expect(reviewOf('src1')).toBeDefined());
    undo();
    expect(reviewOf('src1')).toBeUndefined();
    await eventually(() => expect(artOf(source()).problem).toContain('hero.png'));
    redo();
    await eventually(() => expect(reviewOf('src1')).toBeDefined());
  });

  test('leaves alone a project that was opened behind its dialog', async () => {
    await loseHero();
    const moved = disk.write('moved.png', HERO);
    disk.pickFiles.mockImplementationOnce(() => reopen().then(() => [moved]));
    await expect(locate(source())).rejects.toThrow(Cancelled);
    expect(editor().past).toEqual([]);
  });

  test('finds a renamed sequence by its pixels, beside another that shares a drawing', async () => {
    const frame = (n: number) => draw(16, 16, ...figure(n));
    for (const n of [0, 1, 2]) disk.write(`fx/a${n}.png`, frame(n));
    await disk.drop('fx');
    await confirmImport();
    for (const n of [0, 1, 2]) rename(`fx/a${n}.png`, `fx/puff_0${n + 1}.png`);
    for (const n of [0, 4]) disk.write(`fx/other${n}.png`, frame(n));
    await reopen();
    disk.willPick('fx');
    await locate(source());
    expect(filesOf(source()).map((path) => basename(path))).toEqual(['puff_01.png', 'puff_02.png', 'puff_03.png']);
    await lookAtArt();
    expect(bodiesOn()).toEqual([0, 1, 2].map(shade));
  });

  test('is not needed for a lost sheet that is imported under its new name', async () => {
    await loseHero();
    await disk.drop('moved.png');
    expect(editor().project.sources).toMatchObject([{ id: 'src1', path: `${disk.folder}/moved.png` }]);
  });

  test('merges a second sheet of the same file, and keeps the frames that show it', async () => {
    const project = heroProject();
    const sprites = project.sources[0].sprites.map((it, n) => ({ ...it, id: `t${n}`, ...(n && { pivot: [1, 2] }) }));
    project.sources.push({ ...project.sources[0], id: 'twin', path: disk.write('moved.png', HERO), sprites });
    addAnimation(project, 'set1', { name: 'new', sprites: ['t0', 't1', 't1'] });
    rmSync(project.sources[0].path);
    await open(project);
    disk.willPick('moved.png');
    await locate(source());
    await reopen();
    expect(editor().project.sources).toHaveLength(1);
    expect(bodiesOn(1)).toEqual([0, 1, 1].map(shade));
    expect(spritesById(editor().project).get('t1').sprite.pivot).toEqual([1, 2]);
  });

  test("keeps an atlas when it is given the atlas's renamed picture", async () => {
    const frames = [0, 1].map((n) => ({ filename: `run_${n}`, frame: { x: 16 * n, y: 0, w: 16, h: 16 } }));
    disk.write('page.png', HERO);
    disk.write('atlas.json', JSON.stringify({ frames, meta: { image: 'page.png' } }));
    await disk.drop('atlas.json');
    rename('page.png', 'renamed.png');
    await reopen();
    disk.willPick('renamed.png');
    await locate(source());
    expect(disk.pickFiles.mock.lastCall[1].title).toBe('Locate page.png');
    await reopen();
    expect(basename(source().path)).toBe('atlas.json');
    expect(bodiesOn()).toEqual([0, 1].map(shade));
    expect((await bake()).sets).toHaveLength(1);
  });
});

describe('skins', () => {
  const ACTIONS = ['idle', 'run', 'jump'];
  const animated = (n: number, side = 16, paint = (image) => image) =>
    asepriteFile({
      width: side,
      height: side,
      frames: [n, n + 1].map((each) => ({ duration: 100, image: paint(draw(side, side, ...figure(each))) })),
    });

  test.each(['dropped', 'chosen'])('files of the wrong size in a %s folder are named, and add no skin', async (way) => {
    for (const [n, action] of ACTIONS.entries()) {
      disk.write(`knight/knight_${action}.ase`, animated(2 * n));
      disk.write(`orc/orc_${action}.ase`, animated(2 * n, action === 'run' ? 16 : 20, recolored));
    }
    for (const action of ACTIONS) await disk.drop(`knight/knight_${action}.ase`);
    await compareChangedSources();
    disk.willPick(...ACTIONS.map((action) => `orc/orc_${action}.ase`));
    const [offered] = await Promise.all([confirmRoles(), way === 'dropped' ? disk.drop('orc') : chooseNewSkins()]);
    expect(offered).toEqual([
      expect.stringContaining('orc_idle.ase: none: orc_idle.ase is 20 × 20'),
      expect.stringContaining('orc_jump.ase: none: orc_jump.ase is 20 × 20'),
      'orc_run.ase: none',
    ]);
    expect(editor().project.sources).toHaveLength(3);
    expect(skins()).toEqual([]);
    expect((await bake()).sets).toHaveLength(1);
  });

  async function addGold(gold = recolored(HERO)) {
    await open(heroProject());
    disk.write('gold.png', gold);
    disk.willPick('gold.png');
    await Promise.all([confirmRoles(), chooseNewSkins()]);
  }

  test('one is not added twice', async () => {
    await addGold();
    disk.willPick('gold.png');
    await chooseNewSkins();
    expect(skins()).toHaveLength(1);
    expect(notices()).toEqual(['gold.png is the skin "gold" already.']);
  });

  const blobs = (...order: number[]) =>
    draw(64, 16, ...order.map((n, cell): Patch => [16 * cell + 4, 6, 8, 8, shade(n)]));

  test('a repaint is remembered, so that a later swap is caught and not shown', async () => {
    await addGold(draw(64, 16, ...[0, 1, 2, 3].map((cell): Patch => [16 * cell + 4, 6, 8, 8, BLUE])));
    const first = skins()[0].sheets[0].drawings;
    disk.write('gold.png', blobs(0, 1, 2, 3));
    await lookAtArt();
    await eventually(() => expect(skins()[0].sheets[0].drawings).not.toEqual(first));
    disk.write('gold.png', blobs(1, 0, 2, 3));
    await lookAtArt();
    await eventually(() =>
      expect(useSkinProblems.getState()[skins()[0].id]).toMatchObject([{ order: expect.any(Object) }]),
    );
    expect(bodiesOn()).toEqual([0, 1, 2, 3].map(shade));
    await expect(bake()).rejects.toThrow('put both in one order');
  });

  test('after a rearrangement is undone, the skin is drawn from the pictures that fit the old cells', async () => {
    await addGold(blobs(4, 5, 0, 1));
    const expected = [4, 5, 0, 1].map(shade);
    await eventually(() => expect(bodiesOn()).toEqual(expected));
    disk.write('hero.png', strip(3, 2, 1, 0));
    disk.write('gold.png', blobs(1, 0, 5, 4));
    await lookAtArt();
    await eventually(() => acceptReview(reviewOf('src1'), []));
    await eventually(() => expect(bodiesOn()).toEqual(expected));
    undo();
    expect(bodiesOn()).toEqual(expected);
    await eventually(() => expect(reviewOf('src1')).toBeDefined());
    expect(bodiesOn()).toEqual(expected);
  });
});

test('a sheet is removed with the animations that show only it, and leaves empty frames in the others', async () => {
  const project = heroProject();
  const [first] = project.sources;
  project.sources.push({
    ...first,
    id: 'fx',
    path: disk.write('fx.png', HERO),
    sprites: [{ ...first.sprites[0], id: 't' }],
  });
  addAnimation(project, 'set1', { name: 'mixed', sprites: ['s1', 't'] });
  project.animations[1].frames[0].poses[0].points.push({ name: 'hand', x: 10, y: 6, angle: 0 });
  await open(project);
  const [question] = await Promise.all([answer('remove'), removeSheets([source()])]);
  expect(question.title).toBe('Remove hero.png and 1 animation?');
  expect(names()).toEqual(['mixed']);
  const poses = editor().project.animations[0].frames.map(({ poses }) => poses[0]);
  expect(poses.map(({ sprite }) => sprite)).toEqual([undefined, 't']);
  expect(poses[0].points).toMatchObject([{ x: 2, y: -10 }]);
});

test("a deleted tag's animation comes back when its file is imported again", async () => {
  const frames = [0, 1, 2].map((n) => ({ duration: 50 + n, image: draw(16, 16, ...figure(n)) }));
  const tags = [
    { name: 'idle', from: 0, to: 0 },
    { name: 'run', from: 1, to: 2 },
  ];
  disk.write('hero.ase', asepriteFile({ width: 16, height: 16, frames, tags }));
  await disk.drop('hero.ase');
  edit('delete', (draft) => deleteAnimation(draft, draft.animations[1].id));
  await Promise.all([answer('import'), disk.drop('hero.ase')]);
  expect(names()).toEqual(['idle', 'run']);
  expect(editor().project.animations[1].frames.map(({ duration }) => duration)).toEqual([51, 52]);
});
