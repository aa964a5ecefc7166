/** Other people's sheets, sliced with no hint. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { corpusNeed } from '../../../build/scripts/test-needs.ts';
import { join } from '../../../shared/base/path.ts';
import { clearEverywhere } from '../../../shared/image/color-key.ts';
import { decodePng } from '../../../shared/image/png/decode.ts';
import { cutSheet } from '../../../shared/slice/cut/cut-sheet.ts';
import { detectSheet } from '../../../shared/slice/detect/detect.ts';
import { applyColorKey } from '../../../shared/slice/key/apply-key.ts';
import { slicesRightly } from '../../support/generated-sheets.ts';
import { bySize } from '../../support/projects.ts';

interface Listed {
  path: string;
  truth: Record<'cellW' | 'cellH', number> & Record<'margin' | 'spacing', [number, number]> & { colourKey?: string };
}

const corpus = corpusNeed();
const read = (path: string) => readFileSync(join(corpus.path ?? '', path));
const manifest: Listed[] = corpus.missing ? [] : JSON.parse(String(read('manifest.json')));
const grids = manifest.filter(({ path, truth }) => path.startsWith('sheets/') && truth.cellW);

const packs: { path: string; truth?: { cell?: [number, number] } }[] = corpus.missing
  ? []
  : JSON.parse(String(read('packs/manifest.json')));
const packSheets = packs.flatMap(({ path, truth }) => (truth?.cell ? { path, cell: truth.cell } : []));

function detect(path: string) {
  const image = decodePng(read(path), path);
  const { key, proposals } = detectSheet(image);
  return { image, key, best: proposals[0], keyed: clearEverywhere(image, key) };
}

describe.skipIf(corpus.missing)('detection on the corpus', () => {
  test.each(grids)('$path has its stated pitch, and the same ink in each cell', ({ path, truth }) => {
    const { image, key, best, keyed } = detect(path);
    expect(key).toEqual(truth.colourKey && { color: truth.colourKey, tolerance: 0 });
    const grid = bySize(truth.cellW, truth.cellH, { margin: truth.margin, spacing: truth.spacing });
    const sheet = { image, key, grid, cells: cutSheet(keyed, grid).cells, about: path };
    expect(slicesRightly(sheet, best), JSON.stringify(best)).toBe(true);
  });

  test.each(packSheets)('$path has cells of $cell', ({ path, cell }) => {
    expect(detect(path).best).toEqual(bySize(...cell));
  });

  test('figures on white are found', () => {
    const { key, best, keyed } = detect('sheets/cavemen-white-bg.png');
    expect(key).toEqual({ color: '#ffffff', tolerance: 0 });
    expect(cutSheet(keyed, best).cells).toHaveLength(8);
  });

  test('figures on white keep their helmet and eyes', () => {
    const { image, key, best, keyed } = detect('sheets/cavemen-white-bg.png');
    const kept = applyColorKey(image, key, best).data.filter((byte, at) => byte !== keyed.data[at]);
    expect(kept).toHaveLength(216);
  });

  test.each(['sheets/alien-packed.png', 'sheets/items-packed.png'])('%s is islands, unmerged', (path) => {
    expect(detect(path)).toMatchObject({ key: undefined, best: { by: 'islands', merge: 0 } });
  });
});
