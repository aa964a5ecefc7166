import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withCountedIds } from '../../examples/knight/draw/counted-ids.ts';
import { join } from '../../shared/base/path.ts';
import { addAnimation, deleteAnimation, duplicateAnimation } from '../../shared/project/edits/animations.ts';
import { insertCopies } from '../../shared/project/edits/frames.ts';
import { addEntry, addSet } from '../../shared/project/edits/sets.ts';
import { parseProject } from '../../shared/project/file/parse.ts';
import { serializeProject } from '../../shared/project/file/serialize.ts';
import { animationsOf } from '../../shared/project/queries.ts';
import { CLI, expectRefusal, flipbake, heroText } from '../support/cli.ts';
import { tempFolder } from '../support/folders.ts';
import { fiveSprites, toPng } from '../support/images.ts';
import { durationsOf, namesIn, type Recipe } from '../unit/merge/support.ts';

const hasGit = spawnSync('git', ['--version']).status === 0;
const FILE = 'game/cast/hero.flipbake';

function addTwoAnimations(project) {
  addAnimation(project, 'set1', { name: 'jump', sprites: ['s1'] });
  addAnimation(project, 'set1', { name: 'long', sprites: ['s1', 's2', 's3', 's4', 's5'] });
  withCountedIds(project);
}

interface Setting {
  usesDriver?: boolean;
  /** Git's arguments, with the branch "ours" checked out. */
  command?: string[];
  /** Changes the file's text before it is committed to a branch. */
  saveAs?: (text: string, branch: string) => string;
  autocrlf?: boolean;
  /** Whether the branches' ancestor lacks the project. */
  isNew?: boolean;
}

/** Has git join two branches that each edited the project, whose art lies two folders above it. */
function gitMerge(ours: Recipe, theirs: Recipe, setting: Setting = {}) {
  const { usesDriver = true, command = ['merge', '--no-edit', 'theirs'], saveAs = (text) => text } = setting;
  const first = heroText(addTwoAnimations).replace('"hero.png"', '"../../hero.png"');
  const folder = tempFolder({
    'hero.png': toPng(fiveSprites()),
    'game/cast/notes.txt': '',
    ...(!setting.isNew && { [FILE]: saveAs(first, 'base') }),
    '.gitattributes': usesDriver ? '*.flipbake merge=flipbake\n' : '',
  });
  const path = join(folder, FILE);
  const env = { ...process.env, GIT_CONFIG_GLOBAL: join(folder, 'none'), GIT_CONFIG_NOSYSTEM: '1' };
  const tryGit = (...args: string[]) => spawnSync('git', args, { cwd: folder, encoding: 'utf8', env });
  const git = (...args: string[]) => expect(tryGit(...args).status, args.join(' ')).toBe(0);
  const open = (text = readFileSync(path, 'utf8')) => parseProject(Buffer.from(text), path);
  function commit(branch: string, recipe: Recipe) {
    git('checkout', '-b', branch, 'base');
    const project = open(first);
    recipe(project);
    writeFileSync(path, saveAs(serializeProject(project, path), branch));
    git('add', '.');
    git('commit', '-m', branch);
  }

  git('init', '-b', 'base');
  git('config', 'user.name', 'Test');
  git('config', 'user.email', 'test@example.com');
  git('config', 'core.autocrlf', String(setting.autocrlf ?? false));
  git('config', 'merge.flipbake.driver', `"${process.execPath}" "${CLI}" merge %O %A %B`);
  git('add', '.');
  git('commit', '-m', 'base');
  commit('theirs', theirs);
  commit('ours', ours);
  const { status, stderr } = tryGit(...command);
  const text = readFileSync(path, 'utf8');
  /** The project with one side of every conflict mark kept: `$1` for the first, `$2` for the second. */
  const keep = (side: string) => open(text.replace(/<{7} ours\r?\n(.*?)={7}\r?\n(.*?)>{7} theirs\r?\n/gs, side));
  return { status, stderr, folder, open, keep, text };
}

const retime = (frame: number, duration: number) => (project) =>
  Object.assign(project.animations[0].frames[frame], { duration });

test.runIf(hasGit)('git merges retimings of neighbouring frames, and the result bakes', () => {
  const { status, open, folder, text } = gitMerge(retime(0, 40), retime(1, 70));
  expect([status, durationsOf(open())]).toEqual([0, [40, 70, 100]]);
  expect(text).toContain('"path": "../../hero.png"');
  expect(flipbake(folder, 'bake', FILE).status).toBe(0);
});

