import { expect, test } from 'vitest';
import { linkTo } from '../../../../shared/import/load-source.ts';
import { addSource, removeSource } from '../../../../shared/project/edits/sources.ts';
import { integrityProblem } from '../../../../shared/project/file/integrity.ts';
import { fullProject, sheetProject } from '../../../support/projects.ts';

test('a file is linked only once', () => {
  const project = sheetProject();
  expect(addSource(project, linkTo('/game/hero.png'), [24, 16])).toBe('src1');
  expect(addSource(project, linkTo('/game/foe.png'), [8, 8])).toBe(project.sources[1].id);
});

test('a source that is on show cannot be removed', () => {
  expect(() => removeSource(sheetProject(), 'src1')).toThrow('hero.png is shown by "row 1", "row 2".');
});

test('removing a source clears the origins and skins that named it', () => {
  const project = fullProject();
  for (const pose of project.animations[0].frames[0].poses) delete pose.sprite;
  removeSource(project, 'src1');
  removeSource(project, 'src2');
  expect(project.sources).toEqual([]);
  expect(integrityProblem(project)).toBeUndefined();
});
