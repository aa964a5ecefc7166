/** Other people's art, against the facts in its manifest. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { corpusNeed } from '../../../build/scripts/test-needs.ts';
import { join } from '../../../shared/base/path.ts';
import { clearEverywhere } from '../../../shared/image/color-key.ts';
import { decodePng } from '../../../shared/image/png/decode.ts';
import { cutGrid } from '../../../shared/slice/cut/grid.ts';
import { groupIntoLines } from '../../../shared/slice/cut/lines.ts';
import { bakeWith, expectFramesToMatch } from '../../support/baked.ts';
import { byCount, bySize, sheetProject } from '../../support/projects.ts';

interface Listed {
  path: string;
  truth: Record<'width' | 'height' | 'cellW' | 'cellH', number> &
    Record<'margin' | 'spacing', [number, number]> & { tRNS: boolean; colourKey?: string; samePixelsAs?: string };
  measured: { columns: number; rows: number; nonEmptyPerRow: number[] };
}

const corpus = corpusNeed();
const read = (path: string) => readFileSync(join(corpus.path ?? '', path));
const decode = (path: string) => decodePng(read(path), path);
const manifest: Listed[] = corpus.missing ? [] : JSON.parse(String(read('manifest.json')));
const pngs = manifest.filter(({ path }) => /^(png|sheets)\/.*\.png$/.test(path));
const grids = pngs.filter(({ truth }) => truth.cellW);

describe.skipIf(corpus.missing)('the corpus', () => {
  test('has sheets with a stated grid', () => {
    expect(grids.map(({ path }) => path)).toContain('sheets/paladin.png');
  });

  test.each(pngs)('$path decodes', ({ path, truth }) => {
    const { width, height, data } = decode(path);
    expect([width, height, data.length]).toEqual([truth.width, truth.height, truth.width * truth.height * 4]);
    if (truth.tRNS) expect(data.some((byte, at) => at % 4 === 3 && byte < 255)).toBe(true);
    if (truth.samePixelsAs) expect(data).toEqual(decode(truth.samePixelsAs).data);
  });

  test.each(grids)('$path slices into its measured cells, and bakes to its own pixels', async (listed) => {
    const { cellW, cellH, margin, spacing, colourKey } = listed.truth;
    const image = clearEverywhere(decode(listed.path), colourKey ? { color: colourKey, tolerance: 0 } : undefined);
    const slicing = bySize(cellW, cellH, { margin, spacing });
    const { columns, rows, cells, leavesArtOut } = cutGrid(image, slicing);
    const nonEmptyPerRow = groupIntoLines(cells, 'row').map((row) => row.length);
    expect(listed.measured).toMatchObject({ columns: columns.length, rows: rows.length, nonEmptyPerRow });
    expect(leavesArtOut).toBe(false);
    const project = sheetProject(image, slicing);
    expectFramesToMatch((await bakeWith(project, image))[0], project, image);
  });

  test.each(pngs.filter((listed) => !grids.includes(listed)))(
    '$path bakes whole to its own pixels',
    async ({ path }) => {
      const image = decode(path);
      const project = sheetProject(image, byCount(1, 1));
      expectFramesToMatch((await bakeWith(project, image))[0], project, image);
    },
  );
});
