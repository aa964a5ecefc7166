/** Whatever stops a save or a bake, the old files open, or the new. */
import { execFileSync, spawnSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { serialize } from 'node:v8';
import fc from 'fast-check';
import { build } from 'vite';
import { describe, expect, test } from 'vitest';
import { planBake } from '../../electron/disk/output/bake-output.ts';
import { applyPlan } from '../../electron/disk/output/plan.ts';
import { serializeProject } from '../../shared/project/file/serialize.ts';
import { crc32 } from '../../shared/runtime/blob/crc32.ts';
import { loadSet } from '../../shared/runtime/index.ts';
import { bakeWith } from '../support/baked.ts';
import { outputIn } from '../support/baked-folders.ts';
import { CLI, expectRefusal, flipbake, heroFolder, heroText } from '../support/cli.ts';
import { contentsOf, tempFolder } from '../support/folders.ts';
import { noise, toPng } from '../support/images.ts';
import { bySize, sheetProject } from '../support/projects.ts';
import { townOf } from '../support/town.ts';

/** A page for each of `count` frames. Two versions share no page's bytes. */
async function version(count: number) {
  const image = noise(60 * count, 60, count);
  const project = sheetProject(image, bySize(60, 60));
  project.sets[0].bake.pageLimit = 64;
  return { image, text: serializeProject(project, '/game/hero.flipbake'), sets: await bakeWith(project, image) };
}

async function bundleWriter(): Promise<string> {
  const outDir = tempFolder();
  const ssr = fileURLToPath(new URL('../support/killed-writer.ts', import.meta.url));
  const output = { entryFileNames: 'writer.mjs' };
  await build({
    configFile: false,
    logLevel: 'silent',
    ssr: { noExternal: true },
    build: { ssr, outDir, rolldownOptions: { output } },
  });
  return join(outDir, 'writer.mjs');
}

/** Each page's bytes as a game would get them, from the blob or from beside it. */
function pagesOnDisk(baked: string): Buffer[] {
  const { pages } = loadSet(readFileSync(join(baked, 'hero.flipbin')));
  return pages.map(({ file, bytes }) => Buffer.from(bytes ?? readFileSync(join(baked, file))));
}

test('killed during each of their operations on the disk, a save and a bake leave the old files or the new', async () => {
  const [old, fresh, writer] = [await version(3), await version(2), await bundleWriter()];
  const folder = tempFolder();
  const baked = join(folder, 'baked');
  const pagesOf = ({ sets }) => sets[0].pages.map(({ bytes }) => Buffer.from(bytes));
  const plan = () => planBake(baked, { project: join(folder, 'hero.flipbake'), sets: fresh.sets, artFiles: [] });
  function putBackOld() {
    for (const name of readdirSync(folder)) if (name !== 'job') rmSync(join(folder, name), { recursive: true });
    mkdirSync(baked);
    writeFileSync(join(baked, 'notes.png'), 'not ours');
    for (const { name, bytes } of [old.sets[0].blob, ...old.sets[0].pages]) writeFileSync(join(baked, name), bytes);
    writeFileSync(join(folder, 'hero.flipbake'), old.text);
  }
  putBackOld();
  const { interim, ...changes } = await plan();
  writeFileSync(join(folder, 'job'), serialize({ text: fresh.text, plan: changes, interim: interim() }));
  const write = (...args: number[]) => {
    putBackOld();
    return spawnSync(process.execPath, [writer, 'job', ...args.map(String)], { cwd: folder, encoding: 'utf8' });
  };
  const operations = Number(write().stdout);
  expect(readdirSync(baked)).toEqual(['.hero.flipbin.json', 'hero-2.png', 'hero.flipbin', 'hero.png', 'notes.png']);

  const seen = new Set<string>();
  const delays = fc.sample(fc.noBias(fc.nat(400)), { seed: 8, numRuns: operations });
  for (const [operation, microseconds] of delays.entries()) {
    expect(write(operation, microseconds).stdout).toBe('');
    const text = readFileSync(join(folder, 'hero.flipbake'), 'utf8');
    expect([old.text, fresh.text]).toContain(text);

    const blob = readFileSync(join(baked, 'hero.flipbin'));
    const isOld = blob.equals(old.sets[0].blob.bytes);
    expect(Buffer.concat(pagesOnDisk(baked)).equals(Buffer.concat(pagesOf(isOld ? old : fresh)))).toBe(true);
    const whichBlob = isOld ? 'old' : blob.equals(fresh.sets[0].blob.bytes) ? 'new' : 'interim';
    seen.add(`${text === old.text ? 'old' : 'new'} project, ${whichBlob} blob`);

    const rest = await plan();
    expect(rest.writes.length > 0, 'a check finds it stale').toBe(whichBlob !== 'new');
    await applyPlan(rest);
    expect(readFileSync(join(baked, 'hero.flipbin')).equals(fresh.sets[0].blob.bytes)).toBe(true);
    expect(readFileSync(join(baked, 'notes.png'), 'utf8')).toBe('not ours');
  }
  expect([...seen].sort()).toEqual([
    'new project, interim blob',
    'new project, new blob',
    'new project, old blob',
    'old project, old blob',
  ]);
});

test('killed at any point, a bake of shared pages leaves every set whole, and the next one tidies up', async () => {
  const townWith = async (seed: number, ...names: string[]) => {
    const town = townOf(Object.fromEntries(names.map((name, at) => [name, noise(8, 8, seed + at)])));
    if (seed > 1) town.project.sets[0].atlas = undefined;
    return town.bake();
  };
  const [old, fresh] = [await townWith(1, 'leaves', 'a', 'b', 'goes'), await townWith(9, 'leaves', 'a', 'b')];
  const [folder, writer] = [tempFolder(), await bundleWriter()];
  const baked = join(folder, 'baked');
  const plan = (sets) => planBake(baked, { project: join(folder, 'hero.flipbake'), sets, artFiles: [] });
  await applyPlan(await plan(old));
  const before = tempFolder();
  cpSync(baked, before, { recursive: true });
  const { interim, ...changes } = await plan(fresh);
  writeFileSync(join(folder, 'job'), serialize({ plan: changes, interim: interim() }));

  const seen = new Set<string>();
  // Nothing but a rename or a removal changes what a game would find, so the writer is killed after each of those.
  for (let step = 0; ; step++) {
    rmSync(baked, { recursive: true });
    cpSync(before, baked, { recursive: true });
    if (spawnSync(process.execPath, [writer, 'job', `change ${step}`], { cwd: folder }).status === 0) break;
    const blobs = readdirSync(baked).filter((name) => name.endsWith('.flipbin'));
    expect(blobs.filter((name) => name !== 'goes.flipbin')).toEqual(['a.flipbin', 'b.flipbin', 'leaves.flipbin']);
    for (const name of blobs) {
      for (const { file, bytes, checksum } of loadSet(readFileSync(join(baked, name))).pages) {
        expect(crc32(bytes ?? readFileSync(join(baked, file))) >>> 0, `${name} at step ${step}`).toBe(checksum);
        seen.add(bytes ? 'embedded' : file.replace(/[0-9a-f]{12}/, '*'));
      }
    }
    await applyPlan(await plan(fresh));
    expect(outputIn(baked)).toBe('a.flipbin b.flipbin leaves.flipbin leaves.png town.png');
  }
  expect([...seen].sort()).toEqual(['embedded', 'interim-*.png', 'leaves.png', 'town.png']);
});

test('a later write sweeps up what a killed one left, once it is too old to be in use', () => {
  const [abandoned, inUse, others] = ['.flipbake-0123456789ab.tmp', '.flipbake-ba9876543210.tmp', '.flipbake-mine.tmp'];
  const folder = heroFolder(Object.fromEntries([abandoned, inUse, others].map((name) => [`baked/${name}`, ''])));
  for (const name of [abandoned, others]) utimesSync(join(folder, 'baked', name), 0, 0);
  flipbake(folder, 'bake', 'hero.flipbake');
  expect([abandoned, inUse, others].map((name) => existsSync(join(folder, 'baked', name)))).toEqual([
    false,
    true,
    true,
  ]);
});

test('a file that is marked read-only is not replaced', () => {
  const folder = heroFolder();
  flipbake(folder, 'bake', 'hero.flipbake');
  chmodSync(join(folder, 'baked/hero.flipbin'), 0o444);
  writeFileSync(join(folder, 'hero.flipbake'), heroText().replace('"duration": 100', '"duration": 90'));
  expectRefusal(
    folder,
    ['bake', 'hero.flipbake'],
    'Cannot write ./baked/hero.flipbin: it is marked read-only; unlock it or check it out.',
  );
});

/** Linux can give a process a small disk of its own. Permissions would not do, since they do not bind root. */
const canMount = spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'none', '/mnt']).status === 0;

