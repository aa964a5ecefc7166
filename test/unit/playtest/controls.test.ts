import { expect, test } from 'vitest';
import { controlsOf } from '../../../renderer/features/playtest/rules/controls.ts';
import { setWays } from '../../../shared/project/edits/facings.ts';
import { entryName, getById } from '../../../shared/project/queries.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { projectOf } from './support.ts';

/** Standing, moving, and then each key. */
function describeControls(project: Project): string {
  const [set] = project.sets;
  const { standing, moving, keys } = controlsOf(project, set);
  const name = (id?: string) => (id ? entryName(project, getById(set.entries, id)) : '-');
  const bindings = keys.map(
    ({ key, entry, hold, release }) => `${key} ${name(entry)}${hold ? ` / ${name(release)}` : ''}`,
  );
  return [name(standing), name(moving), ...bindings].join(', ');
}

test.each([
  [['attack!', 'Run', 'hero_idle'], 'hero_idle, Run, 1 attack'],
  [['run', 'walkWithShield', 'walk', 'stand'], 'stand, walk, 1 run / -, 2 walkWithShield / -'],
  [['trunk', 'idle'], 'idle, -, 1 trunk / -'],
  [['row 1'], '-, row 1'],
  [['burst!'], '-, burst'],
  [['row 1', 'row 2', 'row 3'], 'row 1, row 2, 1 row 3 / -'],
  [['idle', 'hit>idle', 'aim intro>aim loop', 'aim loop', 'aim outro>idle'], 'idle, -, 1 hit, 2 aim intro / aim outro'],
  [['hit!', 'aim intro>aim loop', 'aim loop'], '-, -, 1 hit, 2 aim intro / -'],
  [['hit!', 'aim loop', 'aim outro!'], '-, -, 1 hit, 2 aim loop / aim outro'],
  [['idle', 'run intro>run loop', 'run loop', 'run outro!'], 'idle, run intro'],
])('%j is played as %s', (specs, expected) => {
  expect(describeControls(projectOf(...specs))).toBe(expected);
});

test('what is saved beats the guess, and the keys are guessed around it', () => {
  const project = projectOf('idle', 'walk', 'run');
  Object.assign(project.sets[0].playtest, { standing: null, moving: 'e3' });
  expect(describeControls(project)).toBe('-, run, 1 idle / -, 2 walk / -');
  project.sets[0].playtest.keys = [];
  expect(describeControls(project)).toBe('-, run');
});

test.each([
  [2, false],
  [4, true],
  [8, true],
] as const)('with %i facings, top-down is %s', (ways, expected) => {
  const project = projectOf('walk');
  setWays(project.animations[0], ways);
  expect(controlsOf(project, project.sets[0]).isTopDown).toBe(expected);
});
