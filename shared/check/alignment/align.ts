/** Moves drawings into line with their neighbours. */
import { feetOf } from '../../image/feet.ts';
import { type Pair, setOffsets } from '../../project/edits/poses.ts';
import { posesFacing } from '../../project/facings.ts';
import { toPivotSpace } from '../../project/pose-space.ts';
import { findById, pivotOf, spritesById } from '../../project/queries.ts';
import type { Project } from '../../project/schema.ts';
import { type Place, wrapsAround } from '../problem.ts';
import { type ImagesOf, imageOf } from '../with-art.ts';
import { type Figure, figureOf, stepBetween } from './posed-sprite.ts';

export type AlignBy = 'feet' | 'overlap';

/** How far to move the drawings of some frames, by the frames' ids. */
export type Alignment = Map<string, Pair>;

function feetMove(from: Figure, to: Figure, imagesOf: ImagesOf): Pair | undefined {
  const [start, end] = [from, to].map((figure) => {
    const image = imageOf(figure, imagesOf);
    const feet = image && feetOf(image, figure.sprite);
    return feet && toPivotSpace({ ...feet, width: 0, height: 0 }, figure.pose, pivotOf(figure.sprite));
  });
  return start && end ? [end.x - start.x, end.y - start.y] : undefined;
}

/**
 * Each frame goes midway between its neighbours that stay, or have been placed already. If all of an animation's
 * frames are to move, its first stays. Empty frames are passed over.
 */
export function planAlignment(project: Project, place: Place, by: AlignBy, imagesOf: ImagesOf): Alignment {
  const alignment: Alignment = new Map();
  const animation = findById(project.animations, place.animationId);
  if (!animation) return alignment;
  const sprites = spritesById(project);
  const drawn = posesFacing(animation, place.facing).flatMap((pose, index) => {
    const figure = figureOf(pose, sprites);
    return figure ? { id: animation.frames[index].id, figure } : [];
  });
  const waiting = new Set(place.frameIds);
  const staying = drawn.findIndex(({ id }) => !waiting.has(id));
  const anchor = Math.max(0, staying);
  waiting.delete(drawn[anchor]?.id);
  // Frames that have all drifted are followed from the first to the last, and not across the seam.
  const wraps = wrapsAround(animation) && staying >= 0;

  const indexes = [...drawn.keys()];
  for (const at of [...indexes.slice(0, anchor).reverse(), ...indexes.slice(anchor)]) {
    const { id, figure } = drawn[at];
    if (!waiting.has(id)) continue;
    const wishes = [at - 1, at + 1].flatMap((index): Pair[] => {
      const other = drawn[wraps ? (index + drawn.length) % drawn.length : index];
      if (!other || waiting.has(other.id)) return [];
      const move =
        by === 'feet' ? feetMove(figure, other.figure, imagesOf) : stepBetween(figure, other.figure, imagesOf)?.move;
      const [x, y] = alignment.get(other.id) ?? [0, 0];
      return move ? [[move[0] + x, move[1] + y]] : [];
    });
    waiting.delete(id);
    if (wishes.length === 0) continue;
    // Whole pixels from the first wish, so that art on the grid stays on it.
    const [first, last] = [wishes[0], wishes[wishes.length - 1]];
    const [x, y] = [0, 1].map((axis) => first[axis] + Math.trunc((last[axis] - first[axis]) / 2));
    if (x || y) alignment.set(id, [x, y]);
  }
  return alignment;
}

/** Changes offsets, so boxes and points move with the drawing, and other frames that show the sprite stay. */
export function applyAlignment(project: Project, { animationId, facing }: Place, alignment: Alignment): void {
  const animation = findById(project.animations, animationId);
  for (const frame of animation?.frames ?? []) {
    const move = alignment.get(frame.id);
    if (animation && move) setOffsets(posesFacing(animation, facing, [frame]), ([x, y]) => [x + move[0], y + move[1]]);
  }
}
