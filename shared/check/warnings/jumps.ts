/** A figure that is out of place for one frame, or snaps back where its loop starts again. */
import type { Pair } from '../../project/edits/poses.ts';
import { posesFacing } from '../../project/facings.ts';
import type { SpriteIndex } from '../../project/queries.ts';
import type { Animation } from '../../project/schema.ts';
import type { Facing } from '../../runtime/time/options.ts';
import { type Figure, figureOf, isSameDrawing, roughMove, type Step, stepBetween } from '../alignment/posed-sprite.ts';
import { atFrames, type Problem, wrapsAround } from '../problem.ts';
import type { ImagesOf } from '../with-art.ts';

/** One pixel is how pixel art breathes and bobs. */
const LEAST_JUMP = 2;
/** A jump is this many times the movement round it. That of an arc, a shake or a bounce is like its neighbours'. */
const STANDS_OUT = 2;
/** Two poses of one figure have at least this much in common. A lunge or a blast is redrawn, not moved. */
const SAME_FIGURE = 0.5;
/** Busy or turning art has less, but as little from every frame to the next. Below this, nothing can be followed. */
const TRACEABLE = 0.3;
/** Below this, the figure's parts move too, and where it is as a whole is a pixel less certain. */
const SAME_POSE = 0.85;
/** A loop's last drawing is about as like its first as any other is like the next. An action's is not. */
const DRAWN_TO_LOOP = 0.95;
/** A drawing that is much less like its neighbours than they are like theirs is a pose of its own. */
const REDRAWN = 0.75;
/** Centres of mass are rough, so they need only go this share of the way for the pixels to be read. */
const ROUGH_SHARE = 0.5;

/** The frames for which one drawing stays in one place. */
interface Hold {
  figure: Figure | undefined;
  indexes: number[];
}

/** An animation's movement. Each finding is first sought in a rough one, which reads no pixels. */
interface Motion {
  isRough: boolean;
  /** From a hold to the next. Undefined where there is none, or the two have too little in common. */
  stepFrom(at: number): Step | undefined;
}

function holdsOf(figures: (Figure | undefined)[]): Hold[] {
  const holds: Hold[] = [];
  for (const [index, figure] of figures.entries()) {
    const last = holds.at(-1)?.figure;
    const stays = figure && last && isSameDrawing(last, figure) && roughMove(last, figure).every((by) => by === 0);
    if (stays) holds[holds.length - 1].indexes.push(index);
    else holds.push({ figure, indexes: [index] });
  }
  return holds;
}

const ofOneFigure = (step: Step | undefined) => (step && step.likeness >= SAME_FIGURE ? step : undefined);

/** `move`, on the axes where it stands out from `others`; undefined if it does on neither. */
function standingOut({ isRough }: Motion, { move, likeness }: Step, others: (Step | undefined)[]): Pair | undefined {
  const least = likeness >= SAME_POSE ? LEAST_JUMP : LEAST_JUMP + 1;
  const share = isRough ? ROUGH_SHARE : 1;
  if (Math.max(Math.abs(move[0]), Math.abs(move[1])) < share * least) return undefined;
  const along = (axis: 0 | 1) => {
    let usual: number | undefined;
    // A rough step may be large only because the figure is redrawn, so there the smallest counts.
    for (const other of others) {
      const size = other && Math.abs(other.move[axis]);
      if (size !== undefined) usual = isRough ? Math.min(usual ?? size, size) : Math.max(usual ?? size, size);
    }
    return Math.abs(move[axis]) >= share * Math.max(least, STANDS_OUT * (usual ?? 0)) ? move[axis] : 0;
  };
  const kept: Pair = [along(0), along(1)];
  return kept[0] || kept[1] ? kept : undefined;
}

const outAndBack = (there: number, back: number) =>
  there * back < 0 ? Math.sign(there) * Math.min(Math.abs(there), Math.abs(back)) : 0;

/** How far a hold lies beyond both of its neighbours. At an end, it may be the wind-up of an action that is looped. */
function spikeAt(motion: Motion, at: number, isAtEnd: boolean): Pair | undefined {
  const into = motion.stepFrom(at - 1);
  const out = into && motion.stepFrom(at);
  if (!into || !out) return undefined;
  const move: Pair = [outAndBack(into.move[0], out.move[0]), outAndBack(into.move[1], out.move[1])];
  const spike: Step = { move, likeness: Math.min(into.likeness, out.likeness) };
  if (!standingOut(motion, spike, [])) return undefined;
  const others = [motion.stepFrom(at - 2), motion.stepFrom(at + 1)];
  if (motion.isRough) return standingOut(motion, spike, others);
  const isRedrawnBeside = (other: Step | undefined) => other && spike.likeness < REDRAWN * other.likeness;
  if (isAtEnd && others.every(isRedrawnBeside)) return undefined;
  if (ofOneFigure(spike)) return standingOut(motion, spike, others.map(ofOneFigure));
  const isEvenlyBusy = !isAtEnd && others.every((other) => other && !isRedrawnBeside(other));
  return isEvenlyBusy ? standingOut(motion, spike, others) : undefined;
}

