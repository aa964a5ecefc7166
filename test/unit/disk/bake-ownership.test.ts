/** A folder holds what its projects bake today, and no project harms another's files. */
import { execFileSync, spawnSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { leftoverNotices } from '../../../electron/disk/output/bake-records.ts';
import { bakeOnDisk, outputIn, saveProject, staleIn } from '../../support/baked-folders.ts';
import { contentsOf, tempFolder } from '../../support/folders.ts';

const retime = (duration: number) => (project) => {
  project.animations[0].frames[0].duration = duration;
};

const renameAnimation = (project) => Object.assign(project.animations[0], { name: 'run' });

/** A folder in which hero.flipbake has been baked. */
async function bakedFolder(sets = ['hero'], options = {}) {
  const root = tempFolder();
  const hero = saveProject(`${root}/hero.flipbake`, sets);
  await bakeOnDisk(hero, options);
  return { root, hero, baked: `${root}/baked` };
}

async function expectRefusal(root: string, path: string, message: string, options = {}) {
  const before = contentsOf(root);
  await expect(bakeOnDisk(path, options)).rejects.toThrow(message);
  expect(contentsOf(root)).toEqual(before);
}

describe('output that a project has stopped making', () => {
  test('is stale, and the next bake removes it', async () => {
    const { root, hero, baked } = await bakedFolder(['hero green', 'bat'], { types: true });
    saveProject(hero, ['hero']);
    expect(await staleIn(hero, { types: true })).toEqual([
      'bat.flipbin',
      'hero-green.flipbin',
      'bat.png',
      'bat.ts',
      'hero-green.png',
    ]);
    saveProject(hero, ['knight']);
    await bakeOnDisk(hero);
    expect(readdirSync(baked)).toEqual(['.knight.flipbin.json', 'knight.flipbin', 'knight.png']);
    expect(readFileSync(`${baked}/.knight.flipbin.json`, 'utf8')).not.toContain(root.split('/').at(-1));
  });

  test('stays if it has been edited, and so do the pages of an edited blob', async () => {
    const { hero, baked } = await bakedFolder(['hero', 'bat'], { types: true });
    for (const name of ['hero.ts', 'bat.flipbin']) appendFileSync(`${baked}/${name}`, '// mine');
    await bakeOnDisk(saveProject(hero, ['knight']));
    expect(outputIn(baked)).toBe('bat.flipbin bat.png bat.ts hero.ts knight.flipbin knight.png');
    expect(await leftoverNotices(baked)).toEqual([expect.stringContaining('bat.flipbin and bat.ts')]);
  });

  test('is removed in a copy of the folder, and not in the original', async () => {
    const [{ root, baked }, copy] = [await bakedFolder(), tempFolder()];
    cpSync(root, copy, { recursive: true });
    await bakeOnDisk(saveProject(`${copy}/hero.flipbake`, ['knight']));
    expect([outputIn(baked), outputIn(`${copy}/baked`)]).toEqual([
      'hero.flipbin hero.png',
      'knight.flipbin knight.png',
    ]);
  });

  test.each(['knight.flipbake', 'art/hero.flipbake'])('is removed after the project has become %s', async (name) => {
    const { root, hero, baked } = await bakedFolder();
    rmSync(hero);
    const moved = saveProject(`${root}/${name}`, ['hero']);
    expect(await staleIn(moved, { output: baked })).toEqual([]);
    await bakeOnDisk(saveProject(moved, ['knight']), { output: baked });
    expect(outputIn(baked)).toBe('knight.flipbin knight.png');
  });
});

test('typed names that were asked for once are kept right, until their file is deleted', async () => {
  const { hero, baked } = await bakedFolder(['hero'], { types: true });
  saveProject(hero, ['hero'], renameAnimation);
  expect(await staleIn(hero)).toEqual(['hero.flipbin', 'hero.ts']);
  await bakeOnDisk(hero);
  expect(readFileSync(`${baked}/hero.ts`, 'utf8')).toContain('"run"');
  rmSync(`${baked}/hero.ts`);
  await bakeOnDisk(hero);
  expect(outputIn(baked)).toBe('hero.flipbin hero.png');
  writeFileSync(`${baked}/hero.ts`, '// mine');
  expect(await staleIn(hero)).toEqual([]);
});

describe("when a project's output folder changes", () => {
  const into = (output: string) => (project) => Object.assign(project, { output });

  test.each(['public/sprites', '.', 'baked/deeper'])('to %s and back, the old files are removed', async (output) => {
    const { root, hero, baked } = await bakedFolder(['hero green']);
    saveProject(hero, ['knight'], into(output));
    await bakeOnDisk(hero, { output: tempFolder() });
    expect(await staleIn(hero)).toEqual(expect.arrayContaining(['hero.flipbin', 'hero-green.png']));
    await bakeOnDisk(hero);
    expect(Object.keys(contentsOf(baked)).join()).not.toContain('hero');
    expect(existsSync(`${root}/${output}/knight.flipbin`)).toBe(true);
    await bakeOnDisk(saveProject(hero, ['hero']));
    expect(Object.keys(contentsOf(root)).join()).not.toContain('knight');
  });

  test("copies, folders named with -o, edited files and another project's files stay", async () => {
    const { root, hero, baked } = await bakedFolder();
    await bakeOnDisk(saveProject(`${root}/bat.flipbake`, ['bat']));
    await bakeOnDisk(hero, { output: `${root}/named` });
    cpSync(baked, `${root}/dist`, { recursive: true });
    writeFileSync(`${baked}/hero.png`, 'mine');
    await bakeOnDisk(saveProject(hero, ['hero'], into('new')));
    expect(['baked', 'dist', 'named', 'new'].map((name) => outputIn(`${root}/${name}`))).toEqual([
      'bat.flipbin bat.png hero.png',
      'bat.flipbin bat.png hero.flipbin hero.png',
      'hero.flipbin hero.png',
      'hero.flipbin hero.png',
    ]);
  });

  test('to a link to the same folder, nothing is stale', async () => {
    const { root, hero, baked } = await bakedFolder();
    symlinkSync(baked, `${root}/link`, 'junction');
    expect((await staleIn(saveProject(hero, ['hero', 'bat'], into('link')))).join()).not.toContain('hero');
  });
});

describe('two projects that share a folder', () => {
  test("may not bake one file, even in separate runs, and a copy leaves the original's alone", async () => {
    const { root, hero, baked } = await bakedFolder();
    const copy = `${root}/copy.flipbake`;
    cpSync(hero, copy);
    await expectRefusal(root, copy, `${copy} and ${hero} both bake ${baked}/hero.flipbin`);
    await expectRefusal(root, saveProject(copy, ['HERO']), 'both bake');
    await bakeOnDisk(saveProject(copy, ['bat']));
    await bakeOnDisk(saveProject(hero, ['knight']));
    expect(outputIn(baked)).toBe('bat.flipbin bat.png knight.flipbin knight.png');
  });

  test('are told apart when their files have one name', async () => {
    const root = tempFolder();
    const [a, b] = ['a', 'b'].map((folder) => saveProject(`${root}/${folder}/art.flipbake`, ['hero']));
    await bakeOnDisk(a, { output: `${root}/out` });
    await expectRefusal(root, b, `${b} and ${a} both bake`, { output: `${root}/out` });
  });

  test('can hand a set over, by moving it or by deleting its blob', async () => {
    const { root, hero, baked } = await bakedFolder(['hero', 'bat', 'rat']);
    saveProject(hero, ['hero', 'rat']);
    rmSync(`${baked}/rat.flipbin`);
    const foes = saveProject(`${root}/foes.flipbake`, ['bat', 'rat']);
    await bakeOnDisk(foes);
    await bakeOnDisk(saveProject(hero, ['hero']));
    expect(await staleIn(foes)).toEqual([]);
  });

  test('keep the files of one that is not on this machine', async () => {
    const { root, hero, baked } = await bakedFolder();
    rmSync(hero);
    await bakeOnDisk(saveProject(`${root}/bat.flipbake`, ['bat'], (project) => project.animations[0].frames.splice(1)));
    expect(outputIn(baked)).toBe('bat.flipbin bat.png hero.flipbin hero.png');
  });
});

describe('within a project', () => {
  test("a set may not have a skin's baked name", async () => {
    const { root, hero } = await bakedFolder(['hero green', 'bat']);
    const message = 'The set "hero-green" and the skin "green" of "hero" would both be "hero-green"';
    await expectRefusal(root, saveProject(hero, ['hero green', 'hero-green']), message);
  });

  test("names that give one file name are numbered, but none may take another's file", async () => {
    const { root, hero, baked } = await bakedFolder(['a:b', 'a?b']);
    expect(outputIn(baked)).toBe('a_b.flipbin a_b.png a_b_2.flipbin a_b_2.png');
    await expectRefusal(root, saveProject(hero, ['a?b', 'a:b']), `"a?b" would take ${baked}/a_b.flipbin from "a:b"`);
  });

  test('a set that is renamed by letter case alone leaves no old file', async () => {
    const { hero, baked } = await bakedFolder(['Hero']);
    await bakeOnDisk(saveProject(hero, ['hero']));
    expect(readdirSync(baked)).toEqual(['.hero.flipbin.json', 'hero.flipbin', 'hero.png']);
  });
});

test("a record never holds the user's name, and still follows its project", async () => {
  const root = tempFolder();
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, `${root}/alice`);
  onTestFinished(() => void vi.unstubAllEnvs());
  const options = { output: `${root}/www` };
  const hero = saveProject(`${root}/alice/hero.flipbake`, ['hero', 'bat']);
  await bakeOnDisk(hero, options);
  expect(readFileSync(`${root}/www/.hero.flipbin.json`, 'utf8')).not.toContain('alice');
  await expectRefusal(root, saveProject(`${root}/alice/b/other.flipbake`, ['hero']), 'and hero.flipbake both', options);
  renameSync(hero, `${root}/alice/knight.flipbake`);
  await bakeOnDisk(saveProject(`${root}/alice/knight.flipbake`, ['hero']), options);
  expect(outputIn(`${root}/www`)).toBe('hero.flipbin hero.png');
});

