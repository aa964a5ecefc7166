import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { asepriteFile } from '../support/aseprite-file.ts';
import { BMP_KINDS, toBmp } from '../support/bmp-file.ts';
import { expectRefusal, flipbake } from '../support/cli.ts';
import { tempFolder } from '../support/folders.ts';
import { BLUE, draw, GREEN, noise, RED, toPng } from '../support/images.ts';
import { layer, toPsd } from '../support/psd-file.ts';
import { movingSquare, tinyGif, tinyWebp, toGif } from '../support/raster-files.ts';

/** Each baked animation as "name: durations". */
function baked(folder: string) {
  expect(flipbake(folder, 'bake', 'a.flipbake')).toMatchObject({ status: 0 });
  const { animations } = JSON.parse(flipbake(folder, 'inspect', 'baked/a.flipbin', '--json').stdout);
  return animations.map(({ name, frames }) => `${name}: ${frames.map(({ duration }) => duration).join(' ')}`);
}

const strip = (...colors) =>
  toPng(draw(16 * colors.length, 16, ...colors.map((color, n) => [16 * n + 3, 4, 10, 10, color])));

test('a folder is imported by content, in natural order, and an atlas keeps its page to itself', async () => {
  const folder = tempFolder({
    'art/spin.png': tinyGif(),
    'art/tile.webp': await tinyWebp(),
    'art/notes.txt': 'to do',
    'art/fx.json': JSON.stringify({
      frames: { puff_1: { frame: { x: 0, y: 0, w: 4, h: 4 } } },
      meta: { image: 'fx.png' },
    }),
    'art/fx.png': toPng(noise(4, 4)),
    ...Object.fromEntries([10, 2, 1].map((n, at) => [`art/Smoke (${n}).png`, toPng(movingSquare()[at])])),
  });
  const { status, stderr } = flipbake(folder, 'import', 'art', '--fps', '10', '-o', 'a.flipbake');
  expect(status, stderr).toBe(0);
  expect(stderr).toContain('notes.txt: It is not art, so it was left out.');
  expect(baked(folder)).toEqual(['puff: 100', 'spin: 100 200 300', 'Smoke: 100 100 100', 'tile: 100']);
  const { sources } = JSON.parse(readFileSync(`${folder}/a.flipbake`, 'utf8'));
  expect(sources[2]).toMatchObject({
    path: 'art/Smoke (1).png',
    sequence: ['art/Smoke (2).png', 'art/Smoke (10).png'],
  });
});

test('one bad file does not stop the rest, but fails the command', () => {
  const folder = tempFolder({ 'good.gif': tinyGif(), 'bad.gif': tinyGif().subarray(0, 40) });
  const { status, stderr } = flipbake(folder, 'import', 'bad.gif', 'good.gif', '-o', 'a.flipbake');
  expect([status, stderr.split(' ')[0]]).toEqual([1, 'bad.gif']);
  expect(baked(folder)).toEqual(['good: 100 200 300']);
});

test('a detected background is made transparent, unless --key none', () => {
  const folder = tempFolder({
    'pink.png': toPng(
      draw(
        48,
        16,
        [0, 0, 48, 16, [255, 0, 255, 255]],
        [3, 4, 10, 10, RED],
        [19, 4, 10, 10, BLUE],
        [35, 4, 10, 10, GREEN],
      ),
    ),
  });
  const keyOf = (...flags: string[]) => {
    flipbake(folder, 'import', 'pink.png', '-o', 'a.flipbake', '--force', ...flags);
    return JSON.parse(readFileSync(`${folder}/a.flipbake`, 'utf8')).sources[0].key;
  };
  expect([keyOf(), keyOf('--islands'), keyOf('--key', 'none'), keyOf('--grid', '16x16')]).toEqual([
    { color: '#ff00ff' },
    { color: '#ff00ff' },
    undefined,
    undefined,
  ]);
});

