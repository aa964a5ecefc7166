/** Drops into a project that has art, what only the editor proposes, and the artist's corrections. */
import { writeFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { ART_ON_DISK, surveyArt } from '../../../../electron/disk/art/art-files.ts';
import { applyPlan } from '../../../../shared/import/plan/apply-plan.ts';
import { DropReader } from '../../../../shared/import/plan/drop-reader.ts';
import { planImport } from '../../../../shared/import/plan/plan-import.ts';
import { addSet, createProject } from '../../../../shared/project/edits/sets.ts';
import { parseProject } from '../../../../shared/project/file/parse.ts';
import { serializeProject } from '../../../../shared/project/file/serialize.ts';
import { entryName, initialEntry } from '../../../../shared/project/queries.ts';
import { tempFolder } from '../../../support/folders.ts';
import { cornerOf, drop, dropFrom, frames, outline, spritesIn, strip, tagged } from '../../../support/packs.ts';

const PACK = {
  'P/hero/big-hero-attack1.png': strip(3),
  'P/hero/big-hero-idle.png': strip(4, 3),
  'P/hound/idle.png': strip(3, 7),
  'P/hound/run.png': strip(3, 10),
  'P/preview.png': strip(2),
};
const MADE = { hero: 'attack1 3, idle 4', hound: 'idle 3, run 3' };
const initialOf = (project) => entryName(project, initialEntry(project.sets[0]));

describe('a second drop', () => {
  test("a new strip joins its folder's set, in register and named as its siblings", async () => {
    const { folder, project } = await drop(PACK);
    writeFileSync(`${folder}/P/hero/big-hero-hurt.png`, strip(3, 3, { cell: [48, 40], lift: 6 }));
    await dropFrom(folder, ['P/hero/big-hero-hurt.png'], { project, setId: project.sets[1].id });
    expect(outline(project)).toEqual({ ...MADE, hero: 'attack1 3, idle 4, hurt 3' });
    expect(cornerOf(spritesIn(project, 'hurt')[0])).toEqual(cornerOf(spritesIn(project, 'idle')[0]));
  });

  test('the whole folder adds only what is new, even to a renamed set', async () => {
    const { folder, project } = await drop(PACK);
    project.sets[0].name = 'player';
    writeFileSync(`${folder}/P/hero/big-hero-attack2.png`, strip(5, 20));
    const { plan } = await dropFrom(folder, ['P'], { project });
    expect(outline(project)).toEqual({ player: 'attack1 3, idle 4, attack2 5', hound: MADE.hound });
    expect(plan.linked).toHaveLength(4);
  });

  test('in a flat folder, the prefix says which set', async () => {
    const { folder, project } = await drop({
      'P/bat_idle.png': strip(2),
      'P/rat_idle.png': strip(3),
      'P/rat_run.png': strip(4),
    });
    writeFileSync(`${folder}/P/bat_fly.png`, strip(5));
    await dropFrom(folder, ['P/bat_fly.png'], { project, setId: project.sets[1].id });
    expect(outline(project)).toEqual({ bat: 'idle 2, fly 5', rat: 'idle 3, run 4' });
  });

  test('other loose files join the current set, but a second whole character does not', async () => {
    const { project } = await drop(PACK);
    await drop({ 'bark.png': strip(2), 'cat.ase': tagged(['run']) }, { project, setId: project.sets[1].id });
    expect(outline(project)).toEqual({ ...MADE, hound: 'idle 3, run 3, bark 2', cat: 'run 2' });
  });

  test('an empty set takes a loose file from any folder', async () => {
    const { folder, project } = await drop(PACK);
    writeFileSync(`${folder}/P/hound/bone.png`, strip(2));
    await dropFrom(folder, ['P/hound/bone.png'], { project, setId: addSet(project, 'items') });
    expect(outline(project)).toEqual({ ...MADE, items: 'bone 2' });
  });
});

describe('proposals from names', () => {
  const files = {
    'a/Attack2.png': strip(3),
    ...frames('a/death_#.png', 2, 3),
    'a/idle.png': strip(3, 5),
    'a/a.ase': tagged(['hit'], 9),
  };

  test.each([
    [true, ['Attack2', 'death']],
    [false, []],
  ])("in a reviewed import (%s), %j play once, and a tag's options are kept", async (isReviewed, once) => {
    const { project } = await drop(files, { choices: { isReviewed } });
    expect(project.animations.filter(({ repeat }) => repeat === 1).map(({ name }) => name)).toEqual(once);
    expect(initialOf(project)).toBe('idle');
  });

  test.each([
    [true, 'idle'],
    [false, 'run'],
  ])('a single file that is reviewed (%s) starts with %s', async (isReviewed, name) => {
    expect(initialOf((await drop({ 'a.ase': tagged(['run', 'idle']) }, { choices: { isReviewed } })).project)).toBe(
      name,
    );
  });

  test('files for each side become facings, and the halves of a jump do not', async () => {
    const names = ['jump_down', 'jump_up', 'walk_down', 'walk_side', 'walk_up'];
    const sides = Object.fromEntries(names.map((name, at) => [`a/${name}.png`, strip(3, 3 * at)]));
    const { project } = await drop(sides, { choices: { isReviewed: true } });
    expect(outline(project)).toEqual({ a: 'jump_down 3, jump_up 3, walk 3' });
    const { facings, frames } = project.animations[2];
    expect(facings).toContainEqual({ name: 'left', mirrors: 'right' });
    expect(frames[1].poses.find(({ facing }) => facing === 'up').sprite).toBe(project.sources[4].sprites[1].id);
    expect(parseProject(Buffer.from(serializeProject(project, '/a.flipbake')), '/a.flipbake')).toEqual(project);
  });
});

test('corrections are followed, and read no file again', async () => {
  const folder = tempFolder({ ...PACK, 'P/hound/bite1.png': strip(2), 'P/hound/bite2.png': strip(2, 2) });
  const disk = { ...ART_ON_DISK, read: vi.fn(ART_ON_DISK.read) };
  const [found, reader, project] = [await surveyArt([`${folder}/P`]), new DropReader(disk), createProject()];
  const [hero, hound] = (await planImport(found, reader, { project })).sets;
  const [attack, idle] = hero.animations;
  const sources = {
    [`${folder}/P/hound/run.png`]: { set: hero.key },
    [`${folder}/P/hound/idle.png`]: { arrangement: 'column' },
    [idle.tracks[0].source]: { slicing: { by: 'count', columns: 2, rows: 1, margin: [0, 0], spacing: [0, 0] } },
  };
  const choices = {
    sources,
    sets: { [hero.key]: { initial: attack.key }, [hound.key]: { name: 'HERO' } },
    animations: { [attack.key]: { name: 'slash', playsOnce: true }, [hound.animations[0].key]: { isLeftOut: true } },
  };
  disk.read.mockClear();
  applyPlan(project, structuredClone(await planImport(found, reader, { project }, choices)));
  expect(disk.read).not.toHaveBeenCalled();
  expect(outline(project)).toEqual({
    hero: 'slash 3, idle 2, run 3',
    'HERO 2': 'bite2 2, idle column 1 1, idle column 2 1, idle column 3 1',
  });
  expect([initialOf(project), project.animations[0].repeat, project.sources.length]).toEqual(['slash', 1, 5]);

  const asFrames = {
    [`${folder}/P/hound/bite1.png`]: { numbered: 'frames' },
    [`${folder}/P/preview.png`]: { isLeftOut: false },
  };
  const { project: other } = await dropFrom(folder, ['P'], { choices: { sources: asFrames } });
  expect(outline(other)).toEqual({ ...MADE, hound: 'bite 2, idle 3, run 3', P: 'preview 2' });
});
