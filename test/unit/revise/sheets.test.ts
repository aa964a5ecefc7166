import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { withCountedIds } from '../../../examples/knight/draw/counted-ids.ts';
import type { Image } from '../../../shared/image/image.ts';
import { sliceSheet } from '../../../shared/import/sheet.ts';
import { pivotOf } from '../../../shared/project/queries.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { compareArt } from '../../../shared/revise/compare.ts';
import { doubtfulMatches, summarizeRevision } from '../../../shared/revise/summary.ts';
import { applySlicing } from '../../../shared/slice/sprites/apply-slicing.ts';
import { draw, RED } from '../../support/images.ts';
import { bySize, sheetProject } from '../../support/projects.ts';
import { accept, compare, compose, figure, figures, recolored, sheetOf, successors, touchedUp } from './support.ts';

const [A, B, C, D, N] = figures(5);
const row = (...drawings: (Image | undefined)[]) => sheetOf(drawings, drawings.length);

/** The second frame has a duration, a marker, a box and a point of its own. */
function worked(project: Project): Project {
  const frame = project.animations[0].frames[1];
  frame.duration = 250;
  frame.markers.push({ name: 'step' });
  frame.poses[0].boxes.push({ name: 'hit', x: 10, y: 12, width: 4, height: 4, values: [] });
  frame.poses[0].points.push({ name: 'hand', x: 7, y: 8, angle: 0 });
  return project;
}
const projectOf = (image: Image) => worked(sheetProject(image, bySize(32, 32)));
const spriteOf = ({ sources }: Project, id: string) => sources[0].sprites.find((sprite) => sprite.id === id);
const secondPose = ({ animations }: Project) => animations[0].frames[1].poses[0];

test('unchanged art leaves the very same document', () => {
  const project = projectOf(row(A, B, A, D));
  const revision = compare(project, row(A, B, A, D));
  expect(revision.needsReview).toBe(false);
  expect(summarizeRevision(revision)).toBe('no sprite changed');
  expect(accept(project, revision)).toBe(project);
});

describe('a repaint in place needs no review, and moves nothing', () => {
  test.each([
    ['a touch-up', row(A, touchedUp(B), C, D, undefined), '1 changed'],
    ['a touch-up past the edge of the ink', row(A, touchedUp(B, 22, 5), C, D, undefined), '1 changed'],
    ['a recolour', recolored(row(A, B, C, D, undefined)), '4 changed'],
    ['a drawing shifted in its cell', row(A, compose(22, 25, [B, 2, 1]), C, D, undefined), '1 changed'],
    ['one frame pasted over another', row(A, A, C, D, undefined), '1 changed'],
    ['a frame redrawn', row(A, N, C, D, undefined), '1 changed'],
    ['a drawing in an empty cell', row(A, B, C, D, N), '1 new'],
    ['a copy in an empty cell', row(A, B, C, D, B), '1 new'],
  ])('%s', (_, image, summary) => {
    const project = projectOf(row(A, B, C, D, undefined));
    const revision = compare(project, image);
    expect([revision.needsReview, summarizeRevision(revision)]).toEqual([false, summary]);
    const revised = accept(project, revision);
    expect(revised.animations).toBe(project.animations);
    expect(revised.sources[0].sprites.filter(({ pivot }) => pivot)).toEqual([]);
  });
});

test.each([
  ['two swapped', row(B, A, C, D, undefined), [1, 0, 2, 3], '2 moved'],
  ['two swapped and touched up', row(touchedUp(B), touchedUp(A, 21, 3), C, D, undefined), [1, 0, 2, 3], '2 changed'],
  ['two swapped, and all recoloured', recolored(row(B, A, C, D, undefined)), [1, 0, 2, 3], '4 changed'],
  ['one inserted', row(A, N, B, C, D), [0, 2, 3, 4], '3 moved, 1 new'],
  ['one erased', row(A, undefined, C, D, undefined), [0, undefined, 1, 2], '1 missing'],
  ['a new margin', sheetOf([A, B, C, D, undefined], 5, 32, [8, 6]), [0, 1, 2, 3], '4 moved'],
  ['fewer columns', sheetOf([A, B, C, D], 2), [0, 1, 2, 3], '2 moved'],
])('%s needs a review', (_, image, cutouts, summary) => {
  const revision = compare(projectOf(row(A, B, C, D, undefined)), image);
  expect([revision.needsReview, successors(revision), summarizeRevision(revision)]).toEqual([true, cutouts, summary]);
  expect(revision.matches.filter(({ certain, status }) => !certain && status !== 'missing')).toEqual([]);
});

