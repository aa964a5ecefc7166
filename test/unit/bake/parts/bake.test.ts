import { describe, expect, test } from 'vitest';
import { BakeCache } from '../../../../shared/bake/art/cache.ts';
import { reportAtlas } from '../../../../shared/bake/atlas-report.ts';
import { bakeFromArt } from '../../../../shared/bake/bake-from-art.ts';
import { inspectSet } from '../../../../shared/bake/blob/inspect.ts';
import { stackLayers } from '../../../../shared/bake/parts/stack-layers.ts';
import { consequencesOf } from '../../../../shared/check/consequences.ts';
import { findErrors } from '../../../../shared/check/errors.ts';
import { sentenceOf } from '../../../../shared/check/problem.ts';
import { findWarnings } from '../../../../shared/check/warnings/find-warnings.ts';
import { exportFromArt } from '../../../../shared/export/export.ts';
import { pixelsOf } from '../../../../shared/image/image.ts';
import { linkTo } from '../../../../shared/import/load-source.ts';
import { sliceSheet } from '../../../../shared/import/sheet.ts';
import { mergeProjects } from '../../../../shared/merge/merge.ts';
import { setWays } from '../../../../shared/project/edits/facings.ts';
import { addPart, slotNamed } from '../../../../shared/project/edits/slots.ts';
import { absorbSource, addSource, relinkSource } from '../../../../shared/project/edits/sources.ts';
import { initialOutfit, wearingOnly } from '../../../../shared/project/parts.ts';
import { loadSet, Player } from '../../../../shared/runtime/index.ts';
import { applySlicing } from '../../../../shared/slice/sprites/apply-slicing.ts';
import { BLUE, draw, fromPng, GREEN, noise, pixelAt, RED, recolored } from '../../../support/images.ts';
import { sheet } from '../../../support/packs.ts';
import { bySize } from '../../../support/projects.ts';
import { artOf, BODY, dress, fighter, hats, POSES, swords } from './fighter.ts';

const FILES = { 'hat.png': hats(POSES), 'sword.png': swords(3, 96) };

async function dressed() {
  const project = fighter();
  await dress(project, 'head', 'hat.png', FILES);
  await dress(project, 'hand', 'sword.png', FILES);
  return project;
}

const bake = (project, files = {}, options = {}) =>
  bakeFromArt(project, artOf({ ...FILES, ...files }), { acceptCertain: true, ...options });

/** The colour at each place from the pivot, painted as a game would. It knows only quarter turns. */
function painted({ blob, pages }, animation, frame, facing?) {
  const player = new Player(loadSet(blob.bytes));
  player.play(animation);
  if (facing) player.face(facing);
  player.seekFrame(frame);
  const colors = {};
  for (let index = 0; index < player.layerCount; index++) {
    const layer = player.layer(index, {});
    const page = fromPng(pages[layer.page].bytes);
    for (let down = 0; down < layer.height; down++) {
      for (let across = 0; across < layer.width; across++) {
        const fromX = layer.pageX + (layer.flipX ? layer.width - 1 - across : across);
        const color = pixelAt(page, fromX, layer.pageY + (layer.flipY ? layer.height - 1 - down : down));
        let [x, y] = [layer.x + across + 0.5 - layer.originX, layer.y + down + 0.5 - layer.originY];
        for (let turns = (layer.angle / 90 + 4) % 4; turns > 0; turns--) [x, y] = [-y, x];
        if (color[3]) colors[`${x + layer.originX - 0.5},${y + layer.originY - 0.5}`] = color.join();
      }
    }
  }
  return { colors, box: player.box('hit'), point: player.point('grip') };
}

const placesOf = (color, ...frame) => {
  const { colors } = painted(...frame);
  return Object.keys(colors).filter((place) => colors[place] === color.join());
};

