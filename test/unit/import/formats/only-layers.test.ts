import { describe, expect, test } from 'vitest';
import { inkBounds } from '../../../../shared/image/image.ts';
import { artKey, bareLink } from '../../../../shared/import/art-key.ts';
import { linkTo, loadSource } from '../../../../shared/import/load-source.ts';
import { assemble, celChunk, layerChunk } from '../../../support/aseprite-file.ts';
import { draw, pixelAt, RED, toPng } from '../../../support/images.ts';
import { group, layer, toPsd } from '../../../support/psd-file.ts';

const SIZE = { width: 4, height: 1 };
const dotAt = (x) => draw(4, 1, [x, 0, 1, 1, RED]);

// From the left, the pixels are of body, hair/long, hair/plain and hat.
const ASEPRITE = assemble(SIZE, [
  layerChunk({ name: 'body' }),
  layerChunk({ name: 'hair', kind: 1, visible: false }),
  layerChunk({ name: 'long', depth: 1 }),
  layerChunk({ name: 'plain', depth: 1, visible: false }),
  layerChunk({ name: 'hat' }),
  ...[0, 2, 3, 4].map((index, x) => celChunk(dotAt(x), { layer: index })),
]);
const PSD = toPsd(SIZE, [
  layer('body', dotAt(0)),
  group('hair', [layer('long', dotAt(1)), layer('plain', dotAt(2), { hidden: true })], { hidden: true }),
  layer('hat', dotAt(3)),
]);

const load = (bytes, link) =>
  loadSource(
    { read: async () => bytes, find: async () => undefined, siblings: async () => [] },
    bareLink({ ...linkTo('/hero'), layersAs: 'sheet', ...link }),
  );

describe.each([
  ['Aseprite', ASEPRITE],
  ['PSD', PSD],
])('%s', (_, bytes) => {
  test.each([
    [undefined, [], '#..#'],
    [['hair'], [], '.#..'],
    [['hair/plain'], [], '..#.'],
    [['hair/plain', 'hat'], [{ path: 'hat', visible: false }], '..##'],
    [['hair'], [{ path: 'hair/plain', visible: true }], '.##.'],
  ])('only %j, with the choices %j', async (onlyLayers, layers, wanted) => {
    const [image] = (await load(bytes, { onlyLayers, layers })).images;
    expect([0, 1, 2, 3].map((x) => (pixelAt(image, x, 0)[3] ? '#' : '.')).join('')).toBe(wanted);
  });

  test('a layer that has gone is an error', async () => {
    await expect(load(bytes, { onlyLayers: ['cap'] })).rejects.toThrow(
      'hero has no layer "cap"; give it that name again, or choose one of "body", "hair", "hair/long", "hair/plain" and "hat".',
    );
  });
});

test('a PSD whose layers are frames keeps its frames', async () => {
  const frames = [1, 2, 3].map((n) => layer(`run ${n}`, dotAt(0)));
  const { images } = await load(toPsd(SIZE, frames), {
    layersAs: 'frames',
    onlyLayers: ['run 2'],
  });
  expect(images.map((image) => inkBounds(image, { x: 0, y: 0, ...SIZE })?.x)).toEqual([undefined, 0, undefined]);
});

test('a file with no layers is read whole, and other layers are other art', async () => {
  expect(pixelAt((await load(toPng(dotAt(0)), { onlyLayers: ['hat'] })).images[0], 0, 0)).toEqual(RED);
  expect(artKey({ ...linkTo('/hero'), onlyLayers: ['hat'] })).not.toBe(artKey(linkTo('/hero')));
});
