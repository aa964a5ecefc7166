import { expect, test } from 'vitest';
import type { Image } from '../../../shared/image/image.ts';
import { addAnimatedArt } from '../../../shared/import/add-art.ts';
import type { Art, Clip } from '../../../shared/import/art.ts';
import { linkTo } from '../../../shared/import/load-source.ts';
import { deleteAnimation, duplicateAnimation } from '../../../shared/project/edits/animations.ts';
import { deleteFrames, insertSprites, moveFrames } from '../../../shared/project/edits/frames.ts';
import { addSet, createProject } from '../../../shared/project/edits/sets.ts';
import { addSource } from '../../../shared/project/edits/sources.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { clipsAsSeen } from '../../../shared/revise/clips.ts';
import { describeCutout } from '../../../shared/slice/sprites.ts';
import { draw } from '../../support/images.ts';
import { accept, compare, compose, figure, successors, touchedUp } from './support.ts';

/** A capital is a drawing, the small letter that drawing touched up, and a dot a blank frame. */
function imageOf(letter: string): Image {
  if (letter === '.') return draw(32, 32);
  const drawing = figure(letter.toUpperCase().charCodeAt(0));
  return compose(32, 32, [letter === letter.toUpperCase() ? drawing : touchedUp(drawing), 6, 4]);
}

function tag(name: string | undefined, first: number, last: number, options: Partial<Clip> = {}): Clip {
  const frames = Array.from({ length: last - first + 1 }, (_, n) => first + n);
  return { name, frames, order: 'forward', style: 'loop', repeat: 'forever', ...options };
}

function file(letters: string, clips: Clip[], durations: number[] = []): Required<Omit<Art, 'layers'>> {
  const frames = [...letters].map((_, n) => ({ duration: durations[n] ?? 100, boxes: [], markers: [] }));
  return { images: [...letters].map(imageOf), animated: { frames, clips }, notices: [] };
}

/** By default "walk" shows s1 to s3, and "jump" s4 and s5. */
function imported({ images, animated } = file('ABCDE', [tag('walk', 0, 2), tag('jump', 3, 4)])): Project {
  const project = createProject();
  const sourceId = addSource(project, linkTo('/game/hero.aseprite'), [32, 32]);
  const cutouts = images.map((image, n) => ({ ...describeCutout(image, { x: 0, y: 0, ...image }), image: n }));
  addAnimatedArt(project, addSet(project, 'hero'), sourceId, animated, cutouts, { fallbackName: 'hero' });
  project.sources[0].clips = clipsAsSeen(animated.clips);
  return project;
}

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
