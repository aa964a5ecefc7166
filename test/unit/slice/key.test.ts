import { describe, expect, test } from 'vitest';
import { withCountedIds } from '../../../examples/knight/draw/counted-ids.ts';
import { bakeFromArt } from '../../../shared/bake/bake-from-art.ts';
import { clearEverywhere } from '../../../shared/image/color-key.ts';
import { withColorKey } from '../../../shared/import/keyed-art.ts';
import { linkTo, loadSource } from '../../../shared/import/load-source.ts';
import { animateLines, sliceSheet } from '../../../shared/import/sheet.ts';
import { mergeProjects } from '../../../shared/merge/merge.ts';
import { addSet, createProject } from '../../../shared/project/edits/sets.ts';
import { addSource } from '../../../shared/project/edits/sources.ts';
import { parseProject } from '../../../shared/project/file/parse.ts';
import { serializeProject } from '../../../shared/project/file/serialize.ts';
import { applyColorKey, chosenFor, keyLike, keyWithAreas, withFlips } from '../../../shared/slice/key/apply-key.ts';
import { applySlicing } from '../../../shared/slice/sprites/apply-slicing.ts';
import { expectFramesToMatch } from '../../support/baked.ts';
import { BLUE, draw, GREEN, pixelAt, RED, toPng } from '../../support/images.ts';

const WHITE = [255, 255, 255, 255];
const GREY = [90, 90, 90, 255];
const CLEAR = [0, 0, 0, 0];
const KEY = { color: '#ffffff', tolerance: 0 };
const GRID = { by: 'size', width: 16, height: 16, margin: [0, 0], spacing: [0, 0] };

/** A figure in the cell at `x`, with an eye at 5,4 and a gap at 9,9. Its `height` tells it from the others. */
const figure = (x, { height = 11, body = RED, eye = WHITE, gap = WHITE } = {}) => [
  [x + 2, 2, 12, height, body],
  [x + 5, 4, 1, 1, eye],
  [x + 9, 9, 2, 2, gap],
];
const onColor = (color, ...patches) => draw(48, 16, [0, 0, 48, 16, color], ...patches);
const onWhite = (...patches) => onColor(WHITE, ...patches);
const seen = (image, ...places) => places.map(([x, y]) => pixelAt(image, x, y)[3] > 0);
const gaps = (image) => seen(image, [9, 9], [25, 9], [41, 9]);

function flippedAt(sheet, x, y, key = KEY) {
  const { areas } = keyWithAreas([sheet], key);
  return withFlips(key, { areas, flipped: new Set(areas.filter((area) => area.x === x && area.y === y)) });
}

describe('what a key clears', () => {
  test.each([
    ['#ffffff', true],
    ['#000000', true],
    ['#808080', true],
    ['#87ceeb', true],
    ['#ff00ff', false],
    ['#ff00dc', false],
    ['#00ff00', false],
  ])('%s is kept inside a drawing: %s', (color, isKept) => {
    const paint = [...Buffer.from(color.slice(1), 'hex'), 255];
    const sheet = onColor(paint, ...figure(0, { eye: paint, gap: paint }));
    expect(seen(applyColorKey(sheet, { color, tolerance: 0 }), [0, 0], [5, 4], [9, 9])).toEqual([
      false,
      isKept,
      isKept,
    ]);
  });

  test('the background does not leak through an outline that is joined only at its corners', () => {
    const diamond = [
      [5, 4],
      [4, 5],
      [6, 5],
      [5, 6],
    ].map(([x, y]) => [x, y, 1, 1, RED]);
    expect(seen(applyColorKey(onWhite(...diamond), KEY), [4, 4], [5, 5])).toEqual([false, true]);
  });

  test('cells that drawn lines wall off are background, however the sheet is sliced', () => {
    const lines = [0, 16, 32, 47].map((x) => [x, 0, 1, 16, GREY]);
    const sheet = onWhite(...lines, [0, 0, 48, 1, GREY], [0, 15, 48, 1, GREY], ...figure(16));
    expect(seen(applyColorKey(sheet, KEY), [1, 1], [17, 1], [40, 8], [21, 4])).toEqual([false, false, false, true]);
  });

  test('a pocket between the drawings of two cells is background', () => {
    const sheet = onWhite(...figure(0), ...figure(16), [14, 3, 4, 1, BLUE], [14, 11, 4, 1, BLUE]);
    expect(seen(applyColorKey(sheet, KEY, GRID), [15, 6], [16, 6], [5, 4])).toEqual([false, false, true]);
  });

  test('a sheet saved again with real transparency loses its key, unless the key was chosen for such a sheet', () => {
    const sheet = draw(48, 16, ...figure(0), [14, 2, 1, 3, WHITE]);
    expect(seen(applyColorKey(sheet, KEY), [14, 2])).toEqual([true]);
    expect(seen(applyColorKey(sheet, chosenFor([sheet], KEY)), [14, 2], [5, 4])).toEqual([false, true]);
  });

  test('a sheet that only gains a transparent margin keeps its key', () => {
    expect(seen(applyColorKey(onWhite(...figure(0), [32, 0, 16, 16, CLEAR]), KEY), [0, 0])).toEqual([false]);
  });

  test("a skin's own key clears the areas that are transparent in its sheet", () => {
    const skin = onWhite(...figure(0, { body: BLUE }));
    const key = keyLike(draw(48, 16, ...figure(0, { gap: CLEAR })), skin, KEY);
    expect(seen(applyColorKey(skin, key), [5, 4], [9, 9])).toEqual([true, false]);
  });
});