test('erasing a sprite that no frame shows needs no review', () => {
  const project = projectOf(row(A, B, C, D));
  project.animations[0].frames.pop();
  const revision = compare(project, row(A, B, C, undefined));
  expect(revision.needsReview).toBe(false);
  expect(accept(project, revision).sources[0].sprites).toHaveLength(3);
});

test('walkthrough C, step 5: cells of 48 px become 64 px, with a new column in the middle', () => {
  const drawings = figures(24);
  const project = worked(sheetProject(sheetOf(drawings, 6, 48, [14, 20]), bySize(48, 48)));
  project.sources[0].sprites[1].pivot = [20.5, 44];
  drawings[4] = touchedUp(drawings[4], 21, 10);
  const widened = drawings.flatMap((drawing, n) => (n % 6 === 3 ? [figure(100 + n), drawing] : drawing));
  const revision = compare(project, sheetOf(widened, 7, 64, [22, 28]));
  expect(revision).toMatchObject({ needsReview: true, size: [448, 256], added: [3, 10, 17, 24] });
  expect(summarizeRevision(revision)).toBe('23 moved, 1 changed, 4 new');
  expect(doubtfulMatches(revision, ['s1', 's2', 's5'])).toEqual([]);

  const revised = accept(project, revision);
  expect(spriteOf(revised, 's2')).toMatchObject({ x: 64, y: 0, width: 64, pivot: [28.5, 52] });
  expect(spriteOf(revised, 's5')).toMatchObject({ x: 320, y: 0, pivot: [32, 56] });
  expect(spriteOf(revised, 's25')).toMatchObject({ x: 192, y: 0, pivot: [32, 56] });
  expect(revised.animations[0].frames[1]).toMatchObject({
    duration: 250,
    markers: [{ name: 'step' }],
    poses: [{ sprite: 's2', boxes: [{ x: 18, y: 20 }], points: [{ x: 15, y: 16 }] }],
  });
  expect(accept(revised, compare(revised, sheetOf(widened, 7, 64, [22, 28])))).toBe(revised);
});

test('a missing sprite leaves an empty frame, with its data where it was from the pivot', () => {
  const project = projectOf(row(A, B, C));
  const revision = compare(project, row(A, undefined, C));
  expect(doubtfulMatches(revision, ['s1', 's2']).map(({ spriteId }) => spriteId)).toEqual(['s2']);
  const revised = accept(project, revision);
  expect(revised.animations[0].frames[1]).toMatchObject({ duration: 250, markers: [{ name: 'step' }] });
  expect(secondPose(revised)).not.toHaveProperty('sprite');
  expect(secondPose(revised)).toMatchObject({ boxes: [{ x: -6, y: -20 }], points: [{ x: -9, y: -24 }] });
});

test('a sheet wiped clean has every sprite missing', () => {
  expect(summarizeRevision(compare(projectOf(row(A, B)), draw(64, 32)))).toBe('2 missing');
});

test('identical drawings follow their neighbours', () => {
  expect(successors(compare(projectOf(row(A, N, B, C, N, D)), row(C, N, D, A, N, B)))).toEqual([3, 4, 5, 0, 1, 2]);
});

test('a drawing redrawn between the same neighbours is matched, in doubt', () => {
  const { matches } = compare(projectOf(row(A, B, C)), row(D, A, draw(9, 9, [0, 0, 9, 9, RED]), C));
  expect(matches[1]).toMatchObject({ status: 'changed', cutout: 2, certain: false });
});

test('of two equally likely drawings, one is matched in doubt and the other offered', () => {
  const { matches } = compare(projectOf(row(A, B)), row(touchedUp(B, 9, 2), touchedUp(B, 9, 20), A));
  expect(matches[1].certain).toBe(false);
  expect([matches[1].cutout, matches[1].alternatives[0]].sort()).toEqual([0, 1]);
});

