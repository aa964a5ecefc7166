import { expect, test } from 'vitest';
import { sliceSheet } from '../../../../shared/import/sheet.ts';
import { deleteAnimation } from '../../../../shared/project/edits/animations.ts';
import { addFacedAnimations, planFacings } from '../../../../shared/project/edits/facing-plan.ts';
import { renameLane } from '../../../../shared/project/edits/shapes.ts';
import { integrityProblem } from '../../../../shared/project/file/integrity.ts';
import { slotSchema } from '../../../../shared/project/schema.ts';
import { applySlicing } from '../../../../shared/slice/sprites/apply-slicing.ts';
import { fiveSprites } from '../../../support/images.ts';
import { bySize, sheetProject } from '../../../support/projects.ts';

function holding(...things) {
  const project = sheetProject();
  const parts = things.map((hung, at) => ({ id: `p${at}`, name: `part ${at}`, hung: { point: 'hand', ...hung } }));
  project.sets[0].slots = [slotSchema.parse({ id: 'o1', name: 'held', parts })];
  return { project, held: () => project.sets[0].slots[0].parts.map(({ hung }) => hung) };
}

test('a part that hung a combined animation hangs the result', () => {
  const { project, held } = holding({ animation: 'a2' });
  const sequences = ['a1', 'a2'].map((animationId) => ({ animationId, sprites: ['s1', 's2', 's3'] }));
  const roles = ['right', 'left'].map((facing) => ({ action: 'walk', facing }));
  addFacedAnimations(project, 'set1', planFacings(sequences, roles, false));
  expect(held()).toEqual([{ point: 'hand', animation: 'a1' }]);
});

test('a part follows its point to a new name, once no animation of the set has the old one', () => {
  const { project, held } = holding({ sprite: 's1' });
  for (const { frames } of project.animations) frames[0].poses[0].points.push({ name: 'hand', x: 0, y: 0, angle: 0 });
  const points = project.animations.map((animation) => {
    renameLane(project, animation, { kind: 'point', name: 'hand' }, 'fist');
    return held()[0].point;
  });
  expect(points).toEqual(['hand', 'fist']);
});

test('a hung sprite that slicing drops is retired, as one that a frame shows is', () => {
  const { project, held } = holding({ sprite: 's1' }, { sprite: 's5' });
  deleteAnimation(project, 'a2');
  const sliced = sliceSheet(fiveSprites(), bySize(8, 8));
  applySlicing(project, 'src1', { ...sliced, cutouts: sliced.cutouts.slice(0, 4) });
  expect(held()).toEqual(['s1', 's5'].map((sprite) => ({ point: 'hand', sprite })));
  expect(project.sources[0].sprites.find(({ id }) => id === 's5').retired).toBe(true);
});

test.each([
  [{}, 'must hang either a sprite or an animation'],
  [{ animation: 'a9' }, 'refers to the missing animation "a9"'],
  [{ sprite: 's9' }, 'refers to the missing sprite "s9"'],
])('hanging %j is refused', (hung, clause) => {
  expect(integrityProblem(holding(hung).project)).toMatch(new RegExp(`part "part 0".* ${clause}$`));
});
