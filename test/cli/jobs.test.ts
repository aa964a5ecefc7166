/** The built command's threads and remembered work, and its bakes of only some sets. */
import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test, vi } from 'vitest';
import { uninterrupted } from '../../electron/cli/terminal.ts';
import { linkTo } from '../../shared/import/load-source.ts';
import { sliceSheet } from '../../shared/import/sheet.ts';
import { addAnimation } from '../../shared/project/edits/animations.ts';
import { addSet, createProject } from '../../shared/project/edits/sets.ts';
import { addSource } from '../../shared/project/edits/sources.ts';
import { serializeProject } from '../../shared/project/file/serialize.ts';
import { applySlicing } from '../../shared/slice/sprites/apply-slicing.ts';
import { outputIn, saveProject, staleIn } from '../support/baked-folders.ts';
import { CLI, flipbake, heroFolder } from '../support/cli.ts';
import { tempFolder } from '../support/folders.ts';
import { draw, RED, toPng } from '../support/images.ts';
import { bySize } from '../support/projects.ts';

test('threads give the bytes that one thread does, and a set with no art fails alone', async () => {
  const [folder, project] = [tempFolder(), createProject()];
  for (const [index, name] of ['a', 'b', 'c'].entries()) {
    const image = draw(1300, 1300, [0, 0, 4 + index, 4, RED]);
    writeFileSync(`${folder}/${name}.png`, toPng(image));
    const sourceId = addSource(project, linkTo(`${folder}/${name}.png`), [1300, 1300]);
    applySlicing(project, sourceId, sliceSheet(image, bySize(1300, 1300)));
    addAnimation(project, addSet(project, name), { name, sprites: [project.sources[index].sprites[0].id] });
  }
  writeFileSync(`${folder}/p.flipbake`, serializeProject(project, `${folder}/p.flipbake`));
  rmSync(`${folder}/b.png`);
  const { status, stderr } = flipbake(folder, 'bake', '.');
  expect([status, stderr.split('\n').at(-2)]).toEqual([
    1,
    'p.flipbake: "b" was not baked: Cannot read ./b.png: it does not exist; check the path, or put the file back.',
  ]);
  expect(outputIn(`${folder}/baked`)).toBe('a.flipbin a.png c.flipbin c.png');
  expect(await staleIn(`${folder}/p.flipbake`)).toEqual([]);
});

test('--set may be repeated', () => {
  const folder = tempFolder();
  saveProject(`${folder}/p.flipbake`, ['a', 'b', 'c']);
  expect(flipbake(folder, 'bake', '--set', 'c', '--set', 'a', '.').status).toBe(0);
  expect(outputIn(`${folder}/baked`)).toBe('a.flipbin a.png c.flipbin c.png');
});

test('a rebuilt program does not use the work of the last one', () => {
  const [folder, home] = [heroFolder(), tempFolder({ 'package.json': '{"type":"module"}' })];
  cpSync(dirname(CLI), `${home}/cli`, { recursive: true });
  function storeAfterBake() {
    const env = { ...process.env, FLIPBAKE_CONFIG: home };
    expect(spawnSync(process.execPath, [`${home}/cli/flipbake.js`, 'bake', folder], { env }).status).toBe(0);
    return readFileSync(`${home}/bakes/${readdirSync(`${home}/bakes`)[0]}`, 'latin1');
  }
  const first = storeAfterBake();
  expect(storeAfterBake() === first).toBe(true);
  appendFileSync(`${home}/cli/flipbake.js`, '\n');
  expect(storeAfterBake() === first).toBe(false);
});

test('Ctrl+C waits for files that are being written', async () => {
  const kill = vi.spyOn(process, 'kill').mockReturnValue(true);
  vi.spyOn(process, 'listenerCount').mockReturnValueOnce(0);
  await uninterrupted(async () => {
    process.listeners('SIGINT').at(-1)('SIGINT');
    expect(kill).not.toHaveBeenCalled();
  });
  expect(kill.mock.calls).toEqual([[process.pid, 'SIGINT']]);
});
