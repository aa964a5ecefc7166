import { describe, expect, test } from 'vitest';
import { proposePartFile } from '../../../../shared/bake/parts/propose-part.ts';
import { resample } from '../../../../shared/image/resample.ts';
import { addLayerSlots, planLayerSlots } from '../../../../shared/import/layer-slots.ts';
import { linkTo } from '../../../../shared/import/load-source.ts';
import { describeImages } from '../../../../shared/import/sheet.ts';
import { addSource } from '../../../../shared/project/edits/sources.ts';
import { partCell } from '../../../../shared/project/parts.ts';
import { addAnimatedArt } from '../../../support/animated-art.ts';
import { BLUE, draw, RED } from '../../../support/images.ts';
import { count, sheet } from '../../../support/packs.ts';
import { sheetProject } from '../../../support/projects.ts';
import { BODY, fighter, swords } from './fighter.ts';

const propose = (project, own, file, ...images) =>
  proposePartFile(project, project.sets[0], { path: `/game/${file}`, sequence: [] }, async ({ path }) =>
    path === `/game/${file}` ? images : own,
  );

describe('a sheet', () => {
  const of = (file, image) => propose(fighter(), [BODY], file, image);

  test('of the same size fits, though it is blank in all cells but one', async () => {
    const { choices, isCertain } = await of('glint.png', draw(128, 96, [48, 50, 2, 2, RED]));
    expect([choices.map(({ label }) => label), isCertain]).toEqual([['The same layout, on "slash"'], true]);
    expect(choices[0].sheet.cells).toBeUndefined();
  });

  test.each([32, 64, 96])('of %i px cells goes on the only row of that length', async (side) => {
    const { choices, isCertain } = await of('sword.png', swords(3, side));
    expect([choices[0].label, isCertain]).toEqual([`${side} × ${side} cells, on "slash"`, true]);
    const anchor = { sprite: 's5', column: 0, row: 0 };
    expect(choices[0].sheet.cells).toEqual({ width: side, height: side, offset: [0, 0], anchor });
  });

  test('that suits two rows is in doubt, unless its name tells', async () => {
    const { choices, isCertain } = await of('sword.png', swords(4, 64));
    expect([choices.slice(0, 2).map(({ animations }) => animations), isCertain]).toEqual([[['walk'], ['cast']], false]);
    expect(await of('sword_Cast.png', swords(4, 64))).toMatchObject({
      choices: { 0: { animations: ['cast'] } },
      isCertain: true,
    });
  });

  const whole = { x: 0, y: 0, width: 128, height: 96 };
  test.each([
    [draw(128, 96), 'x.png has nothing drawn in it.'],
    [
      draw(128, 96, [0, 0, 128, 96, BLUE]),
      'x.png has no transparency, and would hide the body; export it with a transparent background.',
    ],
    [
      resample(BODY, whole, 2, { ...whole, width: 256, height: 192 }),
      'x.png is enlarged 2 times, and hero.png is not; export it at 128 × 96.',
    ],
    [
      draw(130, 96, [12, 14, 8, 4, RED]),
      'x.png is 130 × 96, but must be 128 × 96 to go with hero.png; export it at that size, or as whole rows of its cells or of larger ones. A single picture can hang on a point instead.',
    ],
  ])('is refused with the way out (%#)', async (image, misfit) => {
    expect(await of('x.png', image)).toEqual({ choices: [], isCertain: false, misfit });
  });

  test('must stay inside sprites that are cut close', async () => {
    const project = sheetProject(BODY, { by: 'islands', merge: 1 });
    expect((await propose(project, [BODY], 'hat.png', draw(128, 96, [14, 14, 4, 4, RED]))).misfit).toBe(
      'hat.png has art at 14,14, outside the sprites of hero.png; slice that as a grid, or make its sprites larger.',
    );
  });
});

describe('frames', () => {
  const own = count(5).map((pose) => sheet([pose]));
  const tagged = () => {
    const project = fighter();
    project.sets[0].entries = [];
    const clip = (name, frames) => ({ name, frames, order: 'forward', style: 'loop', repeat: 'forever' });
    const frames = own.map(() => ({ boxes: [], markers: [] }));
    const animated = { frames, clips: [clip('idle', [0, 1]), clip('hit', [2, 3, 4])] };
    const sourceId = addSource(project, linkTo('/game/imp.aseprite'), [32, 32]);
    addAnimatedArt(project, project.sets[0].id, sourceId, animated, describeImages(own), { name: 'imp', frameMs: 100 });
    return project;
  };

  test('may have a larger canvas', async () => {
    const { choices } = await propose(tagged(), own, 'x.ase', ...own.map(() => swords(1, 64)));
    expect(choices[0].sheet.cells).toEqual({ width: 64, height: 64, offset: [0, 0] });
  });

  test('may cover one animation', async () => {
    const project = tagged();
    const { choices, isCertain } = await propose(project, own, 'x.ase', ...count(3).map(() => swords(1, 32)));
    expect([choices[0].animations, isCertain]).toEqual([['hit'], true]);
    const source = project.sources[1];
    expect(source.sprites.map((sprite) => partCell(source, choices[0].sheet, sprite).image)).toEqual([-2, -1, 0, 1, 2]);
  });
});

describe('layers', () => {
  const layers = ['cape', 'body', 'hair', 'hair/-long', 'hair/plain', 'arm', '-hat', '-sketch'].map((text) => {
    const names = text.replace('-', '').split('/');
    const name = names.at(-1);
    return {
      path: names.join('/'),
      name,
      depth: names.length - 1,
      isGroup: text === 'hair',
      visible: !text.includes('-'),
    };
  });

  test('become slots that keep the order and the look of the file', () => {
    const project = fighter();
    const [source] = project.sources;
    addLayerSlots(project, source.id, planLayerSlots(source, layers, ['hat', 'hair', 'cape']));
    const { slots } = project.sets[0];
    expect(
      slots.map(({ name, behind, parts }) => [name, behind, ...parts.map((it) => it.sheets[0].onlyLayers)]),
    ).toEqual([
      ['cape', true, ['cape']],
      ['hair', false, ['hair/long'], ['hair/plain']],
      ['arm', false, ['arm']],
      ['hat', false, ['hat']],
    ]);
    expect(slots.map(({ initial }) => initial)).toEqual([undefined, slots[1].parts[1].id, undefined, null]);
    expect(source.layers).toEqual(['cape', 'hair', 'arm', 'hat'].map((path) => ({ path, visible: false })));
  });

  test('cannot lift a layer off what it blends with', () => {
    const shaded = layers.map((layer) => ({ ...layer, blends: layer.name === 'arm' }));
    expect(() => planLayerSlots(fighter().sources[0], shaded, ['hair'])).toThrow(
      'The layer "arm" of hero.png blends with what is under it, which a part cannot; give it the Normal mode, or group it with the layers that it shades.',
    );
  });

  test('must leave a body', () => {
    expect(() => planLayerSlots(fighter().sources[0], layers, ['cape', 'body', 'hair', 'arm'])).toThrow(
      'hero.png needs a layer for the body; leave one unchosen.',
    );
  });
});
