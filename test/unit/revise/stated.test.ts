/** Pivots, boxes and markers follow the file, unless the artist has changed them. */
import { describe, expect, test } from 'vitest';
import { bakeFromArt } from '../../../shared/bake/bake-from-art.ts';
import { followWhole } from '../../../shared/bake/jobs/follow-whole.ts';
import type { ArtFrame } from '../../../shared/import/formats/art.ts';
import { linkTo, loadSource } from '../../../shared/import/load-source.ts';
import { duplicateAnimation } from '../../../shared/project/edits/animations.ts';
import { insertSprites } from '../../../shared/project/edits/frames.ts';
import { pivotOf } from '../../../shared/project/queries.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { bakedPivots } from '../../support/baked.ts';
import { toPng } from '../../support/images.ts';
import { file, imported, tag } from './animated-files.ts';
import { accept, compare, compose, figure } from './support.ts';

const box = (name: string, width: number, x = 2) => ({ name, x, y: 3, width, height: 5 });

/** A file in which the frame with drawing B states these. */
function stating(stated: Partial<ArtFrame>, letters = 'ABC') {
  const art = file(letters, [tag('walk', 0, letters.length - 1)]);
  Object.assign(art.animated.frames[letters.indexOf('B')], stated);
  return art;
}

function shownWithB({ sources, animations }: Project, animation = 0) {
  const frame = animations[animation].frames.find(({ poses }) => poses[0].sprite === 's2');
  return {
    pivot: pivotOf(sources[0].sprites.find(({ id }) => id === 's2')),
    boxes: frame.poses[0].boxes.map(({ name, x, width }) => `${name} ${x} ${width}`),
    markers: frame.markers.map(({ name }) => name),
  };
}

const FIRST = { pivot: [10, 20], boxes: [box('hit', 4), box('hurt', 6)], markers: ['step', 'dust'] };
const SECOND = { pivot: [12, 21], boxes: [box('hit', 9), box('grab', 1)], markers: ['step', 'swish'] };
const FOLLOWED = { pivot: [12, 21], boxes: ['hit 2 9', 'grab 2 1'], markers: ['step', 'swish'] };
const revise = (project: Project, art) => accept(project, compare(project, art));

test('changes, additions and removals arrive with no review, also in a copy of the animation', () => {
  const project = imported(stating(FIRST));
  duplicateAnimation(project, 'a1');
  expect(compare(project, stating(SECOND)).needsReview).toBe(false);
  const revised = revise(project, stating(SECOND));
  expect([shownWithB(revised), shownWithB(revised, 1)]).toEqual([FOLLOWED, FOLLOWED]);
  expect(revise(revised, stating(SECOND))).toBe(revised);
});

test("a file's first slice arrives, and its last leaves the default pivot", () => {
  const given = revise(imported(stating({})), stating(SECOND));
  expect(shownWithB(given)).toEqual(FOLLOWED);
  expect(shownWithB(revise(given, stating({})))).toEqual({ pivot: [16, 32], boxes: [], markers: [] });
});

test('they follow their drawing to another frame, and onto a larger canvas', () => {
  expect(shownWithB(revise(imported(stating(FIRST)), stating(SECOND, 'NACB')))).toEqual(FOLLOWED);
  const art = stating({ ...SECOND, boxes: [box('hit', 9, 6)] });
  const revised = revise(imported(stating(FIRST)), {
    ...art,
    images: art.images.map((it) => compose(40, 32, [it, 4, 0])),
  });
  expect(shownWithB(revised)).toEqual({ ...FOLLOWED, boxes: ['hit 6 9'] });
});

test('of several boxes of one name, only the file’s own follows it or leaves with it', () => {
  const project = imported(stating(FIRST));
  const { boxes } = project.animations[0].frames[1].poses[0];
  boxes.unshift({ ...box('hit', 1, 7), values: [] });
  boxes.push({ ...box('hurt', 1, 8), values: [] });
  expect(shownWithB(revise(project, stating(SECOND))).boxes).toEqual(['hit 7 1', 'hit 2 9', 'hurt 8 1', 'grab 2 1']);
});

test('what the artist moved, deleted, added or gave a value stays', () => {
  const project = imported(stating(FIRST));
  const { poses, markers } = project.animations[0].frames[1];
  project.sources[0].sprites[1].pivot = [1, 1];
  poses[0].boxes[0].x = 7;
  poses[0].boxes[1].values.push({ name: 'damage', value: 2 });
  poses[0].boxes.push({ ...box('grab', 8), values: [] });
  markers.splice(0, 2, { name: 'dust', payload: 3 });
  expect(shownWithB(revise(project, stating(SECOND)))).toEqual({
    pivot: [1, 1],
    boxes: ['hit 7 4', 'hurt 2 6', 'grab 2 8'],
    markers: ['dust', 'swish'],
  });
});

test.each([{ sound: 'n1' }, { effect: { animation: 'a2' } }, { payload: false }])(
  'a marker that was given %j outlives its event',
  (given) => {
    const project = imported(stating(FIRST));
    project.sounds.push({ id: 'n1', path: '/game/dust.wav' });
    duplicateAnimation(project, 'a1');
    Object.assign(project.animations[0].frames[1].markers[1], given);
    const { markers } = revise(project, stating(SECOND)).animations[0].frames[1];
    expect(markers).toEqual([{ name: 'step' }, { name: 'dust', ...given }, { name: 'swish' }]);
  },
);

