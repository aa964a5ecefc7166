import { describe, expect, test } from 'vitest';
import { BakeCache } from '../../../shared/bake/art/cache.ts';
import { rememberMaps } from '../../../shared/bake/art/load-maps.ts';
import { type BakedSet, bakeProject } from '../../../shared/bake/bake.ts';
import { bakeFromArt } from '../../../shared/bake/bake-from-art.ts';
import type { Image } from '../../../shared/image/image.ts';
import { loadSource } from '../../../shared/import/load-source.ts';
import { setMap } from '../../../shared/project/edits/maps.ts';
import { addSkin } from '../../../shared/project/edits/skins.ts';
import { addPart, slotNamed } from '../../../shared/project/edits/slots.ts';
import type { Project, Slicing, Source } from '../../../shared/project/schema.ts';
import { loadSet, Player } from '../../../shared/runtime/index.ts';
import {
  BLUE,
  draw,
  fromPng,
  GREEN,
  type Patch,
  pixelAt,
  RED,
  type Rgba,
  recolored,
  toPng,
} from '../../support/images.ts';
import { bySize, sheetProject } from '../../support/projects.ts';

type Files = Record<string, Image>;

const FLAT: Rgba = [128, 128, 255, 255];
const LEFTWARD: Rgba = [37, 128, 218, 255];
const RIGHTWARD: Rgba = [218, 128, 218, 255];
const BLACK: Rgba = [0, 0, 0, 255];

/** Three cells of 8 px. Each has a 4 × 4 square of its colour at 2,2, on the background if there is one. */
function strip(colors: Rgba[], background?: Rgba, ...more: Patch[]): Image {
  const squares = colors.map((color, cell): Patch => [8 * cell + 2, 2, 4, 4, color]);
  return draw(24, 8, ...(background ? [[0, 0, 24, 8, background] as const] : []), ...squares, ...more);
}

const HERO = strip([RED, GREEN, BLUE]);
const NORMALS = strip([LEFTWARD, RIGHTWARD, [128, 218, 218, 255]], FLAT);

const linkOf = (name: string) => ({ name, path: `/game/${name}.png`, sequence: [] });

function mapped(names = ['normal'], hero = HERO, slicing: Slicing = bySize(8, 8)): Project {
  const project = sheetProject(hero, slicing);
  for (const name of names) setMap(project, { sourceId: 'src1' }, linkOf(name));
  return project;
}

function loaderOf(files: Files) {
  const read = async (path: string) => toPng({ hero: HERO, normal: NORMALS, ...files }[path.slice(6, -4)] as Image);
  return (source: Source) => loadSource({ read, find: async () => undefined, siblings: async () => [] }, source);
}

const bake = (project: Project, files: Files = {}, options = {}) => bakeFromArt(project, loaderOf(files), options);

/** A frame's rectangle, and a reader of one of its page's maps, or of its colours, from that rectangle's top left. */
function frameOf({ blob, pages }: BakedSet, frame: number, map?: string) {
  const set = loadSet(blob.bytes);
  const player = new Player(set);
  player.seekFrame(frame);
  const placement = player.placement();
  const page = set.pages[placement.page];
  const { file, bytes } = map ? page.maps[map] : page;
  const image = fromPng(bytes ?? (pages.find(({ name }) => name === file)?.bytes as Uint8Array));
  expect([image.width, image.height]).toEqual([page.width, page.height]);
  return { ...placement, at: (x: number, y: number) => pixelAt(image, placement.pageX + x, placement.pageY + y) };
}

test('a map has the rectangles of the colours, whose page is as it was without it', async () => {
  const [plain] = (await bake(mapped([]))).sets;
  const [set] = (await bake(mapped())).sets;
  expect(set.pages.map(({ name }) => name)).toEqual(['hero.png', 'hero.normal.png']);
  expect(set.pages[0].bytes).toEqual(plain.pages[0].bytes);
  expect([0, 1].map((frame) => frameOf(set, frame, 'normal').at(3, 3))).toEqual([LEFTWARD, RIGHTWARD]);
});

test('a map is never premultiplied, keyed or bled, and is extruded as it is', async () => {
  const faint = strip([[255, 0, 0, 128], GREEN, BLUE]);
  const project = mapped(['data'], faint);
  project.sources[0].key = { color: '#ff00ff', tolerance: 0, always: true };
  Object.assign(project.sets[0].bake, { premultiply: true, extrusion: 2 });
  const data = strip([
    [200, 100, 50, 64],
    [9, 8, 7, 0],
    [255, 0, 255, 255],
  ]);
  const [set] = (await bake(project, { hero: faint, data })).sets;
  expect(frameOf(set, 0).at(0, 0)).toEqual([128, 0, 0, 128]);
  expect([0, 1, 2].map((frame) => frameOf(set, frame, 'data').at(-2, 1))).toEqual([
    [200, 100, 50, 64],
    [9, 8, 7, 0],
    [255, 0, 255, 255],
  ]);
});

