/** Turns many sequences, each one action seen from one side, into an animation for each action. */

import { UserError } from '../../base/errors.ts';
import { listed, quoted } from '../../base/wording.ts';
import type { Facing } from '../../runtime/time/options.ts';
import { isVertical, oppositeOf, posesFacing, WAYS, waysFor } from '../facings.ts';
import { withoutMotion } from '../motion.ts';
import { firstDuplicate } from '../names.ts';
import { findById, getById } from '../queries.ts';
import { redirectReferences } from '../references.ts';
import { type Animation, type Pose, type Project, poseSchema } from '../schema.ts';
import { addAnimation, deleteAnimation, renameAnimation, renameInSet } from './animations.ts';
import { adoptEffects } from './effects.ts';
import { assignFacings } from './facings.ts';
import { holdOf, insertCopies } from './frames.ts';
import { copyOf } from './lists.ts';
import { removeEntries } from './sets.ts';
import { shareFrames } from './shared-frames.ts';

/** A row or a column of a sheet, or an animation that has no facings. */
export interface Sequence {
  /** Undefined for an empty frame. */
  sprites: readonly (string | undefined)[];
  animationId?: string;
}

/** The action and the facing that a sequence shows. A sequence with no facing is left out. */
export interface Role {
  action: string;
  facing?: Facing;
}

export interface PlannedAction {
  name: string;
  /** Its drawn and mirrored facings, starting with the one that a game shows first. */
  facings: Facing[];
  drawn: Map<Facing, Sequence>;
  /** The length of its longest sequence. A shorter sequence repeats its last drawing. */
  frameCount: number;
}

/** `roles` has one item for each sequence. With `mirrors`, a side that is not drawn mirrors the one that is. */
export function planFacings(sequences: readonly Sequence[], roles: readonly Role[], mirrors: boolean): PlannedAction[] {
  const used = sequences.flatMap((sequence, index) => {
    const { action, facing } = roles[index];
    return facing ? [{ sequence, facing, name: action.trim() }] : [];
  });
  if (used.length === 0) throw new UserError('Give at least one of them a facing.');
  if (used.some(({ name }) => name === '')) throw new UserError('Give every action a name.');

  return [...new Set(used.map(({ name }) => name))].map((name) => {
    const own = used.filter((each) => each.name === name);
    const drawn = own.map(({ facing }) => facing);
    const twice = firstDuplicate(drawn);
    if (twice) throw new UserError(`"${name}" faces ${twice} twice; change the facing or the action of one.`);
    const isMirrored = (facing: Facing) => mirrors && !isVertical(facing) && drawn.includes(oppositeOf(facing));
    const all: readonly Facing[] = WAYS[waysFor(drawn)];
    return {
      name,
      facings: all.filter((facing) => drawn.includes(facing) || isMirrored(facing)),
      drawn: new Map(own.map(({ facing, sequence }) => [facing, sequence])),
      frameCount: Math.max(...own.map(({ sequence }) => sequence.sprites.length)),
    };
  });
}

/**
 * Makes the animations, lists them in a set, and returns their ids. When existing animations are combined, the first
 * gives the timing, and gains the others' markers and windows. Each keeps its boxes and points. References to the
 * others move to the first.
 */
export function addFacedAnimations(project: Project, setId: string, plan: readonly PlannedAction[]): string[] {
  const ids = plan.map(({ name, facings, drawn, frameCount }) => {
    const [first, ...others] = drawn.values();
    const drawings = new Map(
      [...drawn].map(([facing, sequence]) => [facing, paddedPoses(project, sequence, frameCount)]),
    );
    const id = first.animationId ?? addAnimation(project, setId, { name, sprites: [first.sprites[0] as string] });
    const animation = getById(project.animations, id);
    gatherFrames(project, animation, others, frameCount);
    assignFacings(animation, facings, drawings);
    // It stops following its tag, since a frame added to that would have no drawing in the other facings.
    if (others.length > 0) delete animation.origin;
    for (const { animationId } of others) if (animationId) mergeInto(project, id, animationId);
    return id;
  });
  // Renaming comes last, because a wanted name may have belonged to an animation that was just merged away.
  plan.forEach(({ name, drawn }, index) => {
    if (![...drawn.values()][0].animationId) return;
    const entry = getById(project.sets, setId).entries.find(({ animation }) => animation === ids[index]);
    if (entry) renameInSet(project, setId, entry.id, name);
    else renameAnimation(project, ids[index], name);
  });
  // A set that listed only some of them now plays the markers of all.
  for (const id of ids) adoptEffects(project, getById(project.animations, id));
  return ids;
}

/** Lengthens the first animation of an action, and adds what the others' frames hold. Returns what did not fit. */
function gatherFrames(project: Project, animation: Animation, others: Sequence[], frameCount: number): string[] {
  const last = holdOf(animation.frames[animation.frames.length - 1]);
  insertCopies(animation, Array(frameCount - animation.frames.length).fill(last), animation.frames.length);
  return others.flatMap(({ animationId }) => {
    const other = findById(project.animations, animationId);
    const lost = other ? shareFrames(animation, other) : [];
    return other && lost.length > 0 ? `the ${listed(lost)} of ${quoted(other.name)}` : [];
  });
}

/** What `addFacedAnimations` would lose, with a phrase for each animation that loses something. */
export function lossesOf(project: Project, plan: readonly PlannedAction[]): string[] {
  return plan.flatMap(({ drawn, frameCount }) => {
    const [first, ...others] = drawn.values();
    const animation = findById(project.animations, first.animationId);
    return animation ? gatherFrames(project, copyOf(animation), others, frameCount) : [];
  });
}

/** A sequence's poses, with the last one held up to `count`. */
function paddedPoses(project: Project, { sprites, animationId }: Sequence, count: number): Pose[] {
  const poses = animationId
    ? posesFacing(getById(project.animations, animationId))
    : sprites.map((sprite) => poseSchema.parse({ sprite }));
  return Array.from({ length: count }, (_, index) => poses[index] ?? withoutMotion(poses[poses.length - 1]));
}

function mergeInto(project: Project, keptId: string, mergedId: string): void {
  for (const set of project.sets) {
    for (const merged of set.entries.filter(({ animation }) => animation === mergedId)) {
      const kept = set.entries.find(({ animation }) => animation === keptId);
      if (kept) {
        redirectReferences(set, 'entry', new Map([[merged.id, kept.id]]));
        removeEntries(set, ({ id }) => id === merged.id);
      } else merged.animation = keptId;
    }
  }
  redirectReferences(project, 'animation', new Map([[mergedId, keptId]]));
  deleteAnimation(project, mergedId);
}