test('frames on a background are made transparent, unless --key none', () => {
  const frames = [3, 4].map((x) => ({ image: draw(16, 16, [0, 0, 16, 16, [255, 25, 215, 255]], [x, 4, 9, 9, RED]) }));
  const folder = tempFolder({ 'fx.gif': toGif(frames[0].image, frames) });
  const keyOf = (...flags: string[]) => {
    flipbake(folder, 'import', 'fx.gif', '-o', 'a.flipbake', '--force', ...flags);
    return JSON.parse(readFileSync(`${folder}/a.flipbake`, 'utf8')).sources[0].key;
  };
  expect([keyOf(), keyOf('--key', 'none')]).toEqual([{ color: '#ff19d7' }, undefined]);
});

test('a folder’s PSD and BMP frames are imported, its Krita file is named, and the PSD stays frames when repainted', () => {
  const poses = (second) =>
    toPsd(
      movingSquare()[0],
      [RED, second].map((color, n) => layer('pose', draw(8, 8, [n, 2, 5, 5, color]))),
    );
  const folder = tempFolder({
    'art/ball.psd': poses(RED),
    'art/ball.kra': 'PK',
    'art/dot1.bmp': toBmp(BMP_KINDS.RLE8),
    'art/dot2.bmp': toBmp(BMP_KINDS['565']),
  });
  const { stderr } = flipbake(folder, 'import', 'art', '--fps', '10', '--set', 'a', '-o', 'a.flipbake');
  expect(stderr).toContain('ball.kra: It is a Krita file, which Flipbake does not read; export a PNG or PSD');
  writeFileSync(`${folder}/art/ball.psd`, poses(GREEN));
  expect(baked(folder)).toEqual(['ball: 100 100', 'dot: 100 100']);

  flipbake(folder, 'import', 'art/ball.psd', '--layers', 'sheet', '-o', 'b.flipbake');
  expect(JSON.parse(readFileSync(`${folder}/b.flipbake`, 'utf8')).sources).toMatchObject([
    { layersAs: 'sheet', slicing: {} },
  ]);
});

test('repainted art simply bakes; rearranged art waits for --accept-matches, which saves the project', () => {
  const folder = tempFolder({ 'hero.png': strip(RED, GREEN, BLUE) });
  flipbake(folder, 'import', 'hero.png', '--grid', '16x16', '-o', 'a.flipbake');
  writeFileSync(`${folder}/hero.png`, strip([200, 0, 0, 255], GREEN, BLUE));
  expect(baked(folder)).toHaveLength(1);
  writeFileSync(`${folder}/hero.png`, strip(RED, GREEN, BLUE));
  baked(folder);
  const page = readFileSync(`${folder}/baked/a.png`);

  writeFileSync(`${folder}/hero.png`, strip(BLUE, RED, GREEN));
  expectRefusal(
    folder,
    ['bake', 'a.flipbake'],
    'a.flipbake: hero.png has been rearranged (3 moved); review it in the editor, or bake with --accept-matches.',
  );
  expect(flipbake(folder, 'bake', 'a.flipbake', '--accept-matches').status).toBe(0);
  expect(readFileSync(`${folder}/baked/a.png`).equals(page)).toBe(true);
  expect(flipbake(folder, 'bake', 'a.flipbake', '--check').status).toBe(0);
});

test('--accept-matches does not accept a sprite that is gone', () => {
  const folder = tempFolder({ 'hero.png': strip(RED, GREEN, BLUE) });
  flipbake(folder, 'import', 'hero.png', '--grid', '16x16', '-o', 'a.flipbake');
  writeFileSync(`${folder}/hero.png`, strip(BLUE, RED));
  expect(flipbake(folder, 'bake', 'a.flipbake', '--accept-matches')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('1 sprite in doubt'),
  });
  expect(existsSync(`${folder}/baked`)).toBe(false);
});

test('a bake follows the timing of an .aseprite file', () => {
  const file = (...durations: number[]) =>
    asepriteFile({
      width: 8,
      height: 8,
      frames: durations.map((duration, n) => ({ duration, image: movingSquare()[n] })),
    });
  const folder = tempFolder({ 'ball.aseprite': file(40, 50) });
  flipbake(folder, 'import', 'ball.aseprite', '-o', 'a.flipbake');
  writeFileSync(`${folder}/ball.aseprite`, file(40, 90));
  expect(baked(folder)).toEqual(['ball: 40 90']);
});