describe('a flipped area', () => {
  const pair = (first, second) => onWhite(...figure(0, first), ...figure(16, second));
  const key = flippedAt(pair({}, { height: 12 }), 9, 9);
  const follow = (sheet, flips = key) => withColorKey({ images: [sheet], notices: [] }, { path: '/a.png', key: flips });

  test.each([
    ['nothing', pair({}, { height: 12 }), [false, true, false]],
    ['a touch-up', pair({ eye: BLUE }, { height: 12 }), [false, true, false]],
    ['a swap', pair({ height: 12 }, {}), [true, false, false]],
    ['a swap and a recolour', pair({ height: 12, body: GREEN }, { body: GREEN }), [true, false, false]],
  ])('is found for certain after %s', (_, sheet, expected) => {
    const { images, keyDoubt } = follow(sheet);
    expect([gaps(images[0]), keyDoubt]).toEqual([expected, undefined]);
  });

  test('stays off an identical drawing that was left alone', () => {
    const own = flippedAt(pair({}, {}), 9, 9);
    expect(gaps(follow(pair({ eye: BLUE }, {}), own).images[0])).toEqual([false, true, false]);
  });

  test('is reported when it is only guessed, or is lost', () => {
    const doubt = 'a.png has changed round 1 flipped area of its transparent colour, at 9,9.';
    const widened = follow(onWhite(...figure(0), [9, 9, 3, 2, WHITE]));
    expect([gaps(widened.images[0])[0], widened.keyDoubt]).toEqual([false, doubt]);
    expect(follow(onWhite(...figure(0, { gap: RED }))).keyDoubt).toBe(doubt);
  });

  test('keeps an area of magenta', () => {
    const pink = [255, 0, 255, 255];
    const sheet = onColor(pink, ...figure(0, { eye: pink, gap: pink }));
    const own = flippedAt(sheet, 5, 4, { color: '#ff00ff', tolerance: 0 });
    expect(seen(applyColorKey(sheet, own), [5, 4], [9, 9])).toEqual([true, false]);
  });
});

