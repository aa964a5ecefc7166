import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { asepriteFile } from '../support/aseprite-file.ts';
import { flipbake, heroFolder } from '../support/cli.ts';
import { draw, fiveSprites, fromPng, pixelAt, RED, recolored, toPng } from '../support/images.ts';

const run = (folder: string, line: string) => flipbake(folder, ...line.split(' '));
const projectIn = (folder: string) => JSON.parse(readFileSync(`${folder}/new.flipbake`, 'utf8'));
const MAP = toPng(recolored(fiveSprites()));

test('a map is imported, baked beside its page, and listed by inspect', () => {
  const folder = heroFolder({ 'bumps.png': MAP });
  expect(run(folder, 'import . --set new --grid 8x8 --map Normals=bumps.png -o new.flipbake')).toMatchObject({
    status: 0,
  });
  expect(projectIn(folder).sources).toMatchObject([
    { path: 'hero.png', maps: [{ name: 'normal', path: 'bumps.png' }] },
  ]);
  expect(run(folder, 'bake new.flipbake -o out')).toMatchObject({ status: 0 });
  const { pages } = JSON.parse(run(folder, 'inspect out/new.flipbin --json').stdout);
  expect(pages).toMatchObject([{ file: 'new.png', maps: { normal: 'new.normal.png' } }]);
  expect(existsSync(`${folder}/out/new.normal.png`)).toBe(true);
  expect(run(folder, 'bake new.flipbake -o out --check').status).toBe(0);
});

test('among several sheets, a map goes with the one that it is named after', () => {
  const folder = heroFolder({ 'foe.png': toPng(draw(24, 16, [1, 1, 20, 3, RED])), 'foe_n.png': MAP, 'bumps.png': MAP });
  const line = 'import hero.png foe.png --grid 8x8 -o new.flipbake --map normal=';
  expect(run(folder, `${line}bumps.png`).stderr).toMatch(
    /bumps.png could be a map of any of \w+.png and \w+.png; start/,
  );
  expect(run(folder, `${line}foe_n.png`).status).toBe(0);
  const mapped = projectIn(folder).sources.filter(({ maps }) => maps);
  expect(mapped).toMatchObject([{ path: 'foe.png', maps: [{ path: 'foe_n.png' }] }]);
});

test('a map that does not fit is refused, and nothing is written', () => {
  const folder = heroFolder({ 'small.png': toPng(draw(12, 8)) });
  const { status, stderr } = run(folder, 'import hero.png --grid 8x8 --map normal=small.png -o new.flipbake');
  expect(stderr).toContain('The map "normal", small.png, is 12 × 8, but hero.png is 24 × 16; export it at that size.');
  expect([status, existsSync(`${folder}/new.flipbake`)]).toEqual([1, false]);
});

test('the art’s own file gives the layer of that name, which leaves the colours', () => {
  const normals = draw(8, 8, [0, 0, 8, 8, [37, 128, 218, 255]]);
  const frames = [2, 3].map((side) => ({ duration: 100, image: draw(8, 8, [2, 2, side, side, RED]) }));
  const layers = [
    { name: 'hat', images: [draw(8, 8, [2, 1, 1, 1, RED]), undefined] },
    { name: 'Normal map', images: [normals, normals] },
  ];
  const folder = heroFolder({ 'hero.aseprite': asepriteFile({ width: 8, height: 8, frames, layers }) });
  const line = 'import hero.aseprite --part hat=hero.aseprite --map normal=hero.aseprite -o new.flipbake';
  expect(run(folder, line).status).toBe(0);
  expect(projectIn(folder).sets[0].slots.map(({ name }) => name)).toEqual(['hat']);
  expect(run(folder, 'bake new.flipbake -o out').status).toBe(0);
  const [colors, map] = ['new', 'new.normal'].map((stem) => fromPng(readFileSync(`${folder}/out/${stem}.png`)));
  expect([pixelAt(colors, 1, 1), pixelAt(map, 1, 1)]).toEqual([RED, [37, 128, 218, 255]]);
});

test('an import pairs a normal map with its art by itself, but not a sheet that faces north', () => {
  const sheet = toPng(fiveSprites());
  const normals = toPng(draw(24, 16, [0, 0, 24, 16, [128, 128, 255, 255]], [2, 2, 2, 4, [37, 128, 218, 255]]));
  const folder = heroFolder({ 'run.png': sheet, 'run_n.png': normals, 'walk.png': sheet, 'walk_n.png': MAP });
  const { stderr } = run(folder, 'import run.png run_n.png walk.png walk_n.png --grid 8x8 -o new.flipbake');
  expect(stderr).toContain('run_n.png: Taken as the normal map of the art of that name.');
  const linked = projectIn(folder).sources.map(({ path, maps = [] }) => [path, ...maps.map((map) => map.path)]);
  expect(linked).toEqual([['run.png', 'run_n.png'], ['walk.png'], ['walk_n.png']]);
});
