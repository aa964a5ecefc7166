import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ART_ON_DISK } from '../../../electron/disk/art/art-files.ts';
import { bakeProject } from '../../../shared/bake/bake.ts';
import { UserError } from '../../../shared/base/errors.ts';
import { resolve } from '../../../shared/base/path.ts';
import { setDismissed } from '../../../shared/check/dismissals.ts';
import { findErrors } from '../../../shared/check/errors.ts';
import { findWarnings } from '../../../shared/check/warnings/find-warnings.ts';
import { fillGap } from '../../../shared/check/warnings/gaps.ts';
import { lengthenFrames } from '../../../shared/check/warnings/short-frames.ts';
import { loadSource } from '../../../shared/import/load-source.ts';
import { renameAnimation } from '../../../shared/project/edits/animations.ts';
import { setWays } from '../../../shared/project/edits/facings.ts';
import { moveFrames } from '../../../shared/project/edits/frames.ts';
import { deleteLane, renameLane } from '../../../shared/project/edits/lanes.ts';
import { addEntry, setNextEntry } from '../../../shared/project/edits/sets.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';
import { serializeProject } from '../../../shared/project/file/serialize.ts';
import { draw, RED } from '../../support/images.ts';
import { bySize, sheetProject } from '../../support/projects.ts';
import { drawBoxes, soundWalker, troubledWalker } from '../../support/troubled.ts';
import { faultsOf, warningsOf } from './support.ts';

const PATH = '/game/hero.flipbake';
const reopened = (project) => parseProject(Buffer.from(serializeProject(project, PATH)), PATH);

test('the sample has no problems', async () => {
  const path = resolve(process.cwd(), 'examples/knight/knight.flipbake');
  const project = parseProject(readFileSync(path), path);
  const load = async (source) => (await loadSource(ART_ON_DISK, source)).images;
  expect(await findWarnings(project, load)).toEqual({ open: [], dismissed: [] });
  expect(await findErrors(project, load)).toEqual([]);
});

describe('short frames', () => {
  test.each([
    [60, 16.667, false],
    [60, 16.66, false],
    [60, 16, true],
    [30, 33, false],
    [30, 32, true],
    [144, 10, false],
  ])('at %d fps, %d ms: %s', async (rate, duration, isShort) => {
    const { project, image, walk } = soundWalker();
    project.rate = rate;
    walk.frames[1].duration = duration;
    const fault = `Frame 2 of "row 1" lasts ${duration} ms, under a frame at ${rate} fps`;
    expect(await faultsOf(project, image)).toEqual(isShort ? [fault] : []);
  });

  test.each(['ease-in', 'ease-out', 'ease-in-out'])('%s can make them, and lengthening mends that', async (easing) => {
    const { project, image, walk } = soundWalker();
    for (const frame of walk.frames) frame.duration = 20;
    expect(await faultsOf(project, image)).toEqual([]);
    walk.easing = easing;
    expect(await faultsOf(project, image)).toEqual([expect.stringContaining('after easing')]);
    lengthenFrames(walk, project.rate);
    expect(await faultsOf(project, image)).toEqual([]);
  });
});

describe('gaps', () => {
  test.each([
    ['ab.cde', 'Frame 3'],
    ['aa..aa', 'Frames 3–4'],
    ['aaaaa.', 'Frame 6'],
    ['.aa.aa', 'Frame 4'],
    ['.aa.bb', undefined],
    ['.a.a..', undefined],
    ['a....a', undefined],
    ['..aa..', undefined],
  ])('%s: %s', async (pattern, frames) => {
    const { project, image, walk } = soundWalker();
    drawBoxes(walk, 'hurt', pattern);
    if (pattern.startsWith('.')) walk.repeat = 1;
    const { open } = await warningsOf(project, image);
    expect(open.map(({ subject }) => subject)).toEqual(frames ? [`${frames} of "row 1"`] : []);
    for (const problem of open) fillGap(project, problem);
    expect(await faultsOf(project, image)).toEqual([]);
  });

  test('a facing is held to its siblings', async () => {
    const { project, image, walk } = soundWalker();
    setWays(walk, 4);
    drawBoxes(walk, 'hit', '.abc..', 0);
    drawBoxes(walk, 'hit', '.a.c..', 1);
    const [first, second, third] = walk.frames[0].poses.map(({ facing }) => facing);
    const { open } = await warningsOf(project, image);
    expect(await faultsOf(project, image)).toEqual([
      `Frame 3 of "row 1" facing ${second} has no "hit" box, unlike the frames on either side`,
      `"row 1" facing ${third} has no "hit" box, though it has one facing ${first}`,
    ]);
    for (const problem of open) fillGap(project, problem);
    expect(walk.frames.map(({ poses }) => poses.filter(({ boxes }) => boxes.length > 0).length)).toEqual([
      0, 3, 3, 3, 0, 0,
    ]);
  });
});

