/** Art that was scaled as a whole. */

import { expect, test } from 'vitest';
import { bakeFromArt } from '../../../shared/bake/bake-from-art.ts';
import type { Image } from '../../../shared/image/image.ts';
import { resample, scaledRect } from '../../../shared/image/resample.ts';
import { mergeProjects } from '../../../shared/merge/merge.ts';
import { pivotOf } from '../../../shared/project/queries.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { compareArt } from '../../../shared/revise/compare.ts';
import { summarizeRevision } from '../../../shared/revise/summary.ts';
import { outlined } from '../../revisions/changes.ts';
import { byCount, bySize, sheetProject } from '../../support/projects.ts';
import { file, imported, tag } from './animated-files.ts';
import { accept, compare, figures, sheetOf, successors } from './support.ts';

function scaled(image: Image, scale: number): Image {
  const whole = { x: 0, y: 0, ...image };
  return resample(image, whole, scale, scaledRect(whole, scale));
}

const DRAWINGS = figures(6);
const SHEET = sheetOf(DRAWINGS, 3);

function worked(project: Project): Project {
  for (const sprite of project.sources[0].sprites) sprite.pivot = [10, 22];
  const [pose] = project.animations[0].frames[1].poses;
  pose.offset = [2, -4];
  pose.boxes.push({ name: 'hit', x: 10, y: 12, width: 4, height: 6, values: [] });
  pose.points.push({ name: 'hand', x: 6, y: 8, angle: 30 });
  return project;
}

function expectScaled({ sources, animations }: Project, by: number) {
  expect(new Set(sources[0].sprites.map((sprite) => String(pivotOf(sprite))))).toEqual(
    new Set([`${10 * by},${22 * by}`]),
  );
  expect(animations[0].frames[1].poses[0]).toMatchObject({
    sprite: 's2',
    offset: [2 * by, -4 * by],
    boxes: [{ x: 10 * by, y: 12 * by, width: 4 * by, height: 6 * by }],
    points: [{ x: 6 * by, y: 8 * by, angle: 30 }],
  });
}

test.each([
  [2, bySize(32, 32)],
  [3, byCount(3, 2)],
  [1.5, bySize(32, 32)],
  [0.5, bySize(32, 32)],
  [2, { by: 'islands', merge: 1 }],
])('at %d times the size, with the slicing %j, pivots, offsets, boxes and points scale too', (scale, slicing) => {
  const project = worked(sheetProject(SHEET, slicing));
  const revision = compare(project, scaled(SHEET, scale));
  expect([revision.needsReview, summarizeRevision(revision)]).toEqual([true, `scaled to ${100 * scale}%, 6 changed`]);
  expect(revision.matches.every(({ certain }) => certain)).toBe(true);
  const revised = accept(project, revision);
  expectScaled(revised, scale);
  expect(accept(revised, compare(revised, scaled(SHEET, scale)))).toBe(revised);
});

test('so they do if the artist slices it, or it was rearranged too', () => {
  const project = worked(sheetProject(SHEET, bySize(32, 32)));
  const art = { images: [scaled(SHEET, 2)], notices: [] };
  expectScaled(accept(project, compareArt(project.sources[0], art, { slicing: byCount(3, 2) })), 2);
  const revision = compare(project, scaled(sheetOf(DRAWINGS.toReversed(), 2), 2));
  expect(successors(revision)).toEqual([5, 4, 3, 2, 1, 0]);
  expectScaled(accept(project, revision), 2);
});

test("an animated file's own boxes are scaled once, and go on following it", () => {
  const fileAt = (scale: number, width: number) => {
    const art = file('ABC', [tag('walk', 0, 2)]);
    art.animated.frames[0].boxes = [{ name: 'body', x: scale, y: scale, width, height: 4 * scale }];
    return { ...art, images: art.images.map((image) => scaled(image, scale)) };
  };
  const project = worked(imported(fileAt(1, 5)));
  const revised = accept(project, compare(project, fileAt(2, 11)));
  expectScaled(revised, 2);
  expect(revised.animations[0].frames[0].poses[0].boxes).toMatchObject([{ x: 2, y: 2, width: 11, height: 8 }]);
});

test.each([
  ['twice as large', sheetOf(DRAWINGS, 3, 64)],
  ['with room for an outline', outlined(sheetOf(DRAWINGS, 3, 34, [7, 5]))],
])('cells %s around the same drawings are no scaling', (_, sheet) => {
  const revision = compare(sheetProject(SHEET, bySize(32, 32)), sheet);
  expect([revision.scale, successors(revision)]).toEqual([undefined, [0, 1, 2, 3, 4, 5]]);
});

test('a bake asks for a review, and says that the sheet was scaled', async () => {
  const load = async () => ({ images: [scaled(SHEET, 2)], notices: [] });
  await expect(bakeFromArt(sheetProject(SHEET, bySize(32, 32)), load)).rejects.toThrow(
    'has been scaled to 200% (6 changed); review it',
  );
});

function sparring(project = sheetProject(SHEET, bySize(32, 32))): Project {
  Object.assign(project.sets[0].playtest, { speed: 40, jumpHeight: 30, gravity: 600_000 });
  project.sets[0].opponent = { animation: 'a2', position: [50, -3], hidden: false };
  return project;
}
const doubled = (project: Project) => accept(project, compare(project, scaled(SHEET, 2)));
const DOUBLED_SET = { playtest: { speed: 80, jumpHeight: 60, gravity: 1_000_000 }, opponent: { position: [100, -6] } };

test('the opponent’s place and Play-test’s lengths scale, within their limits', () => {
  expect(doubled(sparring()).sets[0]).toMatchObject(DOUBLED_SET);
});

test('they stay if the set starts on another sheet', () => {
  const project = sparring();
  const [source] = project.sources;
  project.sources.push({ ...source, id: 'src2', path: '/idle.png', sprites: [{ ...source.sprites[0], id: 's7' }] });
  project.animations[1].frames[0].poses[0].sprite = 's7';
  project.sets[0].initial = 'e2';
  expect(doubled(project).sets[0]).toEqual(project.sets[0]);
});

test.each(['ours', 'theirs'])('a merge scales the other branch’s lengths, if %s scaled the art', (side) => {
  const base = sheetProject(SHEET, bySize(32, 32));
  base.animations[0].frames[0].poses[0].motion = [1, 0];
  const tuned = sparring(structuredClone(base));
  tuned.animations[0].frames[0].poses[0].motion = [3, 0];
  Object.assign(tuned.animations[0].frames[1].poses[0], { motion: [5, -1], offset: [0, 2] });
  const { ours, conflicts } = mergeProjects({ base, ours: tuned, theirs: tuned, [side]: doubled(base) });
  expect(conflicts).toEqual([]);
  expect(ours.sets[0]).toMatchObject(DOUBLED_SET);
  expect(ours.animations[0].frames.map(({ poses }) => poses[0])).toMatchObject([
    { motion: [6, 0] },
    { motion: [10, -2], offset: [0, 4] },
    { offset: [0, 0] },
  ]);
  expect(ours).toEqual(doubled(tuned));
});
