/** Turns many sequences, each one action seen from one side, into an animation for each action. */

import { UserError } from '../../base/errors.ts';
import type { Facing } from '../../runtime/time/options.ts';
import { isVertical, oppositeOf, posesFacing, WAYS, waysFor } from '../facings.ts';
import { firstDuplicate } from '../names.ts';
import { getById } from '../queries.ts';
import { type Pose, type Project, poseSchema } from '../schema.ts';
import { addAnimation, deleteAnimation, renameAnimation, renameInSet } from './animations.ts';
import { assignFacings } from './facings.ts';
import { insertCopies } from './frames.ts';
import { redirectAttachments, redirectEntry } from './playtest.ts';

/** A row or a column of a sheet, or an animation that has no facings. */
export interface Sequence {
  /** Undefined for an empty frame. */
  sprites: readonly (string | undefined)[];
  animationId?: string;
}

/** What a sequence shows. With no facing, it is left out. */
export interface Role {
  action: string;
  facing?: Facing;
}

export interface PlannedAction {
  name: string;
  /** The drawn and the mirrored, starting with the one that a game shows first. */
  facings: Facing[];
  drawn: Map<Facing, Sequence>;
  /** Of its longest sequence. A shorter one holds its last drawing. */
  frameCount: number;
}

/** `roles` has one for each sequence. With `mirrors`, a side that is not drawn mirrors the one that is. */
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
 * Makes the animations and lists them in a set; returns their ids. Animations that are combined become one: the
 * first keeps its timing and markers, each keeps its boxes and points, and what led to the others leads to it.
 */
export function addFacedAnimations(project: Project, setId: string, plan: readonly PlannedAction[]): string[] {
  const ids = plan.map(({ name, facings, drawn, frameCount }) => {
    const [first, ...others] = drawn.values();
    const drawings = new Map(
      [...drawn].map(([facing, sequence]) => [facing, heldPoses(project, sequence, frameCount)]),
    );
    const id = first.animationId ?? addAnimation(project, setId, { name, sprites: [first.sprites[0] as string] });
    const animation = getById(project.animations, id);
    const last = { ...animation.frames[animation.frames.length - 1], markers: [] };
    insertCopies(animation, Array(frameCount - animation.frames.length).fill(last), animation.frames.length);
    assignFacings(animation, facings, drawings);
    // A frame added to one facing's tag would have nothing to show in the others.
    if (others.length > 0) delete animation.origin;
    for (const { animationId } of others) if (animationId) absorb(project, id, animationId);
    return id;
  });
  // Only now, since a name may have been that of an animation which is gone.
  plan.forEach(({ name, drawn }, index) => {
    if (![...drawn.values()][0].animationId) return;
    const entry = getById(project.sets, setId).entries.find(({ animation }) => animation === ids[index]);
    if (entry) renameInSet(project, setId, entry.id, name);
    else renameAnimation(project, ids[index], name);
  });
  return ids;
}

/** The last one fills up to `count`. */
function heldPoses(project: Project, { sprites, animationId }: Sequence, count: number): Pose[] {
  const poses = animationId
    ? posesFacing(getById(project.animations, animationId))
    : sprites.map((sprite) => poseSchema.parse({ sprite }));
  return Array.from({ length: count }, (_, index) => poses[Math.min(index, poses.length - 1)]);
}

function absorb(project: Project, keptId: string, doomedId: string): void {
  for (const set of project.sets) {
    for (const doomed of set.entries.filter(({ animation }) => animation === doomedId)) {
      const kept = set.entries.find(({ animation }) => animation === keptId);
      if (!kept) {
        doomed.animation = keptId;
        continue;
      }
      if (set.initial === doomed.id) set.initial = kept.id;
      for (const entry of set.entries) if (entry.next === doomed.id) entry.next = kept.id;
      redirectEntry(set.playtest, doomed.id, kept.id);
    }
  }
  redirectAttachments(project, doomedId, keptId);
  deleteAnimation(project, doomedId);
}
