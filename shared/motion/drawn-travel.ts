/** Measures travel that was drawn into the cells. */
import { centroidMove, measureStep, type PosedSprite, posedSpriteOf } from '../check/alignment/posed-sprite.ts';
import type { ImagesOf } from '../check/with-art.ts';
import type { Pair } from '../project/edits/poses.ts';
import { stepsOf } from '../project/motion.ts';
import { spritesById } from '../project/queries.ts';
import type { Animation, Project } from '../project/schema.ts';
import type { Facing } from '../runtime/time/options.ts';

/** Drawings less alike than this are too different to match, and their centres of mass are compared instead. */
const LEAST_LIKENESS = 0.6;
/** A figure that keeps within this share of its size sways or bobs, and does not travel. */
const SWAY = 1 / 8;

/** Where each step's drawing lies, from the first. An empty frame lies where the one before it did. */
export function drawnTravel(project: Project, animation: Animation, facing: Facing | undefined, imagesOf: ImagesOf) {
  const posed = stepsOf(animation, facing).map(({ pose }) => posedSpriteOf(pose, spritesById(project)));
  const first = posed.find(Boolean);
  let [last, place]: [PosedSprite | undefined, Pair] = [first, [0, 0]];
  const places = posed.map((each) => {
    const step = last && each && measureStep(last, each, imagesOf);
    if (!first || !step) return place;
    // The centre of mass is taken from the first frame, so that its errors do not add up.
    const [x, y] =
      step.likeness < LEAST_LIKENESS ? centroidMove(first, each) : step.move.map((by, axis) => place[axis] + by);
    [last, place] = [each, [Math.round(x) + 0, Math.round(y) + 0]];
    return place;
  });
  const sway = SWAY * Math.max(first?.bounds.width ?? 0, first?.bounds.height ?? 0);
  const [acrossToo, downToo] = [0, 1].map((axis) => places.some((each) => Math.abs(each[axis]) > sway));
  return places.map(([x, y]): Pair => [acrossToo ? x : 0, downToo ? y : 0]);
}