describe('chains', () => {
  test('a next is fine once its animation ends, unless its target is empty', async () => {
    const { project, image, walk } = soundWalker();
    project.sets[0].entries[0].next = 'e2';
    walk.repeatFor = 900;
    expect(await faultsOf(project, image)).toEqual([]);
    project.animations[1].frames = [];
    expect(await faultsOf(project, image)).toEqual(['"row 1" in the set "hero" leads to "row 2", which has no frames']);
  });

  test('a file whose next names no entry opens and bakes, and no new entry takes the name', async () => {
    const { project: written, image } = soundWalker();
    written.sets[0].entries[0].next = 'e3';
    const project = reopened(written);
    expect((await bakeProject(project, async () => [image])).sets).toHaveLength(1);
    addEntry(project, 'set1', 'a2');
    expect(await faultsOf(project, image)).toEqual([expect.stringContaining('leads to the entry "e3", which the set')]);
  });
});

describe('dismissing', () => {
  async function allDismissed() {
    const { project, image } = troubledWalker();
    setDismissed(project, (await warningsOf(project, image)).open, true);
    return { project, image };
  }

  test('outlasts saving, renaming and reordering, and restoring leaves no trace', async () => {
    const { project, image } = await allDismissed();
    const changed = reopened(project);
    renameAnimation(changed, 'a1', 'walk');
    renameLane(changed, changed.animations[1], { kind: 'box', name: 'hurt' }, 'body');
    for (const animation of changed.animations) moveFrames(animation, ['f6'], 0);
    changed.animations.reverse();
    const { open, dismissed } = await warningsOf(changed, image);
    expect([open, dismissed.map(({ check }) => check)]).toEqual([[], ['jump', 'short', 'gap', 'next', 'unlisted']]);

    setDismissed(project, (await warningsOf(project, image)).dismissed, false);
    expect(project).toEqual(troubledWalker().project);
  });

  test('hides no other frame’s problem, and goes with its subject', async () => {
    const { project, image } = await allDismissed();
    project.animations[1].frames[4].duration = 5;
    expect(await faultsOf(project, image)).toEqual([expect.stringMatching(/^Frame 5 of "row 2" lasts 5 ms/)]);
    deleteLane(project, project.animations[1], { kind: 'box', name: 'hurt' });
    setNextEntry(project.sets[0], 'e2', undefined);
    expect(serializeProject(project, PATH).match(/(?<="dismissed": \[\s*")[^"]+/g)).toEqual([
      'jump',
      'short',
      'unlisted',
    ]);
  });
});

test.each([
  ['no frames', (project) => project.animations[0].frames.splice(0), { animationId: 'a1' }],
  ['clashing ids', ({ animations: [a, b] }) => ([a.name, b.name] = ['plumless', 'buckeroo']), { animationId: 'a2' }],
  ['missing art', (project) => Object.assign(project.sources[0], { path: '/gone.png' }), { sourceId: 'src1' }],
  ['a sprite too large', (project) => Object.assign(project.sets[0].bake, { pageLimit: 16 }), { frameIds: ['f1'] }],
  [
    'a skin that does not fit',
    (project) =>
      project.sets[0].skins.push({
        id: 'k1',
        name: 'gold',
        sheets: [{ source: 'src1', path: '/gold.png', sequence: [] }],
      }),
    { skinId: 'k1' },
  ],
])('%s is an error, in the bake’s words', async (_, spoil, place) => {
  const { project, image } = soundWalker();
  spoil(project);
  const load = async ({ path }) => {
    if (path === '/gone.png') throw new UserError('gone.png is missing.');
    return [path === '/gold.png' ? draw(8, 8) : image];
  };
  const { message } = await bakeProject(project, load).catch((error) => error);
  expect(await findErrors(project, load)).toMatchObject([{ check: 'error', fault: message, ...place }]);
});

test('so is each of a set’s missing sheets, and not only the first', async () => {
  const project = sheetProject();
  const [source] = project.sources;
  project.sources = source.sprites.map((sprite) => ({ ...source, id: `of ${sprite.id}`, sprites: [sprite] }));
  const load = ({ id }) => Promise.reject(new UserError(`The sheet ${id} is missing.`));
  const errors = await findErrors(project, load);
  expect(errors.map(({ sourceId }) => sourceId)).toEqual(['of s1', 'of s2', 'of s3', 'of s4', 'of s5']);
});

test('so is a drawing that only a skin makes too large for a page', async () => {
  const [plain, hatted] = [draw(32, 32, [12, 20, 8, 8, RED]), draw(32, 32, [12, 4, 8, 24, RED])];
  const project = sheetProject(plain, bySize(32, 32));
  project.sets[0].bake.pageLimit = 16;
  project.sets[0].skins.push({ id: 'k1', name: 'hat', sheets: [{ source: 'src1', path: '/hat.png', sequence: [] }] });
  const load = async ({ path }) => [path === '/hat.png' ? hatted : plain];
  const fault = expect.stringContaining('is 8 × 24, too large for a page of 16 px');
  expect(await findErrors(project, load)).toMatchObject([{ fault, skinId: 'k1', frameIds: ['f1'] }]);
});

test('so are sprites that fit a page each, but not memory together', async () => {
  const image = draw(1280, 1024, [0, 0, 1280, 1024, RED]);
  const project = sheetProject(image, bySize(128, 128));
  project.sets[0].bake.scale = 16;
  const fault = expect.stringContaining('At scale 16 the sprites would take over 1 GiB');
  expect(await findErrors(project, async () => [image])).toMatchObject([{ fault }]);
});
