import { expect, test } from 'vitest';
import { upToDateChecker } from '../../../shared/bake/art/up-to-date.ts';
import type { Art } from '../../../shared/import/formats/art.ts';
import { linkTo } from '../../../shared/import/load-source.ts';
import { describeImages } from '../../../shared/import/sheet.ts';
import { copyOf } from '../../../shared/project/edits/lists.ts';
import { addSet, createProject } from '../../../shared/project/edits/sets.ts';
import { addSource } from '../../../shared/project/edits/sources.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { applyRevision } from '../../../shared/revise/apply.ts';
import { compareArt } from '../../../shared/revise/compare.ts';
import { addAnimatedArt } from '../../support/animated-art.ts';
import { noise } from '../../support/images.ts';

type Animated = NonNullable<Art['animated']>;
type Change = (project: Project, file: Animated, art: Art) => unknown;

test.each<[string, boolean, Change]>([
  ['nothing', true, () => {}],
  ["a frame's duration", true, ({ animations }) => Object.assign(animations[0].frames[0], { duration: 7 })],
  ['the order of frames', true, ({ animations }) => animations[0].frames.reverse()],
  ['the number of frames', true, ({ animations }) => animations[0].frames.pop()],
  ['a pivot', true, ({ sources }) => Object.assign(sources[0].sprites[0], { pivot: [1, 1] })],
  ["the file's timing", false, (_, { frames }) => Object.assign(frames[1], { duration: 55 })],
  ["the file's pivot", false, (_, { frames }) => Object.assign(frames[1], { pivot: [2, 3] })],
  ["the file's markers", false, (_, { frames }) => frames[1].markers.push('step')],
  ["a tag's direction", false, (_, { clips }) => Object.assign(clips[0], { order: 'reverse' })],
  ["a tag's style", false, (_, { clips }) => Object.assign(clips[0], { style: 'pingpong' })],
  ["a tag's repeat", false, (_, { clips }) => Object.assign(clips[0], { repeat: 2 })],
  ["a tag's frames", false, (_, { clips }) => clips[0].frames.pop()],
  ['the number of tags', false, (_, { clips }) => clips.push({ ...clips[0], name: 'new' })],
  ['a pixel', false, (_, __, { images }) => images[0].data.fill(9, 0, 1)],
])('with %s changed, it is %s that accepting the art changes nothing', (_, isUpToDate, change) => {
  const animated: Animated = {
    frames: [40, 1000 / 3, 60].map((duration) => ({ duration, boxes: [], markers: [] })),
    clips: [{ name: 'run', frames: [0, 1, 2], order: 'forward', style: 'loop', repeat: 'forever' }],
  };
  const art: Art = { images: [1, 2, 3].map((seed) => noise(8, 8, seed)), animated, notices: [] };
  const project = createProject();
  const [setId, sourceId] = [addSet(project, 'hero'), addSource(project, linkTo('/game/hero.aseprite'), [8, 8])];
  addAnimatedArt(project, setId, sourceId, animated, describeImages(art.images), { fallbackName: 'hero' });
  change(project, animated, art);

  const revision = compareArt(project.sources[0], art);
  expect(upToDateChecker(project)(project.sources[0], revision)).toBe(isUpToDate);
  const accepted = copyOf(project);
  applyRevision(accepted, sourceId, revision);
  expect(JSON.stringify(accepted) === JSON.stringify(project)).toBe(isUpToDate);
});
