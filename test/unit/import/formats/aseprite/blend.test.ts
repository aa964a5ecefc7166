import { expect, test } from 'vitest';
import { readAseprite } from '../../../../../shared/import/formats/aseprite/read.ts';
import { assemble, celChunk, layerChunk } from '../../../../support/aseprite-file.ts';
import { pixelAt } from '../../../../support/images.ts';

function blended(blendMode: number, backdrop: number[], source: number[], opacity = 255): number[] {
  const size = { width: 1, height: 1 };
  const file = assemble(size, [
    layerChunk({ name: 'Backdrop' }),
    layerChunk({ name: 'Source', blendMode, opacity }),
    celChunk({ ...size, data: backdrop }),
    celChunk({ ...size, data: source }, { layer: 1 }),
  ]);
  return pixelAt(readAseprite(file, 'blend.aseprite').images[0], 0, 0);
}

test.each([
  [255, 255, 128, [150, 125, 150, 255], [139, 80, 50, 255]],
  [128, 255, 255, [100, 150, 250, 255], [83, 81, 99, 255]],
  [128, 128, 255, [134, 133, 183, 192], [124, 95, 99, 192]],
  [0, 128, 128, [100, 150, 250, 64], [100, 150, 250, 64]],
  [128, 255, 0, [200, 100, 50, 128], [200, 100, 50, 128]],
])('backdrop alpha %i, source alpha %i, opacity %i', (below, above, opacity, normal, multiply) => {
  const results = [0, 1].map((mode) => blended(mode, [200, 100, 50, below], [100, 150, 250, above], opacity));
  expect(results).toEqual([normal, multiply]);
});

test.each([
  ['normal', 0, [100, 150, 250]],
  ['multiply', 1, [78, 59, 49]],
  ['screen', 2, [222, 191, 251]],
  ['overlay', 3, [188, 118, 98]],
  ['darken', 4, [100, 100, 50]],
  ['lighten', 5, [200, 150, 250]],
  ['colour dodge', 6, [255, 243, 255]],
  ['colour burn', 7, [115, 0, 46]],
  ['hard light', 8, [157, 127, 247]],
  ['soft light', 9, [191, 111, 111]],
  ['difference', 10, [100, 50, 200]],
  ['exclusion', 11, [144, 132, 202]],
  ['addition', 16, [255, 250, 255]],
  ['subtract', 17, [100, 0, 0]],
  ['divide', 18, [255, 170, 51]],
])('%s works channel by channel', (_, mode, expected) => {
  expect(blended(mode, [200, 100, 50, 255], [100, 150, 250, 255])).toEqual([...expected, 255]);
});

test.each([
  ['hue', 12, [100, 150, 205], [65, 137, 215]],
  ['hue of a grey', 12, [90, 90, 90], [124, 124, 124]],
  ['hue of a colour with equal channels', 12, [200, 10, 10], [229, 79, 79]],
  ['saturation', 13, [100, 150, 205], [177, 107, 72]],
  ['colour', 14, [100, 150, 205], [83, 133, 188]],
  ['luminosity', 15, [100, 150, 205], [216, 116, 66]],
])('%s works on the whole colour', (_, mode, source, expected) => {
  expect(blended(mode, [200, 100, 50, 255], [...source, 255])).toEqual([...expected, 255]);
});