test('equal colours merge only where all their maps agree', async () => {
  const hero = strip([RED, RED, RED]);
  const files = { hero, normal: strip([LEFTWARD, LEFTWARD, LEFTWARD]), mask: strip([RED, RED, BLUE]) };
  const [set] = (await bake(mapped(['normal', 'mask'], hero), files)).sets;
  const [first, second, third] = [0, 1, 2].map((frame) => `${frameOf(set, frame).pageX},${frameOf(set, frame).pageY}`);
  expect(second).toBe(first);
  expect(third).not.toBe(first);
  expect(frameOf(set, 2, 'mask').at(0, 0)).toEqual(BLUE);
});

test('normals are flat where nothing was painted under the colours', async () => {
  const [set] = (await bake(mapped(), { normal: strip([LEFTWARD]) })).sets;
  expect(frameOf(set, 1, 'normal').at(1, 1)).toEqual(FLAT);
});

test('a skin takes each map that it lacks from its source, and others on its atlas get neutral ones', async () => {
  const project = mapped();
  project.atlases.push({ ...project.sets[0].bake, id: 't1', name: 'town' });
  project.sets[0].atlas = 't1';
  const skinId = addSkin(project.sets[0], 'gold', { source: 'src1', path: '/game/gold.png', sequence: [] });
  setMap(project, { sourceId: 'src1', setId: 'set1', skinId }, linkOf('emission'));
  const [plain, gold] = (await bake(project, { gold: recolored(HERO), emission: strip([GREEN]) })).sets;
  expect(gold.pages.map(({ name }) => name)).toEqual(['town.png', 'town.emission.png', 'town.normal.png']);
  expect([frameOf(gold, 0, 'normal').at(0, 0), frameOf(gold, 0, 'emission').at(0, 0)]).toEqual([LEFTWARD, GREEN]);
  expect(frameOf(plain, 0, 'emission').at(0, 0)).toEqual([0, 0, 0, 0]);

  project.sources[0].maps = undefined;
  setMap(project, { sourceId: 'src1', setId: 'set1', skinId }, linkOf('normal'));
  const [bare] = (await bake(project, { gold: recolored(HERO), emission: strip([GREEN]) })).sets;
  expect(frameOf(bare, 0, 'normal').at(0, 0)).toEqual(FLAT);
});

describe.each([undefined, BLACK])('a glow on the background %j', (background) => {
  const emission = strip([], background, [1, 1, 6, 5, GREEN]);

  test.each([1, 2])('is kept beyond the colours at scale %i', async (scale) => {
    const project = mapped(['emission']);
    project.sets[0].bake.scale = scale;
    const [set] = (await bake(project, { emission })).sets;
    const [glowing, dark] = [frameOf(set, 0, 'emission'), frameOf(set, 1)];
    expect([glowing.width, glowing.height, glowing.x, dark.width]).toEqual([6, 5, -3, 4].map((px) => px * scale));
    expect([glowing.at(0, 0), frameOf(set, 0).at(0, 0)[3]]).toEqual([GREEN, 0]);
  });

  test('is reported if a cell cuts it off', async () => {
    const { notices } = await bake(mapped(['emission'], HERO, { by: 'islands', merge: 0 } as never), { emission });
    expect(notices).toEqual([
      'The map "emission", emission.png, reaches out of the cell at 2,2, and is cut off there; slice hero.png into larger cells.',
    ]);
  });
});

test('an extra scale averages normals as directions, and embeds them', async () => {
  const project = mapped();
  Object.assign(project.sets[0].bake, { extraScales: [0.5, 2], embed: true });
  const normal = strip([LEFTWARD], undefined, [3, 2, 1, 4, RIGHTWARD]);
  const { sets } = await bake(project, { normal });
  const [half, double] = ['hero@0.5x', 'hero@2x'].map(
    (stem) => sets.find(({ blob }) => blob.name.startsWith(stem)) as BakedSet,
  );
  expect(half.pages).toEqual([]);
  expect([frameOf(half, 0, 'normal').at(0, 0), frameOf(half, 0, 'normal').at(1, 0)]).toEqual([FLAT, LEFTWARD]);
  expect([1, 2].map((x) => frameOf(double, 0, 'normal').at(x, 0))).toEqual([LEFTWARD, RIGHTWARD]);
});

