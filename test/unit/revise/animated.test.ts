import { describe, expect, test } from 'vitest';
import type { Art } from '../../../shared/import/formats/art.ts';
import { deleteAnimation, duplicateAnimation } from '../../../shared/project/edits/animations.ts';
import { addFacedAnimations, planFacings } from '../../../shared/project/edits/facing-plan.ts';
import { drawFacing, setWays, unmirrorFacing } from '../../../shared/project/edits/facings.ts';
import { deleteFrames, insertSprites, moveFrames } from '../../../shared/project/edits/frames.ts';
import { addSet } from '../../../shared/project/edits/sets.ts';
import { putWindow } from '../../../shared/project/edits/windows.ts';
import { posesFacing } from '../../../shared/project/facings.ts';
import type { Project } from '../../../shared/project/schema.ts';
import type { Facing } from '../../../shared/runtime/time/options.ts';
import { file, imported, tag } from './animated-files.ts';
import { accept, compare, compose, successors } from './support.ts';

const revise = (project: Project, art: Art) => accept(project, compare(project, art));
const shown = ({ animations }: Project) =>
  animations.map(({ name, frames }) => `${name}: ${frames.map(({ poses }) => poses[0].sprite ?? '-').join(' ')}`);

test('an unchanged file leaves the very same document, whatever the artist did', () => {
  const art = file('AB.BE', [tag('walk', 0, 2), tag('jump', 3, 4)]);
  const project = imported(art);
  moveFrames(project.animations[0], ['f3'], 0);
  deleteFrames(project.animations[0], ['f2']);
  deleteAnimation(project, 'a2');
  expect(compare(project, art).needsReview).toBe(false);
  expect(revise(project, art)).toBe(project);
  const unrecorded = structuredClone(project);
  delete unrecorded.sources[0].clips;
  expect(revise(unrecorded, art)).toBe(unrecorded);
});

test.each([
  ['AbCDE', false, [0, 1, 2, 3, 4]],
  ['AACDE', false, [0, 1, 2, 3, 4]],
  ['ANBCDE', true, [0, 2, 3, 4, 5]],
  ['ABCDEN', true, [0, 1, 2, 3, 4]],
  ['ACDE', true, [0, undefined, 1, 2, 3]],
  ['AcbDE', true, [0, 2, 1, 3, 4]],
])('ABCDE becomes %s', (letters, needsReview, cutouts) => {
  const revision = compare(imported(), file(letters, [tag('walk', 0, 2)]));
  expect([revision.needsReview, successors(revision)]).toEqual([needsReview, cutouts]);
});

test('held and blank frames keep their order when a frame comes in before them', () => {
  const project = imported(file('ABB..C', [tag('all', 0, 5)]));
  expect(successors(compare(project, file('NABB..C', [tag('all', 0, 6)])))).toEqual([1, 2, 3, 4, 5, 6]);
});

test('timing and options follow the file, unless the artist overrode them', () => {
  const project = imported();
  Object.assign(project.animations[0], { repeatFor: 900, order: 'reverse' });
  project.animations[0].frames[1].duration = 70;
  const clips = [tag('walk', 0, 2, { style: 'pingpong', repeat: 2 }), tag('jump', 3, 4, { repeat: 1 })];
  const [walk, jump] = revise(project, file('ABCDE', clips, [50, 60, 1000 / 3])).animations;
  expect(walk).toMatchObject({ order: 'reverse', style: 'pingpong', repeat: 'forever', origin: { repeat: 2 } });
  expect(walk.frames.map(({ duration, origin }) => [duration, origin?.duration])).toEqual([
    [50, 50],
    [70, 60],
    [333.333, 333.333],
  ]);
  expect(jump.repeat).toBe(1);
});

test('an inserted frame joins its tag, after a hold, and a frame that the artist deleted stays away', () => {
  const project = imported();
  deleteFrames(project.animations[0], ['f3']);
  insertSprites(project.animations[0], ['s1'], 1);
  const revised = revise(project, file('ANBCDE', [tag('walk', 0, 3), tag('jump', 4, 5)]));
  expect(shown(revised)).toEqual(['walk: s1 s1 s6 s2', 'jump: s4 s5']);
  expect(revised.animations[0].frames.map(({ origin }) => origin?.index)).toEqual([0, undefined, 1, 2]);
  expect(revised.animations[1].origin?.frames).toEqual([4, 5]);
});

test("a deleted frame leaves its tag's animation, and is an empty frame in the artist's copy", () => {
  const project = imported();
  duplicateAnimation(project, 'a1');
  expect(shown(revise(project, file('ACDE', [tag('walk', 0, 1), tag('jump', 2, 3)])))).toEqual([
    'walk: s1 s3',
    'walk 2: s1 - s3',
    'jump: s4 s5',
  ]);
});

test("frames follow the file's order, unless the artist gave them another", () => {
  const project = imported();
  moveFrames(project.animations[0], ['f2'], 0);
  const revised = revise(project, file('CBAED', [tag('walk', 0, 2), tag('jump', 3, 4)]));
  expect(shown(revised)).toEqual(['walk: s2 s1 s3', 'jump: s5 s4']);
});

test('a tag with other bounds gains and loses frames', () => {
  const revised = revise(imported(), file('ABCDE', [tag('walk', 0, 1), tag('jump', 2, 4)]));
  expect(shown(revised)).toEqual(['walk: s1 s2', 'jump: s3 s4 s5']);
});