test('a set and its skins draw each part on its own sprite', async () => {
  const project = await dressed();
  project.sets[0].skins.push({ id: 'k', name: 'gold', sheets: [{ source: 'src1', ...linkTo('/game/gold.png') }] });
  const { sets } = await bake(project, { 'gold.png': recolored(BODY) });
  expect(sets).toHaveLength(2);
  for (const baked of sets) {
    const [hat, sword] = [RED, GREEN].map((color) => placesOf(color, baked, 'slash', 2));
    expect([hat.length, sword.length]).toEqual([27, 16]);
    expect(hat).toEqual(expect.arrayContaining(['-7,-17', '1,-15']));
    expect(sword).toEqual(expect.arrayContaining(['3,-10', '10,-9']));
    expect(placesOf(GREEN, baked, 'walk', 2)).toEqual([]);
  }
  const { slots, animations } = inspectSet(loadSet(sets[0].blob.bytes));
  expect(slots[1]).toEqual({ name: 'hand', parts: ['sword'], initial: 'sword' });
  expect(animations[0].frames[0]).toMatchObject({
    order: [null, 'head', 'hand'],
    layers: [{ slot: 'head', part: 'hat', angle: 0 }, { part: 'sword' }],
  });
});

describe('a revision', () => {
  const body = (poses) => ({ 'hero.png': sheet(poses, { columns: 4 }) });
  const SWAPPED = POSES.with(0, 1).with(1, 0);
  const slashes = ({ sets }) => [0, 1, 2].map((frame) => placesOf(GREEN, sets[0], 'slash', frame).length);

  test('of the body alone, or of the part alone, stops the bake', async () => {
    for (const files of [body(SWAPPED), { 'hat.png': hats(SWAPPED) }, { 'hat.png': recolored(hats(SWAPPED)) }]) {
      await expect(bake(await dressed(), files)).rejects.toThrow(
        /^hat.png is out of step with hero.png: the drawing for the cell at \d+,0 \(frame \d of "walk"\) is now on/,
      );
    }
  });

  test('of both is followed, and remembered', async () => {
    const { sets, project } = await bake(await dressed(), { ...body(SWAPPED), 'hat.png': hats(SWAPPED) });
    expect([0, 1].map((frame) => placesOf(RED, sets[0], 'walk', frame).length)).toEqual([9, 12]);
    expect(project.sets[0].slots.map(({ parts }) => parts[0].sheets[0].unconfirmed)).toEqual([undefined, undefined]);
  });

  test('that also repaints the part must be confirmed', async () => {
    await expect(bake(await dressed(), { ...body(SWAPPED), 'hat.png': recolored(hats(SWAPPED)) })).rejects.toThrow(
      'hero.png has been rearranged, and nothing shows that hat.png follows it at the cell at',
    );
  });

  test('keeps larger cells on their row when it moves', async () => {
    const poses = [...POSES.slice(4), ...POSES.slice(0, 4)];
    expect(slashes(await bake(await dressed(), { ...body(poses), 'hat.png': hats(poses) }))).toEqual([12, 14, 16]);
  });

  test("that moves the anchor's own sprite needs the same move in the part", async () => {
    const poses = POSES.with(4, 5).with(5, 4);
    const files = { ...body(poses), 'hat.png': hats(poses) };
    await expect(bake(await dressed(), files)).rejects.toThrow('sword.png is out of step with hero.png');
    const sword = draw(288, 96, [51, 54, 7, 2, GREEN], [147, 54, 6, 2, GREEN], [243, 54, 8, 2, GREEN]);
    expect(slashes(await bake(await dressed(), { ...files, 'sword.png': sword }))).toEqual([12, 14, 16]);
  });

  test('leaves behind a part with one drawing, and that stops the bake', async () => {
    const [project, glint] = [fighter(), { 'glint.png': hats(POSES.map((pose) => (pose === 0 ? 0 : null))) }];
    await dress(project, 'fx', 'glint.png', glint);
    await expect(bake(project, { ...glint, ...body(SWAPPED) })).rejects.toThrow('glint.png is out of step');
  });

  test('may repaint a part, erase some of it, or move all of it', async () => {
    const bobbing = (down) => draw(128, 96, ...[0, 1, 2, 3].map((at) => [32 * at + 12, 14 + at + down, 8, 3, RED]));
    const project = fighter();
    await dress(project, 'head', 'hat.png', { 'hat.png': bobbing(0) });
    for (const hat of [recolored(bobbing(0)), draw(128, 96, [12, 14, 8, 3, RED]), bobbing(1)])
      expect((await bake(project, { 'hat.png': hat })).sets).toHaveLength(1);
  });

  test('of the size is named with the way out', async () => {
    await expect(bake(await dressed(), { 'sword.png': swords(3, 64), 'hat.png': draw(64, 64) })).rejects.toThrow(
      'hat.png is 64 × 64, but must be 128 × 96 to go with hero.png; export it at that size. sword.png is 192 × 64, which does not divide into its cells of 96 × 96; export it with those cells, or add the part again.',
    );
  });

  test('keeps the parts when their source gives way to its twin', async () => {
    const project = await dressed();
    const twin = addSource(project, linkTo('/game/twin.png'), [128, 96]);
    applySlicing(project, twin, sliceSheet(BODY, bySize(32, 32)));
    absorbSource(project, twin, 'src1');
    expect(slashes(await bake(project, { 'twin.png': BODY }))).toEqual([12, 14, 16]);
  });

  test("takes the layers of the body's file along when that moves", () => {
    const project = fighter();
    const sheets = [{ source: 'src1', ...linkTo('/game/hero.png'), onlyLayers: ['hat'] }];
    addPart(slotNamed(project.sets[0], 'head'), 'hat', { sheets });
    relinkSource(project, 'src1', linkTo('/art/hero.png'));
    expect(project.sets[0].slots[0].parts[0].sheets[0].path).toBe('/art/hero.png');
  });
});