describe("the artist's choices", () => {
  const project = projectOf(row(A, B, C));
  const revision = compare(project, row(C, B, A, N));

  test('give a sprite another cutout, or none', () => {
    const revised = accept(project, revision, [
      { spriteId: 's2', cutout: 3 },
      { spriteId: 's3', cutout: null },
    ]);
    expect(revised.sources[0].sprites.map(({ id }) => id)).toEqual(['s3', 's4', 's1', 's2']);
    expect(revised.animations[0].frames.map(({ poses }) => poses[0].sprite)).toEqual(['s1', 's2', undefined]);
  });

  test('may give two sprites one cutout', () => {
    const revised = accept(project, revision, [{ spriteId: 's2', cutout: 2 }]);
    expect([spriteOf(revised, 's2'), spriteOf(revised, 's1')]).toMatchObject([{ x: 64 }, { x: 64, retired: true }]);
  });

  test('are refused when they name nothing, as is a stale revision', () => {
    expect(() => accept(project, revision, [{ spriteId: 's2', cutout: 9 }])).toThrow('no sprite number 10');
    expect(() => accept(projectOf(row(A, B)), revision)).toThrow('Review the art again');
  });

  test('of a slicing is used as it is', () => {
    const art = { images: [row(A, B, C)], notices: [] };
    const { slicing, needsReview } = compareArt(project.sources[0], art, { slicing: { by: 'islands', merge: 1 } });
    expect([slicing, needsReview]).toEqual([{ by: 'islands', merge: 1 }, true]);
  });
});

describe('islands and boxes', () => {
  const scattered = (b: Image, x: number, y: number) => compose(120, 60, [A, 2, 3], [b, x, y], [C, 90, 5]);
  const islands = () => worked(sheetProject(scattered(B, 40, 4), { by: 'islands', merge: 0 }));
  const grown = compose(23, 24, [B, 3, 0], [draw(12, 1, [0, 0, 12, 1, RED]), 0, 6]);

  test('an island that grew keeps its pivot and boxes on the drawing, with no review', () => {
    const revision = compare(islands(), scattered(grown, 37, 4));
    expect(revision.needsReview).toBe(false);
    const revised = accept(islands(), revision);
    expect(spriteOf(revised, 's2')).toMatchObject({ x: 37, width: 23, pivot: [13, 24] });
    expect(secondPose(revised).boxes[0]).toMatchObject({ x: 13, y: 12 });
  });

  test('one that grew and moved does too, after a review', () => {
    const revision = compare(islands(), scattered(grown, 50, 33));
    expect(revision.needsReview).toBe(true);
    expect(spriteOf(accept(islands(), revision), 's2')).toMatchObject({ x: 50, y: 33, pivot: [13, 24] });
  });

  test('a drawing that left its hand-drawn box gets a new one', () => {
    const project = islands();
    project.sources[0].slicing = { by: 'hand' };
    expect(accept(project, compare(project, scattered(B, 40, 4)))).toBe(project);
    const revision = compare(project, scattered(B, 50, 20));
    expect(revision).toMatchObject({ needsReview: true, slicing: { by: 'hand' }, added: [] });
    const moved = spriteOf(accept(project, revision), 's2');
    expect([moved?.x, moved?.y, pivotOf(moved)]).toEqual([50, 20, [10, 24]]);
  });
});

test('retired sprites stay, and go along with the cell that holds them', () => {
  const project = produce(projectOf(row(A, B, C, D)), (draft) => {
    applySlicing(draft, 'src1', sliceSheet(row(A, B, C, D), bySize(64, 32)));
    withCountedIds(draft);
  });
  expect(accept(project, compare(project, row(A, B, C, D)))).toBe(project);
  expect(compare(project, row(A, touchedUp(B), C, D)).needsReview).toBe(false);
  const revised = accept(project, compare(project, row(C, D, A, B)));
  expect(spriteOf(revised, 's2')).toMatchObject({ x: 96, width: 32, retired: true });
});

test('two copies of a drawing, touched up differently, need no review', () => {
  const daubed = compose(20, 24, [A, 0, 0], [draw(6, 6, [0, 0, 6, 6, RED]), 2, 2]);
  for (const image of [row(daubed, B, touchedUp(A)), row(touchedUp(A), B, daubed)]) {
    expect(compare(projectOf(row(A, B, A)), image).needsReview).toBe(false);
  }
});
