/** Real packs, dropped whole. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { corpusNeed } from '../../../build/scripts/test-needs.ts';
import { join } from '../../../shared/base/path.ts';
import { dropFrom } from '../../support/packs.ts';

const corpus = corpusNeed();
const manifest = corpus.path ? JSON.parse(readFileSync(join(corpus.path, 'packs/manifest.json'), 'utf8')) : [];
const filesIn = (folder: string) => manifest.filter(({ path }) => path.startsWith(`${folder}/`));

describe.skipIf(!corpus.path)('a bought pack', () => {
  test('of strips gives the sets, animations and cells of its manifest', async () => {
    const { plan } = await dropFrom(corpus.path, ['packs/gothic']);
    const made = plan.sets.flatMap((set) =>
      set.animations.map(({ name, tracks: [{ source, cutouts }] }) => {
        const [{ width, height }] = plan.sources.find(({ link }) => link.path === source).cutouts;
        return [source, { set: set.name, animation: name, cell: [width, height], frames: cutouts.length }];
      }),
    );
    const stated = filesIn('packs/gothic').map(({ path, truth: { source: _, ...truth } }) => [
      join(corpus.path, path),
      truth,
    ]);
    expect(Object.fromEntries(made)).toEqual(Object.fromEntries(stated));
    expect(plan.notes).toEqual([]);
  });

  test('of numbered walkers gives a set for each', async () => {
    const { plan } = await dropFrom(corpus.path, ['packs/ninja/characters']);
    const cells = plan.sources.map(({ cutouts: [{ width, height }] }) => [width, height]);
    expect(cells).toEqual(filesIn('packs/ninja/characters').map(({ truth }) => truth.cell));
    expect(plan.sets).toHaveLength(cells.length);
  });
});