describe('an outfit', () => {
  async function withOutfit() {
    const project = await dressed();
    const [set] = project.sets;
    addPart(slotNamed(set, 'pet'), 'imp', { hung: { point: 'grip', sprite: 's9' } });
    const slash = project.animations[1];
    setWays(slash, 2);
    for (const [index, { poses }] of slash.frames.entries()) {
      poses[0].points.push({ name: 'grip', x: 4, y: 12, angle: [0, 90, -90][index] });
      poses[0].boxes.push({ name: 'hit', x: 20, y: 3, width: 5, height: 6, values: [] });
    }
    Object.assign(slash.frames[1].poses[0], { flipX: true, offset: [2, -3], layerOrder: ['head', null] });
    set.facingOrders.push({ facing: 'left', layerOrder: ['hand', 'pet', null, 'head'] });
    set.skins.push({ id: 'k', name: 'flat', sheets: [], outfit: initialOutfit(set) });
    return project;
  }

  test('is flattened to what its layers show, in a blob of version 1', async () => {
    const [layered, flat] = (await bake(await withOutfit())).sets;
    const versionOf = ({ blob }) => new DataView(blob.bytes.buffer, blob.bytes.byteOffset).getUint16(4, true);
    expect([versionOf(layered), versionOf(flat), loadSet(flat.blob.bytes).slots]).toEqual([2, 1, []]);
    for (const facing of ['right', 'left']) {
      for (const frame of [0, 1, 2])
        expect(painted(flat, 'slash', frame, facing)).toEqual(painted(layered, 'slash', frame, facing));
    }
    expect(painted(flat, 'walk', 3)).toEqual(painted(layered, 'walk', 3));
  });

  test('is packed again only when something in it changes', async () => {
    const [project, cache] = [await withOutfit(), new BakeCache()];
    const pageOf = async (files?) => (await bake(project, files, { cache })).sets[1].pages[0].bytes;
    const first = await pageOf();
    expect(await pageOf()).toBe(first);
    project.animations[1].frames[0].poses[0].points[0].angle = 30;
    const turned = await pageOf();
    expect(turned).not.toEqual(first);
    expect(await pageOf({ 'hat.png': recolored(hats(POSES)) })).not.toEqual(turned);
  });

  test('turns pixel art without new colours, and painted art with soft edges', () => {
    const turned = (image, maps?) => {
      const sprite = { id: '', image, area: { x: 0, y: 0, width: 16, height: 16 }, maps, label: () => '' };
      const layer = { sprite, pivot: { x: 8, y: 8 }, at: { x: 16, y: 16 }, flipX: false, flipY: false };
      return (angle) => stackLayers([{ ...layer, angle }], { x: 0, y: 0, width: 32, height: 32 });
    };
    const pixelArt = draw(16, 16, [0, 0, 16, 8, RED], [0, 8, 16, 8, BLUE]);
    expect(new Set(pixelsOf(turned(pixelArt)(30)))).toEqual(new Set([0, 0xff0000ff, 0xffff0000]));
    const paint = noise(16, 16);
    paint.data[3] = 128;
    expect(new Set([...pixelsOf(turned(paint)(30))].map((pixel) => pixel >>> 24)).size).toBeGreaterThan(10);
    const facingRight = new Map([['normal', draw(16, 16, [0, 0, 16, 16, [255, 128, 128, 255]])]]);
    expect(pixelAt(turned(pixelArt, facingRight)(90).maps.get('normal'), 16, 16)).toEqual([128, 0, 128, 255]);
  });

  test("has its drawings counted towards their animations' costs", async () => {
    const project = await withOutfit();
    const { animations } = await reportAtlas(project, { setId: project.sets[0].id, skinId: 'k' }, artOf(FILES));
    expect(animations.map(({ drawings }) => drawings.length)).toEqual([4, 6, 4]);
  });

  test('that is too large for a page is an error before the bake, though each layer fits', async () => {
    const project = await withOutfit();
    project.sets[0].bake.pageLimit = 64;
    project.animations[1].frames[0].poses[0].points[0].x = 200;
    const errors = await findErrors(project, async (source) => (await artOf(FILES)(source)).images);
    expect(errors).toMatchObject([
      { skinId: 'k', fault: expect.stringContaining('Frame 1 of "slash" in the set "hero", with its parts, is') },
    ]);
  });

  test('is worn in an export, which says so', async () => {
    const project = await dressed();
    const { files, notices } = await exportFromArt(project, artOf(FILES), { format: 'frames', animation: 'slash' });
    const pixels = [...pixelsOf(fromPng(files[0].bytes))];
    expect([0xff0000ff, 0xff00ff00].map((color) => pixels.filter((it) => it === color).length)).toEqual([21, 12]);
    expect(notices).toContain(
      'The set "hero" wears its initial outfit, which is "hat" and "sword"; for another outfit, flatten it to a skin and export the skin.',
    );
  });
});

