/** Finds drawings that are out of place for one frame, or that snap back when their loop restarts. */
import type { Pair } from '../../project/edits/poses.ts';
import { posesFacing } from '../../project/facings.ts';
import type { SpriteIndex } from '../../project/queries.ts';
import type { Animation } from '../../project/schema.ts';
import type { Facing } from '../../runtime/time/options.ts';
import {
  centroidMove,
  isSameDrawing,
  measureStep,
  type PosedSprite,
  posedSpriteOf,
  type Step,
} from '../alignment/posed-sprite.ts';
import { atFrames, type Problem, wrapsAround } from '../problem.ts';
import type { ImagesOf } from '../with-art.ts';

/** The smallest move that can be a jump, in pixels. Pixel art moves by one pixel on purpose, to breathe and bob. */
const LEAST_JUMP = 2;
/**
 * A jump is at least this many times as large as the moves around it. The moves of an arc, a shake or a bounce are all
 * similar.
 */
const STANDS_OUT = 2;
/**
 * Two drawings with at least this likeness show the same subject. A lunge or a blast has less, because it is redrawn
 * rather than moved.
 */
const SAME_SUBJECT = 0.5;
/**
 * Below this likeness, a move cannot be measured. Busy or turning art lies between this and `SAME_SUBJECT` on every
 * step.
 */
const TRACEABLE = 0.3;
/** Below this likeness the limbs move too, so a jump must be one pixel larger to count. */
const SAME_POSE = 0.85;
/**
 * In art that was drawn to loop, the last drawing's likeness to the first is at least this share of the lowest likeness
 * of any other step.
 */
const DRAWN_TO_LOOP = 0.95;
/** A drawing is a different pose if its likeness to its neighbours is below this share of their likeness to theirs. */
const REDRAWN = 0.75;
/** Centres of mass are imprecise, so the rough pass lowers its thresholds to this share. */
const ROUGH_SHARE = 0.5;

/** A run of frames that show the same drawing in the same place. */
interface Hold {
  posed: PosedSprite | undefined;
  indexes: number[];
}

/**
 * The steps between an animation's holds. Each problem is first sought in a rough track, which reads no pixels, and
 * then confirmed in an exact one.
 */
interface Track {
  isRough: boolean;
  /** Returns the step from a hold to the next, or undefined if there is none or the two have too little in common. */
  stepFrom(at: number): Step | undefined;
}

function holdsOf(posedSprites: (PosedSprite | undefined)[]): Hold[] {
  const holds: Hold[] = [];
  for (const [index, posed] of posedSprites.entries()) {
    const last = holds.at(-1)?.posed;
    const stays = posed && last && isSameDrawing(last, posed) && centroidMove(last, posed).every((by) => by === 0);
    if (stays) holds[holds.length - 1].indexes.push(index);
    else holds.push({ posed, indexes: [index] });
  }
  return holds;
}

const ifSameSubject = (step: Step | undefined) => (step && step.likeness >= SAME_SUBJECT ? step : undefined);

