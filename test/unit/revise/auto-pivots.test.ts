/** What becomes of the pivots that an import chose, when the art or its slicing changes. */
import { expect, test } from 'vitest';
import { withCountedIds } from '../../../examples/knight/draw/counted-ids.ts';
import { linkTo } from '../../../shared/import/load-source.ts';
import { animateLines, sliceSheet } from '../../../shared/import/sheet.ts';
import { setPivots } from '../../../shared/project/edits/poses.ts';
import { addSet, createProject } from '../../../shared/project/edits/sets.ts';
import { addSource } from '../../../shared/project/edits/sources.ts';
import { pivotOf } from '../../../shared/project/queries.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { registerCharacter } from '../../../shared/slice/register/register.ts';
import { applySlicing } from '../../../shared/slice/sprites/apply-slicing.ts';
import { BLUE, draw, type Patch, RED } from '../../support/images.ts';
import { bySize } from '../../support/projects.ts';
import { file, imported, tag } from './animated-files.ts';
import { accept, compare } from './support.ts';

const pivots = ({ sources }: Project) => sources[0].sprites.map((sprite) => pivotOf(sprite).join());
const revise = (project: Project, art) => accept(project, compare(project, art));

/** A post with its foot at 10, 26 of a cell of 32, and an arm of some length. */
const post = (cell: number, arm: number): Patch[] => [
  [32 * cell + 6, 6, 8, 20, RED],
  [32 * cell + 14, 10, arm, 1, BLUE],
];
const posts = (...arms: number[]) => draw(128, 32, ...arms.flatMap((arm, cell) => post(cell, arm)));

function slice(project: Project, image, slicing): Project {
  const sliced = sliceSheet(image, slicing);
  const [found] = registerCharacter([{ name: 'post', images: [image], ...sliced }]);
  const id = project.sources[0]?.id ?? addSource(project, linkTo('/post.png'), sliced.size);
  applySlicing(project, id, { ...sliced, pivots: found });
  return withCountedIds(project);
}

test('a pivot that the file comes to state replaces one that the import chose, and not one that the artist set', () => {
  const art = file('ABC', [tag('walk', 0, 2)]);
  const project = imported(art, Array(3).fill([15, 27]));
  setPivots(project, ['s3'], () => [15, 26]);
  const repainted = revise(project, file('aBC', [tag('walk', 0, 2)]));
  expect(pivots(repainted)).toEqual(['15,27', '15,27', '15,26']);
  for (const frame of art.animated.frames) frame.pivot = [4, 5];
  const stated = revise(repainted, art);
  expect(pivots(stated)).toEqual(['4,5', '4,5', '15,26']);
  expect(stated.sources[0].sprites.filter(({ autoPivot }) => autoPivot)).toEqual([]);
});

test('a frame that is added takes the pivot of the others, and follows the file as they do', () => {
  const project = imported(file('AB', [tag('walk', 0, 1)]), Array(2).fill([15, 27]));
  const { sprites } = revise(project, file('ABC', [tag('walk', 0, 2)])).sources[0];
  expect(sprites[2]).toMatchObject({ pivot: [15, 27], autoPivot: true });
});

test('an island that is added is placed by its body, like the others', () => {
  const project = slice(createProject(), posts(2, 4), { by: 'islands', merge: 0 });
  expect(pivots(revise(project, { images: [posts(2, 4, 14)], notices: [] }))).toEqual(['4,20', '4,20', '4,20']);
});

test('a corrected grid corrects the pivots, unless the artist has placed something by them', () => {
  const corrected = (offset: [number, number]) => {
    const project = slice(createProject(), posts(1, 2, 3, 4), bySize(30, 32));
    animateLines(project, addSet(project, 'post'), project.sources[0].sprites, { by: 'row' });
    project.animations[0].frames[1].poses[0].offset = offset;
    return pivots(slice(project, posts(1, 2, 3, 4), bySize(32, 32)));
  };
  expect(corrected([0, 0])).toEqual(Array(4).fill('10,26'));
  expect(corrected([-2, 0])).toEqual(['15,26', '13,26', '11,26', '9,26']);
});

test('slicing again gives a new cell the pivot of its neighbours, even if that is the default', () => {
  const project = slice(createProject(), posts(1, 2), bySize(32, 32));
  animateLines(project, addSet(project, 'post'), project.sources[0].sprites, { by: 'row' });
  setPivots(
    project,
    project.sources[0].sprites.map(({ id }) => id),
    () => [16, 32],
  );
  expect(pivots(slice(project, posts(1, 2, 3), bySize(32, 32)))).toEqual(Array(3).fill('16,32'));
});

test('where the pivots differ, a new cell takes that of the one before it', () => {
  const project = slice(createProject(), posts(1, 2), bySize(32, 32));
  setPivots(project, [project.sources[0].sprites[1].id], () => [3, 4]);
  expect(pivots(slice(project, posts(1, 2, 3), bySize(32, 32)))).toEqual(['10,26', '3,4', '3,4']);
});