test('any name gives a file of its own in the folder', async () => {
  const project = mapped([]);
  project.sets[0].name = '𝕏'.repeat(60);
  for (const name of ['../a', '__proto__', 'Mask', 'mask', '𝕐'.repeat(30)])
    setMap(project, { sourceId: 'src1' }, { ...linkOf('normal'), name });
  const [set] = (await bake(project)).sets;
  const names = set.pages.map(({ name }) => name.slice(112));
  expect(names).toEqual(['.png', '._._a.png', '.Mask.png', '.__proto__.png', '.mask_2.png', '.𝕐𝕐𝕐𝕐.png']);
  expect(frameOf(set, 0, '__proto__').at(0, 0)).toEqual(LEFTWARD);
});

test('the cache notices a repainted map', async () => {
  const [project, cache] = [mapped(), new BakeCache()];
  const bakeWith = (normal: Image) =>
    bakeProject(project, async ({ path }) => [path.includes('normal') ? normal : HERO], cache);
  const [first, again] = [(await bakeWith(NORMALS)).sets[0], (await bakeWith(NORMALS)).sets[0]];
  expect(again.pages[1].bytes).toBe(first.pages[1].bytes);
  expect(frameOf((await bakeWith(strip([RIGHTWARD]))).sets[0], 0, 'normal').at(0, 0)).toEqual(RIGHTWARD);
});

test('a map of another size is refused', async () => {
  await expect(bake(mapped(), { normal: draw(12, 4) })).rejects.toThrow(
    'The map "normal", normal.png, is 12 × 4, but hero.png is 24 × 8; export it at that size.',
  );
});

describe('when the sheet is rearranged', () => {
  const hero = strip([GREEN, RED, BLUE]);
  const swapped = strip([RIGHTWARD, LEFTWARD, [128, 218, 218, 255]], FLAT);
  const accept = { acceptCertain: true };
  async function remembered() {
    const project = mapped();
    await rememberMaps(project, async (source) => (await loaderOf({})(source)).images);
    return project;
  }

  test('a map that was left behind is refused', async () => {
    await expect(bake(await remembered(), { hero }, accept)).rejects.toThrow(
      'The map "normal", normal.png, is out of step with hero.png: the cell at 0,0 has the drawing that goes with the cell at 8,0; put both in one order, or confirm the order under Maps in the editor.',
    );
  });

  test('so is one with no record, or one that was rearranged alone', async () => {
    await expect(bake(mapped(), { hero }, accept)).rejects.toThrow(
      'may not have followed when hero.png was rearranged',
    );
    await expect(bake(await remembered(), { normal: swapped })).rejects.toThrow('is out of step with hero.png');
  });

  test('a map that followed is baked', async () => {
    const { sets, project } = await bake(await remembered(), { hero, normal: swapped }, accept);
    expect([frameOf(sets[0], 0).at(0, 0), frameOf(sets[0], 0, 'normal').at(0, 0)]).toEqual([RED, LEFTWARD]);
    expect(project.sources[0].maps?.[0].unconfirmed).toBeUndefined();
  });
});

describe('with a part', () => {
  const hat = draw(24, 8, [2, 2, 2, 1, BLUE]);
  const files = { hat, hatNormal: draw(24, 8, [2, 2, 1, 1, RIGHTWARD]), emission: draw(24, 8, [1, 1, 4, 3, GREEN]) };
  function dressed() {
    const project = mapped();
    const slot = slotNamed(project.sets[0], 'head');
    addPart(slot, 'hat', { sheets: [{ source: 'src1', path: '/game/hat.png', sequence: [] }] });
    const owner = { sourceId: 'src1', setId: 'set1', partId: slot.parts[0].id };
    setMap(project, owner, linkOf('emission'));
    project.sets[0].skins.push({ id: 'k1', name: 'flat', sheets: [], outfit: [{ slot: slot.id, part: owner.partId }] });
    return { project, owner };
  }

  test('a flattened outfit has the normals of whatever is on top, and a part takes none from the body', async () => {
    const { project, owner } = dressed();
    const normalsIn = async () => {
      const { at } = frameOf((await bake(project, files)).sets[1], 0, 'normal');
      return [at(1, 1), at(2, 1), at(3, 1)];
    };
    expect(await normalsIn()).toEqual([FLAT, FLAT, LEFTWARD]);
    setMap(project, owner, { ...linkOf('hatNormal'), name: 'normal' });
    expect(await normalsIn()).toEqual([RIGHTWARD, FLAT, LEFTWARD]);
  });

  test('its glow lies over the body and beyond it', async () => {
    const { at } = frameOf((await bake(dressed().project, files)).sets[1], 0, 'emission');
    expect([at(0, 0), at(3, 2), at(4, 4)]).toEqual([GREEN, GREEN, [0, 0, 0, 0]]);
  });
});
