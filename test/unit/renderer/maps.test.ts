import { beforeEach, expect, test } from 'vitest';
import { ownImagesOf } from '../../../renderer/core/art/fitted.ts';
import { acceptReview, reviewOf } from '../../../renderer/core/art/reviews.ts';
import { editor, undo } from '../../../renderer/core/document/editor.ts';
import { view } from '../../../renderer/core/view/view.ts';
import { updateFor } from '../../../renderer/core/worker/client.ts';
import { addMap, chooseMapFiles } from '../../../renderer/features/maps/add-map.ts';
import { checkOf } from '../../../renderer/features/maps/fitting.ts';
import { lampOnDrawing, shade } from '../../../renderer/features/stage/shade.ts';
import { pixelWork } from '../../../renderer/worker/pixel-work.ts';
import { basename } from '../../../shared/base/path.ts';
import { mapOwner, mapOwners, mapsIn } from '../../../shared/project/maps.ts';
import type { Layer } from '../../../shared/runtime/index.ts';
import { asepriteFile } from '../../support/aseprite-file.ts';
import { BLUE, draw, GREEN, type Patch, pixelAt, RED, type Rgba, recolored } from '../../support/images.ts';
import { bySize, sheetProject } from '../../support/projects.ts';
import { confirmRoles, eventually, lookAtArt, open, startOnFolder } from './linked-art.ts';

let disk: Awaited<ReturnType<typeof startOnFolder>>;
beforeEach(async () => {
  disk = await startOnFolder();
});

const LEFT: Rgba = [37, 128, 218, 255];
const RIGHT: Rgba = [218, 128, 218, 255];
const UP: Rgba = [128, 218, 218, 255];

const strip = (...colors: Rgba[]) =>
  draw(48, 16, ...colors.map((color, cell): Patch => [16 * cell + 4, 4, 8, 12, color]));
const HERO = strip(RED, GREEN, BLUE);

const source = () => editor().project.sources[0];
const check = () => checkOf({ sourceId: source().id }, 'normal');
const bake = () => pixelWork.bake(updateFor(editor().project), {});
const openHero = () => open(sheetProject(HERO, bySize(16, 16), disk.write('hero.png', HERO)));

test('dropped normal maps are offered as such, each for the art that it is named after', async () => {
  await openHero();
  disk.write('hero-gold.png', recolored(HERO));
  for (const name of ['hero-gold_n.png', 'bumps.png']) disk.write(name, strip(LEFT, RIGHT, UP));
  const dropping = disk.drop('hero-gold.png', 'hero-gold_n.png', 'bumps.png');
  expect((await confirmRoles()).sort()).toEqual(['bumps.png: map', 'hero-gold.png: skin', 'hero-gold_n.png: map']);
  await dropping;
  const maps = mapsIn(mapOwners(editor().project));
  expect(maps.map(([{ art }, map]) => [basename(art.path), map.name, basename(map.path)])).toEqual([
    ['hero.png', 'normal', 'bumps.png'],
    ['hero-gold.png', 'normal', 'hero-gold_n.png'],
  ]);
  expect(view().isLit).toBe(true);
});

test('a chosen file of another size changes nothing', async () => {
  await openHero();
  disk.write('small.png', draw(24, 8));
  disk.willPick('small.png');
  await expect(chooseMapFiles(mapOwner(source()), 'normal')).rejects.toThrow(
    'small.png, is 24 × 8, but hero.png is 48 × 16',
  );
  expect(editor().past).toEqual([]);
});

test('a map follows repaints, and stops a bake while its sheet is rearranged without it', async () => {
  await openHero();
  await addMap(mapOwner(source()), 'normal', { path: disk.write('n.png', strip(LEFT, LEFT, UP)), sequence: [] });
  const recorded = source().maps?.[0].drawings;
  disk.write('n.png', strip(LEFT, [128, 37, 218, 255], UP));
  await lookAtArt();
  await eventually(() => expect(source().maps?.[0].drawings).not.toEqual(recorded));

  disk.write('hero.png', strip(BLUE, GREEN, RED));
  await lookAtArt();
  acceptReview(reviewOf(source().id), []);
  await eventually(() => expect(check()).toMatchObject({ isReordered: true, images: undefined }));
  await expect(bake()).rejects.toThrow('n.png, is out of step with hero.png');

  disk.write('n.png', strip(UP, [128, 37, 218, 255], LEFT));
  await lookAtArt();
  await eventually(() => expect(pixelAt(check()?.images?.[0], 8, 8)).toEqual(UP));
  expect((await bake()).sets[0].pages).toHaveLength(2);
});

test('a layer that becomes a map leaves the colours with no review, and undo brings it back', async () => {
  const frames = [2, 3].map((side) => ({ duration: 100, image: draw(8, 8, [2, 2, side, side, RED]) }));
  const layers = [{ name: 'bumps', images: [LEFT, UP].map((color) => draw(8, 8, [0, 0, 8, 8, color])) }];
  const path = disk.write('hero.aseprite', asepriteFile({ width: 8, height: 8, frames, layers }));
  await disk.drop('hero.aseprite');
  await addMap(mapOwner(source()), 'normal', { path, sequence: [], onlyLayers: ['bumps'] });
  await lookAtArt();
  expect([reviewOf(source().id), pixelAt(ownImagesOf(source())[1], 2, 2)]).toEqual([undefined, RED]);
  await eventually(() => expect(pixelAt(check()?.images?.[1], 2, 2)).toEqual(UP));
  undo();
  await lookAtArt();
  expect([reviewOf(source().id), pixelAt(ownImagesOf(source())[1], 2, 2)]).toEqual([undefined, UP]);
});

test.each([
  ['left', LEFT, {}, [-20, 0]],
  ['up', UP, {}, [0, -20]],
  ['left, mirrored', LEFT, { flipX: true }, [20, 0]],
  ['up, upside down', UP, { flipY: true }, [0, 20]],
  ['up, turned clockwise', UP, { angle: 90 }, [20, 0]],
  ['left, mirrored and then turned clockwise', LEFT, { flipX: true, angle: 90 }, [0, 20]],
])('a surface that faces %s is lit from that side alone', (_, normal, pose, [x, y]) => {
  const layer = { x: -0.5, y: -0.5, width: 1, height: 1, originX: 0, originY: 0, angle: 0, ...pose } as Layer;
  const [near, far] = [1, -1].map((side) => {
    const pixel = new Uint8ClampedArray([100, 100, 100, 255]);
    shade(pixel, new Uint8ClampedArray(normal), 1, lampOnDrawing({ x: side * x, y: side * y, z: 10 }, layer));
    return pixel[0];
  });
  expect([near, far]).toEqual([109, 30]);
});