/** A step that is unlike every other, in an animation that shows one figure throughout. */
function loneStep(motion: Motion, at: number, stepCount: number, isSeam: boolean): Pair | undefined {
  const step = ofOneFigure(motion.stepFrom(at));
  let move = step && (isSeam || step.likeness >= SAME_POSE) ? standingOut(motion, step, []) : undefined;
  let leastLikeness = 1;
  for (let index = 0; step && move && index < stepCount; index++) {
    if (index === at) continue;
    const other = ofOneFigure(motion.stepFrom(index));
    move = other && standingOut(motion, { ...step, move }, [other]);
    leastLikeness = Math.min(leastLikeness, other?.likeness ?? 0);
  }
  return step && (motion.isRough || step.likeness >= DRAWN_TO_LOOP * leastLikeness) ? move : undefined;
}

function describe([x, y]: Pair): string {
  const part = (by: number, less: string, more: string) =>
    by ? `${Number(Math.abs(by).toFixed(1))} px ${by < 0 ? less : more}` : [];
  return [part(x, 'left', 'right'), part(y, 'up', 'down')].flat().join(' and ');
}

export function* jumps(
  animation: Animation,
  facing: Facing | undefined,
  sprites: SpriteIndex,
  imagesOf: ImagesOf,
): Generator<Problem> {
  const holds = holdsOf(posesFacing(animation, facing).map((pose) => figureOf(pose, sprites)));
  const count = holds.length;
  // Of two places, neither is the odd one out.
  if (count < 3) return;
  const wraps = wrapsAround(animation);
  const motionBy = (isRough: boolean, measure: (from: Figure, to: Figure) => Step | undefined): Motion => {
    const steps = new Map<number, Step | undefined>();
    const measureFrom = (at: number) => {
      const from = holds[at]?.figure;
      const to = holds[wraps ? (at + 1) % count : at + 1]?.figure;
      const step = from && to && measure(from, to);
      steps.set(at, step && step.likeness >= TRACEABLE ? step : undefined);
    };
    return {
      isRough,
      stepFrom(index) {
        const at = wraps ? (index + count) % count : index;
        if (!steps.has(at)) measureFrom(at);
        return steps.get(at);
      },
    };
  };
  // Two drawings can have no more in common than the smaller one.
  const rough = motionBy(true, (from, to) => ({
    move: roughMove(from, to),
    likeness: (2 * Math.min(from.mass, to.mass)) / (from.mass + to.mass),
  }));
  const exact = motionBy(false, (from, to) => stepBetween(from, to, imagesOf));
  const confirmed = (find: (motion: Motion) => Pair | undefined) => find(rough) && find(exact);
  const problemAt = (check: 'jump' | 'seam', at: number, verb: string, rest: string): Problem => {
    const { indexes, figure } = holds[at];
    const fault = `${verb}${indexes.length > 1 ? '' : 's'} ${rest}`;
    return { check, ...atFrames(animation, indexes, facing), spriteId: figure?.sprite.id, fault };
  };

  const spikes = holds.flatMap((_, at) => {
    const spike = confirmed((motion) => spikeAt(motion, at, at === 0 || at === count - 1));
    return spike ? problemAt('jump', at, 'jump', `${describe(spike)}, and back`) : [];
  });
  yield* spikes;
  if (spikes.length > 0) return;

  const lone = (at: number) => confirmed((motion) => loneStep(motion, at, wraps ? count : count - 1, wraps));
  if (wraps) {
    const snap = lone(count - 1);
    if (snap) yield problemAt('seam', count - 1, 'snap', `${describe(snap)} as the loop starts again`);
    return;
  }
  const [opening, closing] = [lone(0), lone(count - 2)];
  if (opening) yield problemAt('jump', 0, 'start', `${describe([-opening[0], -opening[1]])} from the rest`);
  if (closing) yield problemAt('jump', count - 1, 'jump', `${describe(closing)} at the end`);
}
