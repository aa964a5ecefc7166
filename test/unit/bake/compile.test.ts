import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compile } from '../../../shared/bake/blob/compile.ts';
import { inspectSet } from '../../../shared/bake/blob/inspect.ts';
import { integrityProblem } from '../../../shared/project/file/integrity.ts';
import { EASING_NAMES, type Project } from '../../../shared/project/schema.ts';
import { loadSet } from '../../../shared/runtime/index.ts';
import { FILLS, ORDERS, STYLES } from '../../../shared/runtime/time/options.ts';
import { fullProject, sheetProject } from '../../support/projects.ts';

const LAYOUT = { pages: [{ file: 'hero.png', width: 1, height: 1, checksum: 0 }], sprites: new Map() };
const blobOf = (project: Project) => compile(project, project.sets[0], LAYOUT);
const inspect = (project: Project) => inspectSet(loadSet(blobOf(project)));

test("an animation's options, and its name and next in the set, reach the blob", () => {
  expect(inspect(fullProject())).toMatchObject({
    initial: 'wait',
    animations: [
      {
        name: 'attack',
        order: 'reverse',
        style: 'pingpong',
        repeat: 3,
        delay: 50,
        gap: 12.5,
        fill: 'none',
        next: 'wait',
      },
      { name: 'wait', repeatFor: 900, next: null, cycleDuration: 200, duration: 900 },
    ],
  });
});

test("an id is the name's signed CRC-32", () => {
  const project = sheetProject();
  project.animations[0].name = 'Idle';
  project.animations[1].name = 'walk';
  expect(inspect(project).animations.map(({ id }) => id)).toEqual([2081823275, -1919845803]);
});

test('boxes and points are baked from the pivot, flipped and then moved with their pose', () => {
  expect(inspect(fullProject()).animations[0].frames).toEqual([
    {
      sprite: 0,
      duration: 83.333,
      offsetX: 1,
      offsetY: -2.5,
      flipX: true,
      flipY: true,
      boxes: [{ name: 'hit', x: 2, y: -0.5, width: 2, height: 4, values: { damage: 7 } }],
      points: [{ name: 'hand', x: -1, y: 2.5, angle: -150 }],
      order: ['hair', null],
      layers: ['long', 'torch', 'hat'].map((part) => expect.objectContaining({ slot: 'hair', part })),
      markers: [
        { name: 'step' },
        { name: 'sound', payload: 'swish', effect: { animation: 'wait', point: 'hand' } },
        { name: 'armed', payload: false },
      ],
      windows: ['cancel'],
      motion: [-3, 0.5],
    },
  ]);
});

test('a mirrored facing flips the poses of a drawn one', () => {
  const { animations, sprites } = inspect(fullProject());
  expect(animations[0].facings.map(({ name, flipX, poses }) => [name, flipX, sprites[poses[0].sprite].pivotX])).toEqual(
    [
      ['right', false, 4],
      ['left', true, 4],
      ['up', false, 0.5],
    ],
  );
});

test('easing is baked into the durations', () => {
  const project = sheetProject();
  project.animations[1].frames[1].duration = 700;
  project.animations[1].easing = [1 / 3, 0, 2 / 3, 0];
  expect(inspect(project).animations[1].frames.map(({ duration }) => duration)).toEqual([400, 400]);
});

test('-0 bakes as 0, which is what the saved file would give', () => {
  const withOffset = (zero: number) => {
    const project = sheetProject();
    project.animations[0].frames[0].poses[0].offset = [zero, 0];
    project.animations[0].frames[1].poses[0].offset = [3, 0];
    return blobOf(project);
  };
  expect(withOffset(-0)).toEqual(withOffset(0));
});

test('any timing that a project may hold gives a blob that the runtime loads', () => {
  const pause = fc.constantFrom(0, 0.0001, 16.667, 31_536_000_000);
  const options = fc.record({
    order: fc.constantFrom(...ORDERS),
    style: fc.constantFrom(...STYLES),
    fill: fc.constantFrom(...FILLS),
    easing: fc.constantFrom(...EASING_NAMES),
    delay: pause,
    gap: pause,
  });
  const ends = fc.constantFrom({}, { repeat: 1 }, { repeat: 2 ** 33 }, { repeatFor: 0.001 }, { repeatFor: 31.536e9 });
  const durations = fc.array(fc.constantFrom(0.001, 83.333, 2_400_000), { minLength: 1, maxLength: 3 });
  const property = fc.property(options, ends, durations, (chosen, end, lengths) => {
    const project = sheetProject();
    const frames = lengths.map((duration, at) => ({ ...project.animations[0].frames[at], duration }));
    Object.assign(project.animations[0], chosen, end, { frames });
    fc.pre(integrityProblem(project) === undefined);
    expect(inspect(project).animations[0].frames).toHaveLength(lengths.length);
  });
  fc.assert(property, { seed: 8, numRuns: 300 });
});