describe.runIf(canMount)('on a real disk that takes no more', () => {
  /** Runs a command on a copy of `folder` after `spoil`, and gives what it printed and the copy as it then was. */
  function runAfter(spoil: string, folder: string, ...command: string[]) {
    const after = tempFolder();
    // Only the command under test may fail. After any other failure, the next line would run in the wrong folder.
    const script = `set -eu
      before=$1; after=$2; shift 2
      mount -t tmpfs -o size=1m none /mnt
      cp -a "$before/." /mnt
      cd /mnt
      ${spoil}
      status=0; "$@" 2>&1 || status=$?
      echo "status $status"
      cp -a /mnt/. "$after"
      rm -f "$after/filler"`;
    const shell = ['sh', '-c', script, 'sh', folder, after, process.execPath, ...command];
    const printed = execFileSync('unshare', ['-rm', ...shell], { cwd: after, encoding: 'utf8', stdio: 'pipe' });
    return { printed, contents: contentsOf(after) };
  }
  const fillLeaving = (kilobytes: number) =>
    `cat /dev/zero > /mnt/filler 2>/dev/null || true; truncate -s -${kilobytes}K /mnt/filler`;

  test('the script stops at a step that fails', () => {
    const run = () => runAfter('false', tempFolder(), '--print', '"the command ran"');
    expect(run).toThrow(expect.objectContaining({ status: 1, stdout: '' }));
  });

  test.each([
    ['full', fillLeaving(0), 'the disk is full; make room and try again'],
    ['full after the first files', fillLeaving(36), 'the disk is full; make room and try again'],
    ['read-only', 'mount -o remount,ro,bind /mnt', 'the disk is read-only; choose another place'],
  ])('%s: a bake says so and changes nothing, and so does a save', async (_, spoil, cause) => {
    const [old, fresh] = [await version(3), await version(2)];
    const job = serialize({ text: fresh.text.padEnd(100_000) });
    const folder = tempFolder({ 'hero.png': toPng(fresh.image), 'hero.flipbake': fresh.text, job });
    await applyPlan(await planBake(join(folder, 'baked'), { sets: old.sets, artFiles: [] }));
    const contents = contentsOf(folder);

    const bake = runAfter(spoil, folder, CLI, 'bake', 'hero.flipbake');
    expect(bake).toEqual({
      printed: expect.stringMatching(`^Cannot write /mnt/baked/hero\\S+: ${cause}.\nstatus 1\n$`),
      contents,
    });
    const save = runAfter(spoil, folder, await bundleWriter(), 'job');
    expect(save).toEqual({ printed: `Cannot write hero.flipbake: ${cause}.\nstatus 1\n`, contents });
  });
});
