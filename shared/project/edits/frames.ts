/**
 * Edits of an animation's frames. Like every edit, they change the document that they are given, usually a draft,
 * and throw a `UserError` on bad input, after which the caller discards it.
 */
import { idMaker } from '../names.ts';
import { type Animation, type Frame, frameSchema } from '../schema.ts';
import { snapToTick } from '../timing.ts';
import { checked, checkTiming } from './checks.ts';
import { moveBefore, removeWhere } from './lists.ts';

export const DEFAULT_FRAME_MS = 100;

export function framesWithIds(animation: Animation, ids: readonly string[]): Frame[] {
  const wanted = new Set(ids);
  return animation.frames.filter((frame) => wanted.has(frame.id));
}

export function checkedDuration(ms: number): number {
  return checked("A frame's duration", frameSchema.shape.duration, snapToTick(ms));
}

/** Inserts a frame for each sprite (undefined for an empty one) before `index`. Returns the new frames' ids. */
export function insertSprites(
  animation: Animation,
  spriteIds: readonly (string | undefined)[],
  index = animation.frames.length,
  ms = animation.frames[Math.max(0, index - 1)]?.duration ?? DEFAULT_FRAME_MS,
): string[] {
  const nextId = idMaker('f', animation.frames);
  const drawn = animation.facings.filter((facing) => !facing.mirrors).map((facing) => ({ facing: facing.name }));
  const duration = checkedDuration(ms);
  const frames = spriteIds.map((sprite) =>
    frameSchema.parse({
      id: nextId(),
      duration,
      poses: (drawn.length > 0 ? drawn : [{}]).map((pose) => (sprite ? { ...pose, sprite } : pose)),
    }),
  );
  animation.frames.splice(index, 0, ...frames);
  checkTiming(animation);
  return frames.map((frame) => frame.id);
}

export function setDurations(animation: Animation, ids: readonly string[], ms: number): void {
  const duration = checkedDuration(ms);
  for (const frame of framesWithIds(animation, ids)) frame.duration = duration;
  checkTiming(animation);
}

export function moveFrames(animation: Animation, ids: readonly string[], index: number): void {
  moveBefore(animation.frames, ids, index);
  checkTiming(animation);
}

export function deleteFrames(animation: Animation, ids: readonly string[]): void {
  const doomed = new Set(ids);
  removeWhere(animation.frames, (frame) => doomed.has(frame.id));
}
