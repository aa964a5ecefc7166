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

/** Runs `git merge` on two branches that each edited the project, whose art lies two folders above it. */
function gitMerge(ours: Recipe, theirs: Recipe, { usesDriver = true } = {}) {
  const folder = tempFolder({
    'hero.png': toPng(fiveSprites()),
    [FILE]: heroText(addTwoAnimations).replace('"hero.png"', '"../../hero.png"'),
    '.gitattributes': usesDriver ? '*.flipbake merge=flipbake\n' : '',
  });
  const path = join(folder, FILE);
  const env = { ...process.env, GIT_CONFIG_GLOBAL: join(folder, 'none'), GIT_CONFIG_NOSYSTEM: '1' };
  const tryGit = (...args: string[]) => spawnSync('git', args, { cwd: folder, encoding: 'utf8', env });
  const git = (...args: string[]) => expect(tryGit(...args).status, args.join(' ')).toBe(0);
  const open = (text = readFileSync(path, 'utf8')) => parseProject(Buffer.from(text), path);
  function commit(branch: string, recipe: Recipe) {
    git('checkout', '-b', branch, 'base');
    const project = open();
    recipe(project);
    writeFileSync(path, serializeProject(project, path));
    git('commit', '-am', branch);
  }

  git('init', '-b', 'base');
  git('config', 'user.name', 'Test');
  git('config', 'user.email', 'test@example.com');
  git('config', 'merge.flipbake.driver', `"${process.execPath}" "${CLI}" merge %O %A %B`);
  git('add', '.');
  git('commit', '-m', 'base');
  commit('theirs', theirs);
  commit('ours', ours);
  const { status, stderr } = tryGit('merge', '--no-edit', 'theirs');
  return { status, stderr, folder, open, text: readFileSync(path, 'utf8') };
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
  const { status, stderr, text, open } = gitMerge(retime(0, 40), (it) => [retime(0, 70)(it), retime(1, 5)(it)]);
  expect(status).toBe(1);
  expect(stderr).toContain('animation "row 1", frame 1, duration: ours has 40, and theirs has 70');
  expect(() => open()).toThrow('merge-conflict mark');
  const keep = (side: string) => open(text.replace(/<{7} ours\n(.*?)={7}\n(.*?)>{7} theirs\n/gs, side));
  expect([durationsOf(keep('$1')), durationsOf(keep('$2'))]).toEqual([
    [40, 5, 100],
    [70, 5, 100],
  ]);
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

test('an empty ancestor is a project that both branches created', () => {
  const folder = tempFolder({ base: '', ours: heroText(), theirs: heroText((it) => addSet(it, 'boss')) });
  expect(flipbake(folder, 'merge', 'base', 'ours', 'theirs')).toEqual({ status: 0, stdout: '', stderr: '' });
  const merged = parseProject(readFileSync(join(folder, 'ours')), '/game/hero.flipbake');
  expect([merged.sources.length, merged.sets.map(({ name }) => name)]).toEqual([1, ['hero', 'boss']]);
});

test('a version that cannot be read is named, and nothing changes', () => {
  const folder = tempFolder({ base: heroText(), ours: heroText(), theirs: '' });
  expectRefusal(folder, ['merge', 'base', 'ours', 'theirs'], 'Their version is empty; restore an earlier copy.');
});