describe('baking', () => {
  const sheet = onWhite(...figure(0), ...figure(16, { height: 12 }));
  const bake = (project, art, options) =>
    bakeFromArt(project, (source) => loadSource({ read: async () => toPng(art) }, source), options);

  function projectOf(key, keyed) {
    const project = createProject();
    const setId = addSet(project, 'hero');
    applySlicing(project, addSource(project, { ...linkTo('/a.png'), key }, [48, 16]), sliceSheet(keyed, GRID));
    animateLines(project, setId, project.sources[0].sprites, { by: 'row', frameMs: 100 });
    return project;
  }

  test('a flip moves with a rearrangement that is accepted', async () => {
    const key = flippedAt(sheet, 9, 9);
    const swapped = onWhite(...figure(16), ...figure(0, { height: 12 }));
    const { project, sets, notices } = await bake(projectOf(key, applyColorKey(sheet, key)), swapped, {
      acceptCertain: true,
    });
    expect([project.sources[0].key.flipped, notices]).toMatchObject([[{ x: 25, y: 9 }], []]);
    expectFramesToMatch(sets[0], project, draw(48, 16, ...figure(16, { gap: CLEAR }), ...figure(0, { height: 12 })));
  });

  test('flips that two branches make in one sprite are both baked', async () => {
    const [base, ours, theirs] = [KEY, flippedAt(sheet, 9, 9), flippedAt(sheet, 5, 4)].map((key) =>
      withCountedIds(projectOf(key, applyColorKey(sheet, key))),
    );
    const merge = mergeProjects({ base, ours, theirs });
    const { sets, project } = await bake(merge.ours, sheet);
    expect(merge.conflicts).toEqual([]);
    const cleared = draw(48, 16, ...figure(0, { eye: CLEAR, gap: CLEAR }), ...figure(16, { height: 12 }));
    expectFramesToMatch(sets[0], project ?? merge.ours, cleared);
  });

  test('the old grid makes no holes in a sheet that is laid out anew', async () => {
    const wider = draw(60, 16, [0, 0, 60, 16, WHITE], ...figure(6), ...figure(36, { height: 12 }));
    const { accepted } = await bake(projectOf(KEY, applyColorKey(sheet, KEY)), wider, { acceptCertain: true });
    expect(accepted).toEqual([expect.stringContaining('(2 moved)')]);
  });

  test("a skin follows its sheet's flips, and the bake says where it cannot", async () => {
    const key = flippedAt(sheet, 9, 9);
    const project = projectOf(key, applyColorKey(sheet, key));
    project.sets[0].skins.push({
      id: 'k',
      name: 'blue',
      sheets: [{ source: project.sources[0].id, path: '/b.png', sequence: [] }],
    });
    const blue = (gap) => [...figure(0, { body: BLUE, gap }), ...figure(16, { height: 12, body: BLUE })];
    const bakeWith = (skin) =>
      bakeFromArt(project, (source) =>
        loadSource({ read: async (path) => toPng(path === '/b.png' ? skin : sheet) }, source),
      );
    const { sets, notices } = await bakeWith(onWhite(...blue(WHITE)));
    expectFramesToMatch(sets[1], project, draw(48, 16, ...blue(CLEAR)));
    expect(notices).toEqual([]);
    expect((await bakeWith(onWhite(...blue(BLUE)))).notices).toEqual([
      expect.stringContaining('b.png has changed round'),
    ]);
  });

  function savedInFormat1(key, image) {
    const project = projectOf(key, clearEverywhere(image, key));
    const text = serializeProject(project, '/a.flipbake').replace('"flipbake": 2', '"flipbake": 1');
    return parseProject(Buffer.from(text), '/a.flipbake');
  }
  const twoFigures = (colors) => [...figure(0, colors), ...figure(16, { height: 12, ...colors })];

  test('a project of format 1 gets back the white inside its drawings', async () => {
    const { project, sets, notices } = await bake(
      savedInFormat1(KEY, onWhite(...twoFigures())),
      onWhite(...twoFigures()),
    );
    expectFramesToMatch(sets[0], project, draw(48, 16, ...twoFigures()));
    expect(notices).toEqual([]);
  });

  test('its key lapses when the sheet is saved with real transparency', async () => {
    const resaved = draw(48, 16, ...twoFigures(), [2, 2, 2, 1, WHITE]);
    const { project, sets } = await bake(savedInFormat1(KEY, onWhite(...twoFigures())), resaved);
    expectFramesToMatch(sets[0], project, resaved);
  });

  test('its magenta key still hides guides on a transparent sheet', async () => {
    const guided = draw(48, 16, ...twoFigures(), [1, 15, 3, 1, [255, 0, 255, 255]]);
    const { project, sets } = await bake(savedInFormat1({ color: '#ff00ff', tolerance: 0 }, guided), guided);
    expectFramesToMatch(sets[0], project, draw(48, 16, ...twoFigures()));
  });
});
