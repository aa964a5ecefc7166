/** What a part that hangs on a point shows. */
import { createSpan, Timeline } from '../runtime/time/timeline.ts';
import { posesFacing } from './facings.ts';
import { findById, pivotOf } from './queries.ts';
import { type Part, type Pose, type Project, poseSchema, type Sprite } from './schema.ts';
import { frameEnds, timeOptionsOf } from './timing.ts';

export type Hung = NonNullable<Part['hung']>;

/**
 * Returns a function that gives the pose to hang on a frame that starts `ticks` into its animation. A character has one
 * playhead, so a hung animation loops from the start of the wearer's, and changes only when the wearer's frame does.
 */
export function hungPoses(project: Pick<Project, 'animations'>, hung: Hung): (ticks: number) => Pose {
  const animation = findById(project.animations, hung.animation);
  if (!animation?.frames.length) {
    const still = poseSchema.parse({ sprite: hung.sprite });
    return () => still;
  }
  const poses = posesFacing(animation, 'right');
  const options = { ...timeOptionsOf(animation), repeat: Infinity, repeatFor: undefined, delay: 0 };
  const timeline = new Timeline(frameEnds(animation), 0, poses.length, options);
  return (ticks) => poses[timeline.locate(ticks, createSpan()).frame];
}

/** The place in a hung pose's sprite that lies on the point. The pose's offset turns with it, so it is taken out here. */
export function hungPivot({ offset: [right, down], flipX, flipY }: Pose, sprite: Sprite): [number, number] {
  const [x, y] = pivotOf(sprite);
  return [x + (flipX ? right : -right), y + (flipY ? down : -down)];
}
