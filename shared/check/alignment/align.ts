/** Moves drawings into line with their neighbours. */
import { feetOf } from '../../image/feet.ts';
import { type Pair, setOffsets } from '../../project/edits/poses.ts';
import { posesFacing } from '../../project/facings.ts';
import { toPivotSpace } from '../../project/pose-space.ts';
import { findById, pivotOf, spritesById } from '../../project/queries.ts';
import type { Project } from '../../project/schema.ts';
import { type Place, wrapsAround } from '../problem.ts';
import { type ImagesOf, imageOf } from '../with-art.ts';
import { measureStep, type PosedSprite, posedSpriteOf } from './posed-sprite.ts';

export type AlignBy = 'feet' | 'overlap';

/** How far to move the drawings of some frames, by the frames' ids. */
export type Alignment = Map<string, Pair>;

function feetMove(from: PosedSprite, to: PosedSprite, imagesOf: ImagesOf): Pair | undefined {
  const [start, end] = [from, to].map((posed) => {
    const image = imageOf(posed, imagesOf);
    const feet = image && feetOf(image, posed.sprite);
    return feet && toPivotSpace({ ...feet, width: 0, height: 0 }, posed.pose, pivotOf(posed.sprite));
  });
  return start && end ? [end.x - start.x, end.y - start.y] : undefined;
}

/**
 * Plans a move for each frame in `place`, to midway between those of its neighbours that stay or are already placed. If
 * every frame of the animation is chosen, the first stays. Empty frames are skipped.
 */
export function planAlignment(project: Project, place: Place, by: AlignBy, imagesOf: ImagesOf): Alignment {
  const alignment: Alignment = new Map();
  const animation = findById(project.animations, place.animationId);
  if (!animation) return alignment;
  const sprites = spritesById(project);
  const drawn = posesFacing(animation, place.facing).flatMap((pose, index) => {
    const posed = posedSpriteOf(pose, sprites);
    return posed ? { id: animation.frames[index].id, posed } : [];
  });
  const waiting = new Set(place.frameIds);
  const staying = drawn.findIndex(({ id }) => !waiting.has(id));
  const anchor = Math.max(0, staying);
  waiting.delete(drawn[anchor]?.id);
  // When every frame is chosen, they are aligned from first to last, and the last is not compared with the first.
  const wraps = wrapsAround(animation) && staying >= 0;

  const indexes = [...drawn.keys()];
  for (const at of [...indexes.slice(0, anchor).reverse(), ...indexes.slice(anchor)]) {
    const { id, posed } = drawn[at];
    if (!waiting.has(id)) continue;
    const targets = [at - 1, at + 1].flatMap((index): Pair[] => {
      const other = drawn[wraps ? (index + drawn.length) % drawn.length : index];
      if (!other || waiting.has(other.id)) return [];
      const move =
        by === 'feet' ? feetMove(posed, other.posed, imagesOf) : measureStep(posed, other.posed, imagesOf)?.move;
      const [x, y] = alignment.get(other.id) ?? [0, 0];
      return move ? [[move[0] + x, move[1] + y]] : [];
    });
    waiting.delete(id);
    if (targets.length === 0) continue;
    // The midpoint is a whole number of pixels from the first target, so that art on the pixel grid stays on it.
    const [first, last] = [targets[0], targets[targets.length - 1]];
    const [x, y] = [0, 1].map((axis) => first[axis] + Math.trunc((last[axis] - first[axis]) / 2));
    if (x || y) alignment.set(id, [x, y]);
  }
  return alignment;
}

/**
 * Changes the poses' offsets. Boxes and points therefore move with the drawing, and other frames that show the same
 * sprite do not move.
 */
export function applyAlignment(project: Project, { animationId, facing }: Place, alignment: Alignment): void {
  const animation = findById(project.animations, animationId);
  for (const frame of animation?.frames ?? []) {
    const move = alignment.get(frame.id);
    if (animation && move) setOffsets(posesFacing(animation, facing, [frame]), ([x, y]) => [x + move[0], y + move[1]]);
  }
}
