/** Finds effects that a game would put in the wrong place, or never remove. */

import { quoted } from '../../base/wording.ts';
import { effectsOn } from '../../project/effects.ts';
import type { Project } from '../../project/schema.ts';
import { isEndless } from '../../project/timing.ts';
import { atFrames, type Problem } from '../problem.ts';

export function* findFaultyEffects({ animations }: Project, effectIds: ReadonlySet<string>): Generator<Problem> {
  for (const animation of animations) {
    if (effectIds.has(animation.id) && isEndless(animation)) {
      const subject = `The effect ${quoted(animation.name)}`;
      yield { check: 'endless', animationId: animation.id, subject, fault: 'repeats forever, so it never goes away' };
    }
    for (const [index, frame] of animation.frames.entries()) {
      for (const point of new Set(effectsOn(frame).flatMap(({ point }) => point ?? []))) {
        const lacking = frame.poses.find(({ points }) => !points.some(({ name }) => name === point));
        if (!lacking) continue;
        const fault = `lacks the point ${quoted(point)}, so its effect appears at the pivot`;
        yield { check: 'point', ...atFrames(animation, [index], lacking.facing), fault };
      }
    }
  }
}
