/** At the limits of `docs/reference/limits.md`, and just past them. `test/cli/limits.test.ts` has the files that go far past. */

import { describe, expect, test } from 'vitest';
import { UserSettings } from '../../electron/disk/user-settings.ts';
import { createArtLoader } from '../../shared/bake/art/follow-art.ts';
import { pack } from '../../shared/bake/atlas/pack.ts';
import { bakeProject } from '../../shared/bake/bake.ts';
import { compile } from '../../shared/bake/blob/compile.ts';
import { join } from '../../shared/base/path.ts';
import { withArt } from '../../shared/check/with-art.ts';
import { createImage, pixelsOf } from '../../shared/image/image.ts';
import { decodePng } from '../../shared/image/png/decode.ts';
import { readAseprite } from '../../shared/import/formats/aseprite/read.ts';
import { readRaster } from '../../shared/import/formats/raster/read.ts';
import { linkTo, readSource } from '../../shared/import/load-source.ts';
import { parseProject } from '../../shared/project/file/parse.ts';
import { serializeProject } from '../../shared/project/file/serialize.ts';
import { findById } from '../../shared/project/queries.ts';
import { Crowd, loadSet, Player } from '../../shared/runtime/index.ts';
import { cutSheet } from '../../shared/slice/cut/cut-sheet.ts';
import { assemble, chunk, u32 } from '../support/aseprite-file.ts';
import { bakeWith, expectFramesToMatch } from '../support/baked.ts';
import { tempFolder } from '../support/folders.ts';
import { draw, noise, RED, toPng } from '../support/images.ts';
import { importFile } from '../support/imported.ts';
import { bySize, sheetProject } from '../support/projects.ts';
import { toGif } from '../support/raster-files.ts';
import { read as readAtlas } from './import/formats/atlas/fixtures.ts';
import { inserted, patched } from './import/formats/raster/helpers.ts';

const PATH = '/game/hero.flipbake';
const DOT = noise(1, 1);
const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, at) => make(at));
const reopened = (project) => parseProject(Buffer.from(serializeProject(project, PATH)), PATH);
const imported = (name: string, bytes: Uint8Array) => importFile(join(tempFolder({ [name]: bytes }), name));

describe('at the limit', () => {
  test.each([
    [16_384, 4],
    [4, 16_384],
  ])('a sheet of %i × %i is read, sliced, saved, baked and played', async (width, height) => {
    const sheet = decodePng(toPng(draw(width, height, [0, 0, 3, 3, RED], [width - 2, height - 2, 2, 2, RED])), 'a.png');
    const project = reopened(sheetProject(sheet, bySize(4, 4)));
    expect(project.sources[0].sprites[1]).toMatchObject({ x: width - 4, y: height - 4 });
    expectFramesToMatch((await bakeWith(project, sheet))[0], project, sheet);
  });

  test('a GIF of 10,000 frames and two hours is imported, saved, baked and played', async () => {
    const frames = times(10_000, (at) => ({
      image: draw(1, 1, [0, 0, 1, 1, [at & 255, at >> 8, 0, 255]]),
      delay: 720,
    }));
    const { project, art } = await imported('long.gif', toGif(DOT, frames, 0));
    const [{ blob }] = (await bakeProject(project, async () => art.images)).sets;
    const set = loadSet(blob.bytes);
    const [player, crowd] = [new Player(set), new Crowd(set)];
    const i = crowd.add();
    const step = (ms: number) => {
      for (const each of [player, crowd]) each.update(ms);
      return [player.frame, crowd.frame(i), player.cycle];
    };
    expect([set.spriteCount, step(3_600_000), step(3_599_999), step(1)]).toEqual([
      10_000,
      [5000, 5000, 0],
      [9999, 9999, 0],
      [0, 0, 1],
    ]);

    project.animations[0].frames[0].duration += 0.002;
    expect(() => reopened(project)).toThrow('animation "long" has a cycle of over two hours');
  });

  test('a set shows 65,535 sprites, and not one more', () => {
    const project = sheetProject();
    const [source, animation, set] = [project.sources[0], project.animations[0], project.sets[0]];
    const [frame] = animation.frames;
    const blobOf = (count: number) => {
      source.sprites = times(count, (at) => ({ ...source.sprites[0], id: `s${at}`, pivot: [at, 0] }));
      animation.frames = source.sprites.map(({ id }) => ({ ...frame, id, poses: [{ ...frame.poses[0], sprite: id }] }));
      const pages = [{ file: 'a.png', width: 1, height: 1, checksum: 0 }];
      return compile(project, { ...set, entries: [set.entries[0]] }, { pages, sprites: new Map() });
    };
    const player = new Player(loadSet(blobOf(65_535)));
    player.seekFrame(65_534);
    expect([player.sprite, player.set.sprite(player.sprite).pivotX]).toEqual([65_534, 65_534]);
    expect(() => blobOf(65_536)).toThrow('The set "hero" shows over 65535 sprites; split it in two.');
  });

  test('a set has 1,000 pages, and not one more', () => {
    const pagesFor = (count: number) => pack(Array(count).fill({ width: 9, height: 9 }), { pageLimit: 16, padding: 0 });
    expect(pagesFor(1000).pages).toHaveLength(1000);
    expect(() => pagesFor(1001)).toThrow('The sprites need over 1000 pages');
  });

  test('a long list is searched whole, wherever the last search ended', () => {
    const items = times(300, (at) => ({ id: `${at}` }));
    const ids = ['299', '0', '150', 'none', '149', '149', undefined];
    expect(ids.map((id) => items.indexOf(findById(items, id)))).toEqual([299, 0, 150, -1, 149, 149, -1]);
  });
});

