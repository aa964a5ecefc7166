import { expect, test } from 'vitest';
import { currentAnimation, edit, editor, select } from '../../../renderer/core/document/editor.ts';
import { pinFoot } from '../../../renderer/features/motion/from-pixels.ts';
import { setWays } from '../../../shared/project/edits/facings.ts';
import { distanceOf, stepsOf } from '../../../shared/project/motion.ts';
import { sheetProject } from '../../support/projects.ts';
import { startEditor } from './start-editor.ts';

test('pinning a foot turns a character that faces down to its side', async () => {
  const feet = [3, 0, -3].map((x) => ({ fromLast: { x, y: 0 }, toNext: { x, y: 0 } }));
  startEditor({ worker: { load: async () => undefined, findFeet: async () => feet } });
  edit('open', (project) => {
    Object.assign(project, sheetProject());
    setWays(project.animations[0], 4);
    return { setId: project.sets[0].id, animationId: project.animations[0].id };
  });
  select({ facing: 'down' });
  await pinFoot();
  const distances = ['right', 'down'].map((facing) => distanceOf(stepsOf(currentAnimation(), facing))[0]);
  expect([editor().selection.facing, ...distances]).toEqual(['right', 9, 0]);
});