/** Returns the move along the axes on which it stands out from `others`, or undefined if it stands out on neither. */
function standingOut({ isRough }: Track, { move, likeness }: Step, others: (Step | undefined)[]): Pair | undefined {
  const least = likeness >= SAME_POSE ? LEAST_JUMP : LEAST_JUMP + 1;
  const share = isRough ? ROUGH_SHARE : 1;
  if (Math.max(Math.abs(move[0]), Math.abs(move[1])) < share * least) return undefined;
  const along = (axis: 0 | 1) => {
    let usual: number | undefined;
    // A rough step may be large only because the drawing changed, so the rough pass compares with the smallest.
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

/**
 * Returns how far a hold lies beyond both of its neighbours, if that is a jump. The test is stricter at either end of
 * the animation, where the hold may be the wind-up of a looped action.
 */
function spikeAt(track: Track, at: number, isAtEnd: boolean): Pair | undefined {
  const into = track.stepFrom(at - 1);
  const out = into && track.stepFrom(at);
  if (!into || !out) return undefined;
  const move: Pair = [outAndBack(into.move[0], out.move[0]), outAndBack(into.move[1], out.move[1])];
  const spike: Step = { move, likeness: Math.min(into.likeness, out.likeness) };
  if (!standingOut(track, spike, [])) return undefined;
  const others = [track.stepFrom(at - 2), track.stepFrom(at + 1)];
  if (track.isRough) return standingOut(track, spike, others);
  const isRedrawnBeside = (other: Step | undefined) => other && spike.likeness < REDRAWN * other.likeness;
  if (isAtEnd && others.every(isRedrawnBeside)) return undefined;
  if (ifSameSubject(spike)) return standingOut(track, spike, others.map(ifSameSubject));
  const isEvenlyBusy = !isAtEnd && others.every((other) => other && !isRedrawnBeside(other));
  return isEvenlyBusy ? standingOut(track, spike, others) : undefined;
}

/**
 * Returns the move of a step that stands out from every other step, in an animation that shows one subject throughout.
 */
function loneStep(track: Track, at: number, stepCount: number, isSeam: boolean): Pair | undefined {
  const step = ifSameSubject(track.stepFrom(at));
  let move = step && (isSeam || step.likeness >= SAME_POSE) ? standingOut(track, step, []) : undefined;
  let leastLikeness = 1;
  for (let index = 0; step && move && index < stepCount; index++) {
    if (index === at) continue;
    const other = ifSameSubject(track.stepFrom(index));
    move = other && standingOut(track, { ...step, move }, [other]);
    leastLikeness = Math.min(leastLikeness, other?.likeness ?? 0);
  }
  return step && (track.isRough || step.likeness >= DRAWN_TO_LOOP * leastLikeness) ? move : undefined;
}

function describe([x, y]: Pair): string {
  const along = (by: number, less: string, more: string) =>
    by ? `${Number(Math.abs(by).toFixed(1))} px ${by < 0 ? less : more}` : [];
  return [along(x, 'left', 'right'), along(y, 'up', 'down')].flat().join(' and ');
}

export function* findJumps(
  animation: Animation,
  facing: Facing | undefined,
  sprites: SpriteIndex,
  imagesOf: ImagesOf,
): Generator<Problem> {
  const holds = holdsOf(posesFacing(animation, facing).map((pose) => posedSpriteOf(pose, sprites)));
  const count = holds.length;
  // With only two holds, there is no telling which one is out of place.
  if (count < 3) return;
  const wraps = wrapsAround(animation);
  const trackBy = (isRough: boolean, measure: (from: PosedSprite, to: PosedSprite) => Step | undefined): Track => {
    const steps = new Map<number, Step | undefined>();
    const measureFrom = (at: number) => {
      const from = holds[at]?.posed;
      const to = holds[wraps ? (at + 1) % count : at + 1]?.posed;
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
  const rough = trackBy(true, (from, to) => ({
    move: centroidMove(from, to),
    likeness: (2 * Math.min(from.mass, to.mass)) / (from.mass + to.mass),
  }));
  const exact = trackBy(false, (from, to) => measureStep(from, to, imagesOf));
  const confirmed = (find: (track: Track) => Pair | undefined) => find(rough) && find(exact);
  const problemAt = (check: 'jump' | 'seam', at: number, verb: string, rest: string): Problem => {
    const { indexes, posed } = holds[at];
    const fault = `${verb}${indexes.length > 1 ? '' : 's'} ${rest}`;
    return { check, ...atFrames(animation, indexes, facing), spriteId: posed?.sprite.id, fault };
  };

  const spikes = holds.flatMap((_, at) => {
    const spike = confirmed((track) => spikeAt(track, at, at === 0 || at === count - 1));
    return spike ? problemAt('jump', at, 'jump', `${describe(spike)}, and back`) : [];
  });
  yield* spikes;
  if (spikes.length > 0) return;

  const lone = (at: number) => confirmed((track) => loneStep(track, at, wraps ? count : count - 1, wraps));
  if (wraps) {
    const snap = lone(count - 1);
    if (snap) yield problemAt('seam', count - 1, 'snap', `${describe(snap)} as the loop starts again`);
    return;
  }
  const [opening, closing] = [lone(0), lone(count - 2)];
  if (opening) yield problemAt('jump', 0, 'start', `${describe([-opening[0], -opening[1]])} from the rest`);
  if (closing) yield problemAt('jump', count - 1, 'jump', `${describe(closing)} at the end`);
}
