import fc from 'fast-check';
import { produce } from 'immer';
import { expect, test } from 'vitest';
import { withCountedIds } from '../../../examples/knight/draw/counted-ids.ts';
import { sliceSheet } from '../../../shared/import/sheet.ts';
import { integrityProblem } from '../../../shared/project/file/integrity.ts';
import type { Project, Slicing } from '../../../shared/project/schema.ts';
import { applySlicing, describeCutout } from '../../../shared/slice/sprites/apply-slicing.ts';
import type { Cutout } from '../../../shared/slice/sprites/cutout.ts';
import { fiveSprites } from '../../support/images.ts';
import { bySize, sheetProject } from '../../support/projects.ts';

function reslice(project: Project, slicing: Slicing) {
  const retired = applySlicing(project, 'src1', sliceSheet(fiveSprites(), slicing));
  withCountedIds(project);
  return retired;
}

test('a sprite records where its ink is', () => {
  expect(sheetProject().sources[0].sprites[4]).toMatchObject({ id: 's5', x: 8, y: 8, ink: [2, 2, 4, 4] });
});

test('the same grid again changes nothing, whether or not the sprites are in use', () => {
  const project = sheetProject();
  expect(reslice(project, bySize(8, 8))).toBe(0);
  expect(project).toEqual(sheetProject());
  project.animations = [];
  reslice(project, bySize(8, 8));
  expect(project.sources).toEqual(sheetProject().sources);
});

test('a nudged grid keeps each frame, with its pivot, boxes and points on the drawing', () => {
  const project = sheetProject();
  const [pose] = project.animations[0].frames[1].poses;
  project.sources[0].sprites[1].pivot = [4, 6];
  pose.boxes.push({ name: 'hit', x: 2, y: 2, width: 4, height: 4, values: [] });
  pose.points.push({ name: 'hand', x: 5, y: 3, angle: 0 });
  expect(reslice(project, bySize(7, 7, { margin: [1, 1], spacing: [1, 1] }))).toBe(0);
  expect(project.sources[0].sprites[1]).toMatchObject({ id: 's2', x: 9, y: 1, width: 7, pivot: [3, 5] });
  expect(pose).toMatchObject({ sprite: 's2', boxes: [{ x: 1, y: 1 }], points: [{ x: 4, y: 2 }] });
});

test('a quite different grid keeps the sprites in use beside the new ones', () => {
  const project = sheetProject();
  project.animations.pop();
  expect(reslice(project, bySize(24, 16))).toBe(3);
  expect(project.sources[0].sprites.map(({ id, width }) => `${id} ${width}`)).toEqual([
    's4 24',
    's1 8',
    's2 8',
    's3 8',
  ]);
});

test('no run of grids breaks a frame or repeats an id', () => {
  const side = fc.integer({ min: 2, max: 14 });
  const grid = fc.tuple(side, side, fc.nat(2)).map(([width, height, m]) => bySize(width, height, { margin: [m, m] }));
  const property = fc.property(fc.array(grid, { maxLength: 5 }), (grids) => {
    const project = grids.reduce((last, next) => produce(last, (draft) => void reslice(draft, next)), sheetProject());
    expect(integrityProblem(project)).toBeUndefined();
    expect(project.animations).toEqual(sheetProject().animations);
  });
  fc.assert(property, { seed: 5, numRuns: 100 });
});

const retiredIds = ({ sources }: Project) => sources[0].sprites.filter(({ retired }) => retired).map(({ id }) => id);

test('sprites kept only for their frames are retired, and the new ones are not', () => {
  const project = sheetProject();
  project.animations.pop();
  reslice(project, bySize(24, 16));
  expect(retiredIds(project)).toEqual(['s1', 's2', 's3']);
});

test('going back to the old grid brings retired sprites back', () => {
  const project = sheetProject();
  reslice(project, bySize(24, 16));
  reslice(project, bySize(8, 8));
  expect(project.sources).toEqual(sheetProject().sources);
});

test('a retired sprite that no frame shows any more goes at the next slicing', () => {
  const project = sheetProject();
  reslice(project, bySize(24, 16));
  project.animations.shift();
  reslice(project, bySize(24, 16));
  expect(retiredIds(project)).toEqual(['s4', 's5']);
});

test('from a grid to islands and back, every sprite stays, with its default pivot on the drawing', () => {
  const project = sheetProject();
  expect(reslice(project, { by: 'islands', merge: 0 })).toBe(0);
  expect(project.sources[0].sprites[4]).toMatchObject({ id: 's5', x: 10, y: 10, width: 4, pivot: [2, 6] });
  reslice(project, bySize(8, 8));
  expect(project).toEqual(sheetProject());
});

test('a sprite that no frame shows keeps its id, and takes the new default pivot', () => {
  const project = sheetProject();
  project.animations.pop();
  reslice(project, { by: 'islands', merge: 0 });
  expect(project.sources[0].sprites[4].id).toBe('s5');
  expect(project.sources[0].sprites[4]).not.toHaveProperty('pivot');
});

const box = (x: number, y: number, width: number, height: number) =>
  describeCutout(fiveSprites(), { x, y, width, height });
const byHand = (project: Project, cutouts: Cutout[]) =>
  applySlicing(project, 'src1', { size: [24, 16], slicing: { by: 'hand' }, cutouts });

test('of boxes that overlap, the one with the same ink succeeds', () => {
  const project = sheetProject();
  byHand(project, [box(0, 0, 11, 8), box(1, 1, 6, 6)]);
  expect(project.sources[0].sprites.slice(0, 2).map(({ id }) => id)).toEqual([expect.stringMatching(/^\w{12}$/), 's1']);
});

test('a box that names its sprite wins, and takes its pivot along if it has left the drawing', () => {
  const project = sheetProject();
  byHand(project, [box(0, 0, 8, 8), { ...box(1, 1, 20, 3), succeeds: 's1' }, { ...box(8, 8, 8, 8), succeeds: 's2' }]);
  const [, resized, moved] = project.sources[0].sprites;
  expect(resized).toMatchObject({ id: 's1', pivot: [3, 7] });
  expect(moved).toEqual({ id: 's2', ...box(8, 8, 8, 8) });
});