test('a renamed tag is followed, and its animation keeps the name that games know', () => {
  const revised = revise(imported(), file('ABNCDE', [tag('stroll', 0, 3), tag('jump', 4, 5)]));
  expect(shown(revised)).toEqual(['walk: s1 s2 s6 s3', 'jump: s4 s5']);
  expect(revised.animations[0].origin?.clip).toBe('stroll');
});

test('a new tag becomes an animation, and one whose animation was deleted does not, even renamed', () => {
  const project = imported();
  deleteAnimation(project, 'a2');
  const revised = revise(project, file('ABCDEN', [tag('walk', 0, 2), tag('leap', 3, 5), tag('stand', 0, 0)]));
  expect(shown(revised)).toEqual(['walk: s1 s2 s3', 'stand: s1']);
  expect(revised.sets[0].entries).toHaveLength(2);
});

test("an animation whose tag is gone becomes the artist's own", () => {
  const { animations } = revise(imported(), file('ABCDE', [tag(undefined, 0, 4)]));
  expect(animations.map(({ frames }) => frames.length)).toEqual([3, 2]);
  expect(animations[1]).not.toHaveProperty('origin');
});

test('a larger canvas keeps the pivot on the drawing', () => {
  const art = file('ABCDE', [tag('walk', 0, 2), tag('jump', 3, 4)]);
  const revision = compare(imported(), { ...art, images: art.images.map((image) => compose(48, 48, [image, 4, 8])) });
  expect(revision.needsReview).toBe(true);
  expect(accept(imported(), revision).sources[0].sprites[0]).toMatchObject({ width: 48, pivot: [20, 40] });
});

test('a frame keeps its order of layers, and one that its tag gains after it takes that order', () => {
  const project = imported();
  project.animations[0].frames[1].poses[0].layerOrder = ['sword', null];
  const [{ frames }] = revise(project, file('ABNCDE', [tag('walk', 0, 3), tag('jump', 4, 5)])).animations;
  expect(frames.map(({ poses }) => poses[0].layerOrder?.[0])).toEqual([undefined, 'sword', 'sword', undefined]);
});

describe('with facings', () => {
  const LONGER = file('ABNCDE', [tag('walk', 0, 3), tag('jump', 4, 5)]);
  const seen = ({ animations }: Project, facing: Facing) =>
    posesFacing(animations[0], facing)
      .map(({ sprite = '-', flipX }) => (flipX ? `<${sprite}` : sprite))
      .join(' ');

  function combined() {
    const project = imported();
    const sequences = project.animations.map(({ id, frames }) => ({
      animationId: id,
      sprites: frames.map(({ poses }) => poses[0].sprite),
    }));
    const roles = (['down', 'up'] as const).map((facing) => ({ action: 'walk', facing }));
    addFacedAnimations(project, 'set1', planFacings(sequences, roles, false));
    return project;
  }

  test('a frame added to the tag looks the way of each facing, and one with other drawings holds its last', () => {
    const project = imported();
    const [walk] = project.animations;
    setWays(walk, 4);
    unmirrorFacing(walk, 'left');
    drawFacing(project, walk, 'up', ['s4', 's5', 's4']);
    const revised = revise(project, LONGER);
    expect((['right', 'left', 'up'] as const).map((facing) => seen(revised, facing))).toEqual([
      's1 s2 s6 s3',
      '<s1 <s2 <s6 <s3',
      's4 s5 s5 s4',
    ]);
  });

  test('combined tags keep their drawings as the file changes, and do not come back', () => {
    const revised = revise(combined(), file('NACDE', [tag('walk', 0, 2), tag('leap', 3, 4)], [100, 40]));
    expect([seen(revised, 'down'), seen(revised, 'up')]).toEqual(['s1 - s3', 's4 s5 s5']);
    expect(revised.animations.map(({ frames }) => frames.map(({ duration }) => duration))).toEqual([[40, 100, 100]]);
  });

  test("a new tag joins the set that shows its file, even if all the file's tags were combined", () => {
    const project = combined();
    addSet(project, 'foe');
    project.sets.reverse();
    const revised = revise(project, file('ABCDE', [tag('walk', 0, 2), tag('jump', 3, 4), tag('stand', 0, 0)]));
    expect(revised.sets.map(({ name, entries }) => `${name} ${entries.length}`)).toEqual(['foe 0', 'hero 2']);
  });
});

test.each([
  ['ANMBC', 'wwww.', '4 0 0 4 4'],
  ['ABNC', 'ww..', '4 4 0 4'],
  ['NABC', '.ww.', '0 4 4 4'],
])('when ABC becomes %s, new frames lie in a window that is round them, and have no motion', (letters, lane, path) => {
  const project = imported(file('ABC', [tag('walk', 0, 2)]));
  putWindow(project.animations[0].frames.slice(0, 2), 'invulnerable');
  for (const { poses } of project.animations[0].frames) poses[0].motion = [4, 0];
  const { frames } = revise(project, file(letters, [tag('walk', 0, letters.length - 1)])).animations[0];
  expect(frames.map(({ windows }) => (windows ? 'w' : '.')).join('')).toBe(lane);
  expect(frames.map(({ poses }) => poses[0].motion?.[0] ?? 0).join(' ')).toBe(path);
});
