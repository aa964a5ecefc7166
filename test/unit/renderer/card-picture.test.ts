import { expect, test, vi } from 'vitest';
import { fitCards, placeInCard } from '../../../renderer/features/timeline/card-picture.ts';
import { StripLayout } from '../../../renderer/features/timeline/strip-layout.ts';

vi.stubGlobal('devicePixelRatio', 1);

const figure = (side) => ({ x: -side / 2, y: -side, width: side, height: side });

/** Where a square drawing goes in cards of these widths. */
function placed(side, height, widths) {
  const fit = fitCards(new StripLayout(widths, 1), height, figure(side), [figure(side)]);
  return widths.map((width) => placeInCard({ x: 0, y: 0, width, height }, fit, figure(side)));
}

test.each([
  ['pixel art takes the largest whole scale that fits', 32, 150, [200, 200], [3, 3]],
  ['a taller lane gives a larger one', 32, 190, [200, 200], [5, 5]],
  ['narrow cards hold all of them back alike', 32, 190, [70, 70, 200], [2, 2, 2]],
  ['one slightly narrow card crops its drawing', 32, 150, [200, 80, 200], [3, 3, 3]],
  ['one very narrow card shrinks only its own', 32, 150, [200, 40, 200], [3, 1, 3]],
  ['large art shrinks to fill the height', 500, 149, [200], [0.25]],
])('%s', (_, side, height, widths, scales) => {
  expect(placed(side, height, widths).map(({ scale }) => scale)).toEqual(scales);
});

test('a shrunk drawing stands on the same ground as its neighbours', () => {
  expect(placed(32, 150, [200, 40, 200]).map(({ y }) => y)).toEqual([115, 115, 115]);
});