test('a box keeps its values as it follows, and a frame that the artist made gains nothing', () => {
  const project = imported(stating(FIRST));
  project.animations[0].frames[1].poses[0].boxes[0].values.push({ name: 'damage', value: 2 });
  insertSprites(project.animations[0], ['s2']);
  const { frames } = revise(project, stating(SECOND)).animations[0];
  expect(frames[1].poses[0].boxes[0]).toEqual({ ...box('hit', 9), values: [{ name: 'damage', value: 2 }] });
  expect([frames[3].poses[0].boxes, frames[3].markers]).toEqual([[], []]);
});

test("with no record, as in format 1, whatever differs from the file is the artist's, and the rest follows from then on", () => {
  const project = imported(stating(FIRST));
  for (const sprite of project.sources[0].sprites) delete sprite.stated;
  const recorded = revise(project, stating({ ...SECOND, boxes: [box('hit', 9), box('hurt', 6)] }));
  expect(shownWithB(recorded)).toEqual(shownWithB(project));
  const revised = revise(recorded, stating({ ...SECOND, boxes: [box('hit', 11), box('hurt', 12)] }));
  expect(shownWithB(revised)).toMatchObject({ pivot: [10, 20], boxes: ['hit 2 4', 'hurt 2 12'] });
});

describe('a bake of a project with no record', () => {
  function bakeUnrecorded(before, after, options = {}) {
    const project = imported(stating(before));
    for (const sprite of project.sources[0].sprites) delete sprite.stated;
    return bakeFromArt(project, async () => ({ ...stating(after), files: [] }), options);
  }

  test('asks nothing if it has what the file states, whatever else it has', async () => {
    for (const after of [FIRST, { boxes: [box('hit', 4)] }]) {
      const { project, notices, accepted } = await bakeUnrecorded(FIRST, after);
      expect(shownWithB(project)).toEqual(shownWithB(imported(stating(FIRST))));
      expect([notices, accepted]).toEqual([[], []]);
    }
  });

  test('follows a pivot that only the file can have given', async () => {
    expect(bakedPivots(await bakeUnrecorded({ pivot: [16, 32] }, { pivot: [12, 21] }))).toContainEqual([12, 21]);
  });

  test.each([
    ['pivot', 'the pivot'],
    ['boxes', 'the box "hit" and the box "grab"'],
    ['markers', 'the marker "swish"'],
  ])('is refused if it differs in its %s', (field, subjects) =>
    expect(bakeUnrecorded(FIRST, { ...FIRST, [field]: SECOND[field] })).rejects.toThrow(
      `hero.aseprite differs from the project in ${subjects},`,
    ),
  );

  test.each([
    ['project', { pivot: [10, 20], boxes: ['hit 2 4', 'hurt 2 6'], markers: ['step', 'dust'] }],
    ['file', { pivot: [12, 21], boxes: ['hit 2 9', 'hurt 2 6', 'grab 2 1'], markers: ['step', 'dust', 'swish'] }],
  ])('can prefer the %s, and does not ask again', async (prefer, expected) => {
    const { project, accepted } = await bakeUnrecorded(FIRST, SECOND, { prefer });
    expect([shownWithB(project), accepted.length]).toEqual([expected, 1]);
    const load = async () => ({ ...stating(SECOND), files: [] });
    expect((await followWhole(project, [project.sources[0].id], load, {})).project).toBe(project);
  });
});

describe("a bake follows an atlas's pivot", () => {
  const frame = { x: 0, y: 0, w: 20, h: 24 };
  const slice = (x: number) => ({ name: 'body', keys: [{ frame: 0, bounds: frame, pivot: { x, y: 12 } }] });
  const json = (fields: object, meta = {}) =>
    JSON.stringify({ frames: { run_1: { frame, ...fields } }, meta: { image: 'page.png', ...meta } });

  test.each<[string, (x: number) => string]>([
    ['TexturePacker', (x) => json({ pivot: { x: x / 20, y: 0.5 } })],
    ['PixiJS', (x) => json({ anchor: { x: x / 20, y: 0.5 } })],
    ['Aseprite JSON', (x) => json({ duration: 100 }, { app: 'https://www.aseprite.org/', slices: [slice(x)] })],
    [
      'Sparrow',
      (x) =>
        `<TextureAtlas imagePath="page.png"><SubTexture name="run_1" x="0" y="0" width="20" height="24" pivotX="${x}" pivotY="12"/></TextureAtlas>`,
    ],
  ])('%s', async (_, describeWith) => {
    const loadWith = (x: number) => {
      const read = async (path) =>
        path === '/page.png' ? toPng(figure(1)) : new TextEncoder().encode(describeWith(x));
      return loadSource({ read, find: async () => '/page.png' }, linkTo('/atlas'));
    };
    const project = imported(await loadWith(5));
    project.sources[0].size = [20, 24];
    const baked = await bakeFromArt(project, () => loadWith(15));
    expect(bakedPivots(baked)[0]).toEqual([15, 12]);
  });
});
