/** Keeps the lengths that were measured on some art in step with it, when that art is scaled as a whole. */
import type { Point, Rect } from '../../base/geometry.ts';
import { clamp } from '../../base/math.ts';
import { MAX_COORDINATE, MAX_GRAVITY } from '../limits.ts';
import { animationsOf, initialEntry, posesOf, spriteIdsIn } from '../queries.ts';
import type { AnimationSet, Project, Source } from '../schema.ts';
import { roundCoordinate } from './checks.ts';

type Pair = [number, number];

const scaledLength = (length: number, scale: number, least = -MAX_COORDINATE, most = MAX_COORDINATE) =>
  clamp(roundCoordinate(length * scale), least, most);

export const scaledPair = ([x, y]: Pair, scale: number): Pair => [scaledLength(x, scale), scaledLength(y, scale)];

export function scaleShapes({ boxes, points = [] }: { boxes: Rect[]; points?: Point[] }, scale: number): void {
  for (const shape of [...boxes, ...points]) [shape.x, shape.y] = scaledPair([shape.x, shape.y], scale);
  for (const box of boxes)
    [box.width, box.height] = [box.width, box.height].map((side) => scaledLength(side, scale) || side);
}

/** The sprite that a set starts on. The set's own lengths follow its sheet alone, so that several sheets scale them once. */
function figureOf(project: Project, set: AnimationSet): string | undefined {
  const initial = initialEntry(set);
  const [id] = initial ? spriteIdsIn(animationsOf(project, { entries: [initial, ...set.entries] })) : [];
  return id;
}

function scaleSet({ opponent, playtest }: AnimationSet, scale: number): void {
  if (opponent) opponent.position = scaledPair(opponent.position, scale);
  if (playtest.speed) playtest.speed = scaledLength(playtest.speed, scale);
  if (playtest.jumpHeight) playtest.jumpHeight = scaledLength(playtest.jumpHeight, scale, 1);
  if (playtest.gravity) playtest.gravity = scaledLength(playtest.gravity, scale, 1, MAX_GRAVITY);
}

/**
 * Scales the poses that show a source's sprites, the empty poses among them, and the sets that start on one. It notes
 * the factor in the source, and leaves the sprites themselves to the caller.
 */
export function scaleLengths(project: Project, source: Source, scale: number): void {
  const ids = new Set<string | undefined>(source.sprites.map(({ id }) => id));
  for (const poses of project.animations.map(posesOf)) {
    if (!poses.some(({ sprite }) => ids.has(sprite))) continue;
    for (const pose of poses.filter(({ sprite }) => !sprite || ids.has(sprite))) {
      scaleShapes(pose, scale);
      pose.offset = scaledPair(pose.offset, scale);
      if (pose.motion) pose.motion = scaledPair(pose.motion, scale);
    }
  }
  for (const set of project.sets) if (ids.has(figureOf(project, set))) scaleSet(set, scale);
  source.scaledBy = Number(((source.scaledBy ?? 1) * scale).toPrecision(12));
  if (source.scaledBy === 1) delete source.scaledBy;
}
