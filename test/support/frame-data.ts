import { compile } from '../../shared/bake/blob/compile.ts';
import type { ShapeLane } from '../../shared/project/lanes.ts';
import type { Geometry } from '../../shared/project/pose-space.ts';
import { type Animation, animationSchema, type Project } from '../../shared/project/schema.ts';
import { loadSet, Player } from '../../shared/runtime/index.ts';

export const HIT: ShapeLane = { kind: 'box', name: 'hit' };
export const HAND: ShapeLane = { kind: 'point', name: 'hand' };

export const boxAt = (x: number, y: number, width = 2, height = 3): Geometry => ({ x, y, width, height, angle: 0 });
export const pointAt = (x: number, y: number, angle = 0): Geometry => ({ x, y, width: 0, height: 0, angle });

/** Empty frames `f1`, `f2`, … of these durations. */
export function animationOf(...durations: number[]): Animation {
  const frames = durations.map((duration, index) => ({ id: `f${index + 1}`, duration, poses: [{}] }));
  return animationSchema.parse({ id: 'a1', name: 'slash', frames });
}

/**
 * Frames of 100 ms, one for each character: a digit is the x of a box "hit", and a dot is a frame without it. Digits in
 * brackets are on one frame.
 */
export function animationWithHits(pattern: string): Animation {
  const frames = pattern.match(/\(\d+\)|./g) ?? [];
  const animation = animationOf(...frames.map(() => 100));
  animation.frames.forEach(({ poses: [pose] }, index) => {
    for (const x of frames[index].match(/\d/g) ?? [])
      pose.boxes.push({ name: 'hit', x: Number(x), y: 0, width: 1, height: 1, values: [] });
  });
  return animation;
}

/** The reverse of `animationWithHits`. */
export function hitsOf({ frames }: Animation): string {
  const places = frames.map(({ poses }) => poses[0].boxes.filter(({ name }) => name === 'hit').map(({ x }) => x));
  return places.map((xs) => (xs.length > 1 ? `(${xs.join('')})` : (xs[0] ?? '.'))).join('');
}

/** For each frame, the first letters of its windows, or a dot. */
export function windowsOf({ frames }: Animation): string {
  const letters = frames.map(({ windows = [] }) => windows.map(({ name }) => name[0]).sort());
  return letters.map((each) => each.join('') || '.').join(' ');
}

const NO_PIXELS = { pages: [{ file: 'hero.png', width: 1, height: 1, checksum: 0 }], sprites: new Map() };

/** A game's player of the project's first set. */
export const playerOf = (project: Project) => new Player(loadSet(compile(project, project.sets[0], NO_PIXELS)));