test.runIf(hasGit)('a true conflict stops git, is named, and leaves both sides in the file', () => {
  const { status, stderr, keep, open } = gitMerge(retime(0, 40), (it) => [retime(0, 70)(it), retime(1, 5)(it)]);
  expect(status).toBe(1);
  expect(stderr).toContain('animation "row 1", frame 1, duration: ours has 40, and theirs has 70');
  expect(() => open()).toThrow('merge-conflict mark');
  expect([durationsOf(keep('$1')), durationsOf(keep('$2'))]).toEqual([
    [40, 5, 100],
    [70, 5, 100],
  ]);
});

const withCrlf = (text: string) => text.replaceAll('\n', '\r\n');
const asFormat1 = (text: string) => text.replace('"flipbake": 2', '"flipbake": 1');

test.runIf(hasGit).each<[string, Setting]>([
  ['a cherry-pick', { command: ['cherry-pick', 'theirs'] }],
  ['Windows line ends and byte-order marks in the repository', { saveAs: (text) => `\ufeff${withCrlf(text)}` }],
  ['a format 1 ancestor', { saveAs: (text, branch) => (branch === 'base' ? asFormat1(text) : text) }],
  ['one branch still in format 1', { saveAs: (text, branch) => (branch === 'theirs' ? text : asFormat1(text)) }],
])('the driver merges with %s', (_, setting) => {
  const { status, open } = gitMerge(retime(0, 40), retime(1, 70), setting);
  expect([status, durationsOf(open())]).toEqual([0, [40, 70, 100]]);
});

test.runIf(hasGit)('in a rebase, ours is the branch rebased onto, and the marks have the checkout’s line ends', () => {
  const setting = { command: ['rebase', 'theirs'], autocrlf: true, saveAs: withCrlf };
  const { status, stderr, keep, text } = gitMerge(retime(0, 40), retime(0, 70), setting);
  expect(stderr).toContain('duration: ours has 70, and theirs has 40');
  expect([status, durationsOf(keep('$1'))[0], durationsOf(keep('$2'))[0]]).toEqual([1, 70, 40]);
  expect(text).not.toMatch(/[^\r]\n/);
});

test.runIf(hasGit)('branches in format 1 that gave one counter to different animations get both', () => {
  const add = (name: string, sprite: string) => (project) => {
    addAnimation(project, 'set1', { name, sprites: [sprite] });
    withCountedIds(project);
  };
  const { status, open } = gitMerge(add('duck', 's2'), add('roll', 's3'), { saveAs: asFormat1 });
  const added = animationsOf(open(), open().sets[0]).slice(4);
  expect(status).toBe(0);
  expect(added.map(({ name, frames }) => `${name} ${frames[0].poses[0].sprite}`)).toEqual(['duck s2', 'roll s3']);
});

test.runIf(hasGit)('a project that both branches created has the additions of both', () => {
  const add = (name: string) => (project) => addSet(project, name);
  const { status, open } = gitMerge(add('cat'), add('dog'), { isNew: true });
  const { sources, animations, sets } = open();
  expect([status, sources.length, animations.length]).toEqual([0, 1, 4]);
  expect(sets.map(({ name }) => name)).toEqual(['hero', 'cat', 'dog']);
});

test.runIf(hasGit).each([
  ['random ids', () => {}],
  ['the counters of format 1', withCountedIds],
])('without the driver, animations and frames that each branch duplicates all arrive, with %s', (_, number) => {
  const duplicate = (index: number) => (project) => {
    const long = project.animations.at(-1);
    insertCopies(long, [long.frames[index]], index + 1);
    duplicateAnimation(project, project.animations[index].id, 'set1');
    number(project);
  };
  const { status, open } = gitMerge(duplicate(0), duplicate(2), { usesDriver: false });
  expect([status, durationsOf(open(), 5).length]).toEqual([0, 7]);
  expect(namesIn(open())).toEqual(['row 1', 'row 3', 'row 2', 'jump', 'jump 2', 'long']);
});

test.runIf(hasGit)('without the driver, a set never comes to play the animation that replaced a deleted one', () => {
  // It is the last animation, since that is the one whose id a counter would give out again.
  const { open } = gitMerge(
    (project) => [deleteAnimation(project, 'a4'), duplicateAnimation(project, 'a1')],
    (project) => addEntry(project, addSet(project, 'boss'), 'a4'),
    { usesDriver: false },
  );
  expect(() => open()).toThrow('set "boss", entry 1 refers to the missing animation "a4"');
});

test('a version that cannot be read is named, and nothing changes', () => {
  const folder = tempFolder({ base: heroText(), ours: heroText(), theirs: '' });
  expectRefusal(folder, ['merge', 'base', 'ours', 'theirs'], 'Their version is empty; restore an earlier copy.');
});