describe('past the limit', () => {
  const VAST = { width: 16_384, height: 16_384 };

  test('a project is not opened', () => {
    expect(() => parseProject(new Uint8Array(2 ** 28 + 1), PATH)).toThrow('hero.flipbake is over 256 MiB');
  });

  test('an atlas is not parsed', async () => {
    await expect(readAtlas(patched(new Uint8Array(2 ** 26 + 1), 0, ...Buffer.from('{"'.padEnd(32))))).rejects.toThrow(
      'it is over 64 MiB',
    );
    await expect(readAtlas(`[${'0,'.repeat(3_000_000)}]`)).rejects.toThrow('it holds more than 3000000 values');
  });

  test('a sequence is not read', async () => {
    const link = linkTo('/a 0.png', Array(65_535).fill('/a 1.png'));
    await expect(readSource({ siblings: async () => [] }, link)).rejects.toThrow(
      'The sequence of a 0.png has more than 65535 frames',
    );
  });

  test('the chunks of a PNG or an Aseprite file are not all walked', async () => {
    const empty = Buffer.from('\0\0\0\0abCd\0\0\0\0');
    const png = inserted(toPng(DOT), 33, Buffer.alloc(500_000 * empty.length, empty));
    await expect(readRaster(png, 'a.png')).rejects.toThrow('a.png is a damaged PNG');
    const chunks = Buffer.alloc(1_000_001 * 6, chunk(0x2017));
    const file = patched(assemble(DOT, [chunks]), 140, ...u32(1_000_001));
    expect(() => readAseprite(file, 'a.ase')).toThrow('a.ase has more than 1000000 cels and other chunks');
  });

  test('a bake loads no more art', async () => {
    let loads = 0;
    const { loadOnce } = createArtLoader(async () => ({ images: [VAST], count: loads++ }));
    const load = (id: number) => loadOnce({ ...linkTo('/a.png'), id: `${id}` });
    for (const id of [1, 2, 3, 4, 4]) await load(id);
    for (const id of [5, 6]) await expect(load(id)).rejects.toThrow('needed at once come to more than 4 GiB');
    expect(loads).toBe(5);
  });

  test('the checks do not look at sprites that overlap without end', async () => {
    const [source] = sheetProject().sources;
    const sees = () =>
      withArt(
        async () => [createImage(...source.size)],
        (imagesOf) => imagesOf(source) !== undefined,
      );
    expect(await sees()).toBe(true);
    for (const sprite of source.sprites) Object.assign(sprite, VAST);
    expect(await sees()).toBe(false);
  });

  test('islands whose boxes overlap without end are not cut', () => {
    const sheet = createImage(4200, 1024);
    const pixels = pixelsOf(sheet);
    for (let line = 0; line < 1025; line++) for (let y = 0; y < 1024; y++) pixels[y * 4201 + 3 * line] = 0xff000000;
    expect(() => cutSheet(sheet, { by: 'islands', merge: 0 })).toThrow(
      'The sprites of the sheet come to more than 4 GiB',
    );
  });

  test('settings are started afresh', async () => {
    const folder = tempFolder({ 'settings.json': `{"recent":[],"preferences":${'['.repeat(1e5)}${']'.repeat(1e5)}}` });
    const settings = new UserSettings(folder);
    await settings.update(() => ({ recent: [PATH] }));
    expect(await settings.read()).toEqual({ recent: [PATH] });
  });
});
