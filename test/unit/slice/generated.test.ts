/** FLIPBAKE_FIRST_SEED draws other sheets. */
import { expect, test } from 'vitest';
import { detectSheet } from '../../../shared/slice/detect/detect.ts';
import { generatedGridSheet, generatedLooseSheet, slicesRightly } from '../../support/generated-sheets.ts';

const firstSeed = Number(process.env.FLIPBAKE_FIRST_SEED ?? 0);

test.each([
  { kind: 'grids', generate: generatedGridSheet, count: 200, first: 190, offered: 198 },
  { kind: 'loose sheets', generate: generatedLooseSheet, count: 100, first: 95, offered: 99 },
])('of $count generated $kind, $first get the right slicing first', (bar) => {
  const results = Array.from({ length: bar.count }, (_, index) => {
    const sheet = bar.generate(firstSeed + index);
    const rank = detectSheet(sheet.image).proposals.findIndex((slicing) => slicesRightly(sheet, slicing));
    return { rank, about: `seed ${firstSeed + index}: ${sheet.about}` };
  });
  const misses = results.filter(({ rank }) => rank !== 0);
  const first = bar.count - misses.length;
  const offered = results.filter(({ rank }) => rank >= 0).length;
  if (process.env.FLIPBAKE_FIRST_SEED)
    console.info(`${bar.kind}: ${first} first and ${offered} offered of ${bar.count}`);
  const report = misses.map(({ about }) => about).join('\n');
  expect(first, report).toBeGreaterThanOrEqual(bar.first);
  expect(offered, report).toBeGreaterThanOrEqual(bar.offered);
});