test('a folder with no records is baked over, and what cannot be traced to the project is only named', async () => {
  const { hero, baked } = await bakedFolder(['hero', 'old'], { types: true });
  for (const name of ['.hero.flipbin.json', '.old.flipbin.json']) rmSync(`${baked}/${name}`);
  await bakeOnDisk(saveProject(hero, ['hero'], renameAnimation));
  expect(outputIn(baked)).toBe('hero.flipbin hero.png hero.ts old.flipbin old.png old.ts');
  expect(await leftoverNotices(baked)).toEqual([expect.stringContaining('old.flipbin and old.ts')]);
});

describe('under git', () => {
  const gitIn =
    (cwd: string) =>
    (...args: string[]) =>
      spawnSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], { cwd }).status;

  async function repository(options = {}) {
    const folder = await bakedFolder(['hero'], options);
    const git = gitIn(folder.root);
    const commit = () => expect([git('add', '-A'), git('commit', '-m', 'bake')]).toEqual([0, 0]);
    git('init', '-b', 'main');
    commit();
    return { ...folder, git, commit };
  }

  test('a clone with Windows line ends is up to date, and its old files are removed', async () => {
    const [{ root }, clone] = [await repository({ types: true }), tempFolder()];
    execFileSync('git', ['clone', '-q', '-c', 'core.autocrlf=true', root, clone]);
    expect(readFileSync(`${clone}/baked/hero.ts`, 'utf8')).toContain('\r\n');
    const before = contentsOf(clone);
    await bakeOnDisk(`${clone}/hero.flipbake`, { types: true });
    expect(contentsOf(clone)).toEqual(before);
    await bakeOnDisk(saveProject(`${clone}/hero.flipbake`, ['knight']));
    expect(outputIn(`${clone}/baked`)).toBe('knight.flipbin knight.png');
  });

  test('branches that bake different sets merge cleanly', async () => {
    const { root, git, commit } = await repository();
    for (const name of ['bat', 'cat']) {
      git('checkout', '-b', name, 'main');
      await bakeOnDisk(saveProject(`${root}/${name}.flipbake`, [name]));
      commit();
    }
    expect(git('merge', 'bat', '-m', 'merge')).toBe(0);
    for (const name of ['hero', 'bat', 'cat']) expect(await staleIn(`${root}/${name}.flipbake`)).toEqual([]);
  });

  test('a record with a conflict still says whose the files are, and a bake settles it', async () => {
    const { root, hero, baked, git, commit } = await repository();
    for (const duration of [70, 80]) {
      git('checkout', '-b', `to${duration}`, 'main');
      await bakeOnDisk(saveProject(hero, ['hero'], retime(duration)));
      commit();
    }
    expect(git('merge', 'to70')).toBe(1);
    expect(readFileSync(`${baked}/.hero.flipbin.json`, 'utf8')).toContain('<<<<<<<');
    saveProject(hero, ['hero'], retime(80));
    await expectRefusal(root, saveProject(`${root}/twin.flipbake`, ['hero']), 'both bake');
    await bakeOnDisk(hero);
    expect(JSON.parse(readFileSync(`${baked}/.hero.flipbin.json`, 'utf8')).files).toHaveLength(2);
  });
});
