import { expect, test } from 'vitest';
import { loadSource } from '../../../shared/import/load-source.ts';
import { animateLines } from '../../../shared/import/sheet.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { groupIntoLines } from '../../../shared/slice/cut/lines.ts';
import { draw, pixelAt, RED, toPng } from '../../support/images.ts';
import { fullProject, sheetProject } from '../../support/projects.ts';

const outline = ({ animations }: Project) =>
  animations.map(({ name, frames }) => `${name}: ${frames.map((frame) => frame.poses[0].sprite).join(' ')}`);

test('each row becomes an animation with no blank frame', () => {
  expect(outline(sheetProject())).toEqual(['row 1: s1 s2 s3', 'row 2: s4 s5']);
});

test('each column becomes an animation, named after its sheet', () => {
  const project = sheetProject();
  animateLines(project, 'set1', project.sources[0].sprites, { by: 'column', prefix: 'foe' });
  expect(outline(project).slice(2)).toEqual(['foe column 1: s1 s4', 'foe column 2: s2 s5', 'foe column 3: s3']);
});

test('rows need not be level or in order', () => {
  const at = (x: number, y: number) => ({ x, y, width: 8, height: 10 });
  expect(groupIntoLines([at(0, 14), at(20, 0), at(0, 3), at(10, 12)], 'row')).toEqual([
    [at(0, 3), at(20, 0)],
    [at(0, 14), at(10, 12)],
  ]);
});

test('a source is loaded with its colour key applied', async () => {
  const png = toPng(draw(2, 1, [0, 0, 1, 1, [254, 0, 255, 255]], [1, 0, 1, 1, RED]));
  const {
    images: [image],
  } = await loadSource({ read: async () => png }, fullProject().sources[0]);
  expect([pixelAt(image, 0, 0)[3], pixelAt(image, 1, 0)[3]]).toEqual([0, 255]);
});