test('a part that is never seen is a problem', async () => {
  const project = await dressed();
  project.sets[0].entries.splice(1, 1);
  addPart(slotNamed(project.sets[0], 'pet'), 'imp', { hung: { point: 'grip', sprite: 's9' } });
  const { open } = await findWarnings(project, async (source) => (await artOf(FILES)(source)).images);
  expect(open.filter(({ check }) => check === 'part').map(sentenceOf)).toEqual([
    'The part "sword" of "hand" in the set "hero" has no art on any frame; give it a place on some frame, or delete it.',
    'The part "imp" of "pet" in the set "hero" hangs on the point "grip", which no frame has; give it a place on some frame, or delete it.',
  ]);
});

test('renaming a slot or a part that a game may know is told', async () => {
  const before = await dressed();
  const after = structuredClone(before);
  after.sets[0].slots[0].name = 'top';
  Object.assign(after.sets[0].slots[1].parts[0], { name: 'blade', sheets: [] });
  expect(consequencesOf(before, after, before)).toEqual([
    'In the set "hero", no art is left for "blade".',
    'A game that dresses "head" of "hero" must now use "top".',
    'A game that wears "sword" as "hand" of "hero" must now use "blade".',
  ]);
});

test('two branches that each add a slot of one name, and flatten an outfit, merge into one slot', async () => {
  const branch = async (file) => {
    const project = fighter();
    await dress(project, 'head', 'hat.png', FILES);
    await dress(project, 'hand', file, { [file]: swords(3, 96) });
    project.sets[0].skins.push({
      id: `skin of ${file}`,
      name: file,
      sheets: [],
      outfit: initialOutfit(project.sets[0]),
    });
    return project;
  };
  const { ours: project, conflicts } = mergeProjects({
    base: fighter(),
    ours: await branch('axe.png'),
    theirs: await branch('bow.png'),
  });
  const [set] = project.sets;
  const namesIn = ({ slots }) => slots.map(({ parts }) => parts.map(({ name }) => name).sort());
  expect([conflicts, namesIn(set)]).toEqual([[], [['hat'], ['axe', 'bow']]]);
  expect(set.skins.map(({ outfit }) => namesIn(wearingOnly(set, outfit)).join()).sort()).toEqual([
    'hat,axe',
    'hat,bow',
  ]);
});
