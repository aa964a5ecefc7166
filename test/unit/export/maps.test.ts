import { expect, test } from 'vitest';
import { exportProject } from '../../../shared/export/export.ts';
import type { FormatId } from '../../../shared/export/formats.ts';
import { linkTo, loadSource } from '../../../shared/import/load-source.ts';
import { setMap } from '../../../shared/project/edits/maps.ts';
import { projectOf } from '../../support/exports.ts';
import { draw, fromPng, pixelAt, RED, type Rgba } from '../../support/images.ts';

const [LEFT, RIGHT, FLAT]: Rgba[] = [
  [37, 128, 218, 255],
  [218, 128, 218, 255],
  [128, 128, 255, 255],
];
const ART = draw(8, 8, [2, 2, 4, 4, RED]);
const NORMALS = draw(8, 8, [0, 0, 8, 8, FLAT], [2, 2, 1, 4, LEFT]);

/** One drawing whose left edge faces left, and then its mirror image. */
async function exported(format: FormatId, scale?: number) {
  const frames = [false, true].map((flipX) => ({ duration: 100, poses: [{ sprite: 's1', flipX }] }));
  const project = projectOf([{ frames }], {}, ART);
  setMap(project, { sourceId: 'src1' }, { name: 'normal', path: '/game/n.png', sequence: [] });
  const load = async ({ path }: { path: string }) => [path === '/game/n.png' ? NORMALS : ART];
  const { files, notices } = await exportProject(project, load, { format, scale });
  const bytes = (name: string) => files.find((file) => file.name === name)?.bytes as Uint8Array;
  const text = (name: string) => new TextDecoder().decode(bytes(name));
  return { notices, bytes, text, at: (name: string, x: number, y: number) => pixelAt(fromPng(bytes(name)), x, y) };
}

test('Phaser’s atlas names the normal map, in which a mirrored frame faces the other way', async () => {
  const { text, at } = await exported('phaser');
  const [{ normalMap, frames }] = JSON.parse(text('hero.json')).textures;
  const edges = frames.map(({ frame: { x, y } }) => [at(normalMap, x, y), at(normalMap, x + 3, y)]);
  expect(normalMap).toBe('hero.normal.png');
  expect(edges).toEqual([
    [LEFT, FLAT],
    [FLAT, RIGHT],
  ]);
});

test('Godot’s frames are cut from a texture that has the normals, and import again', async () => {
  const { text, bytes } = await exported('godot');
  expect(text('hero.tres')).toContain('path="hero.normal.png" id="2"]');
  expect(text('hero.tres')).toContain('diffuse_texture = ExtResource("1")\nnormal_texture = ExtResource("2")');
  expect(text('hero.tres')).toContain('atlas = SubResource("CanvasTexture_1")');
  const disk = {
    read: async (path) => bytes(path.slice(1)),
    find: async (_, name) => `/${name}`,
    siblings: async () => [],
  };
  const { images } = await loadSource(disk, linkTo('/hero.tres'));
  expect(images.map((image) => pixelAt(image, 4, 4))).toEqual([RED, RED]);
});

test('an untrimmed sheet, a strip and single frames have the map beside them', async () => {
  const sheet = await exported('aseprite');
  const { x, y } = JSON.parse(sheet.text('hero.json')).frames[1].frame;
  expect(sheet.at('hero.normal.png', x + 5, y + 2)).toEqual(RIGHT);
  const strip = await exported('strip', 2);
  expect([0, 5, 27].map((left) => strip.at('hero_walk.normal.png', left, 5))).toEqual([FLAT, LEFT, RIGHT]);
  expect((await exported('frames')).at('hero_walk_002.normal.png', 5, 2)).toEqual(RIGHT);
});

test('a GIF says that it has no maps', async () => {
  expect((await exported('gif')).notices).toContain('This format has no maps, so these were left out: "normal".');
});
