import { expect, test } from 'vitest';
import { splitNumber } from '../../../shared/base/numbered-names.ts';

test.each([
  ['walk_01.png', 'walk', 1],
  ['Smoke (10).PNG', 'Smoke', 10],
  ['run/3', 'run', 3],
  ['hero 0.aseprite', 'hero', 0],
  ['flight0004', 'flight', 4],
  ['7.png', '', 7],
  ['blast.0007', 'blast', 7],
  ['hero.walk2', 'hero.walk', 2],
  ['p1_walk-12@2x.png', 'p1_walk', 12],
  ['hero (arm) 3.ase', 'hero (arm)', 3],
  ['歩く_2.webp', '歩く', 2],
  ['idle.png', 'idle', undefined],
  ['logo@2x.png', 'logo@2x', undefined],
  ['hero (arm)', 'hero (arm)', undefined],
  ['', '', undefined],
])('%j has the stem %j and the number %s', (name, stem, number) => {
  expect(splitNumber(name)).toEqual({ stem, number });
});
