/** A drawing that is inserted into a sheet joins the animations that show its whole line. */
import { expect, test } from 'vitest';
import { bakeFromArt } from '../../../shared/bake/bake-from-art.ts';
import { addAnimation } from '../../../shared/project/edits/animations.ts';
import { getById } from '../../../shared/project/queries.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { applyRevision } from '../../../shared/revise/apply.ts';
import { insertNewDrawings } from '../../../shared/revise/follow/new-drawings.ts';
import { bySize, sheetProject } from '../../support/projects.ts';
import { compare, figure, sheetOf } from './support.ts';

/** Each letter is a drawing, a dot is an empty cell, and a space starts a row. */
function sheet(layout: string) {
  const rows = layout.split(' ');
  const drawings = [...rows.join('')].map((letter) => (letter === '.' ? undefined : figure(letter.charCodeAt(0))));
  return sheetOf(drawings, rows[0].length);
}

function lettersShown({ sources, animations }: Project, layout: string) {
  const letterOf = ({ x, y }) => layout.split(' ')[y / 32][x / 32];
  return animations.map(({ frames }) =>
    frames.map(({ poses }) => letterOf(getById(sources[0].sprites, poses[0].sprite))).join(''),
  );
}

test.each([
  ['ABCD.', 'ABNCD', ['ABNCD']],
  ['ABCD', 'NABCDM', ['NABCDM']],
  ['ABC. DEFG', 'ANBC DEFG', ['ANBC', 'DEFG']],
  ['ABCD', 'ABCD NMOP', ['ABCD']],
])('accepting the matches from %s to %s gives %j', async (before, after, expected) => {
  const load = async () => ({ images: [sheet(after)], notices: [], files: [] });
  const { project } = await bakeFromArt(sheetProject(sheet(before), bySize(32, 32)), load, { acceptCertain: true });
  expect(lettersShown(project, after)).toEqual(expected);
});

test('an animation that shows part of the row, or repeats a drawing, gains it only if that is wanted', () => {
  const project = sheetProject(sheet('ABCD'), bySize(32, 32));
  for (const sprites of ['s2 s3', 's1 s2 s3 s4 s1', 's1 s4'])
    addAnimation(project, 'set1', { name: sprites, sprites: sprites.split(' ') });
  const revision = compare(project, sheet('ABNCD'));
  applyRevision(project, 'src1', revision);
  const everywhere = structuredClone(project);
  insertNewDrawings(project, 'src1', revision);
  insertNewDrawings(everywhere, 'src1', revision, () => true);
  expect(lettersShown(project, 'ABNCD')).toEqual(['ABNCD', 'BC', 'ABCDA', 'AD']);
  expect(lettersShown(everywhere, 'ABNCD')).toEqual(['ABNCD', 'BNC', 'ABNCDA', 'AD']);
});

test('a frame keeps its order of layers, and one inserted after it takes that order', () => {
  const project = sheetProject(sheet('ABC'), bySize(32, 32));
  project.animations[0].frames[1].poses[0].layerOrder = ['sword', null];
  const revision = compare(project, sheet('ABNC'));
  applyRevision(project, 'src1', revision);
  insertNewDrawings(project, 'src1', revision);
  expect(project.animations[0].frames.map(({ poses }) => poses[0].layerOrder?.[0])).toEqual([
    undefined,
    'sword',
    'sword',
    undefined,
  ]);
});
