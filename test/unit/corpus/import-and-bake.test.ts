/** Every art file of the corpus, all the way from `flipbake import` to the pixels of a baked frame. */
import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { corpusNeed } from '../../../build/scripts/test-needs.ts';
import { importCommand } from '../../../electron/cli/import-command.ts';
import { ART_ON_DISK } from '../../../electron/disk/art/art-files.ts';
import { bakeFromArt } from '../../../shared/bake/bake-from-art.ts';
import { followWhole } from '../../../shared/bake/jobs/follow-whole.ts';
import { join } from '../../../shared/base/path.ts';
import { loadSource } from '../../../shared/import/load-source.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';
import { expectFramesToMatch } from '../../support/baked.ts';
import { tempFolder } from '../../support/folders.ts';

const corpus = corpusNeed();
const manifest = corpus.path ? JSON.parse(readFileSync(join(corpus.path, 'manifest.json'), 'utf8')) : [];

/** The other PNG files are references, atlas pages and frames of the sequence. */
const isImported = ({ path }) => /\.(ase|aseprite|gif|json|xml)$|^(sheets|png|gif\/apng)\/.*\.png$/.test(path);

async function importAndBake(path: string) {
  for (const stream of ['log', 'error']) vi.spyOn(console, stream).mockImplementation(() => {});
  const output = join(tempFolder(), 'art.flipbake');
  await importCommand([join(corpus.path, path)], { output, fps: 12, by: 'row' });
  const project = parseProject(readFileSync(output), output);
  const art = await loadSource(ART_ON_DISK, project.sources[0]);
  const bake = await bakeFromArt(project, async () => art);
  const followed = await followWhole(project, [project.sources[0].id], async () => art, {});
  expect(followed.project, 'art that has not changed changes nothing').toEqual(project);
  expectFramesToMatch(bake.sets[0], project, ...art.images);
  return project;
}

describe.skipIf(!corpus.path)('the corpus', () => {
  test.each(manifest.filter(isImported))('$path is imported, and bakes its own pixels', ({ path }) =>
    importAndBake(path),
  );

  test('the numbered frames arrive in order, each at its own size', async () => {
    const { sources, animations } = await importAndBake('sequence');
    const stated = manifest.filter(({ path }) => path.startsWith('sequence/')).map(({ truth }) => truth);
    const sizeOf = ({ width, height }) => [width, height];
    expect(sources[0].sprites.map(sizeOf)).toEqual(stated.sort((a, b) => a.index - b.index).map(sizeOf));
    expect(animations.map(({ name, frames }) => [name, frames.length])).toEqual([['tank_explosion', 12]]);
  });
});
