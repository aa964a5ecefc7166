/**
 * Edits of an animation's frames. Like every edit, they change the document that they are given, usually a draft,
 * and throw a `UserError` on bad input, after which the caller discards it.
 */

import { poseOf } from '../facings.ts';
import { newId } from '../ids.ts';
import { withoutMotion } from '../motion.ts';
import { facingsToDraw } from '../queries.ts';
import { type Animation, type Frame, frameSchema } from '../schema.ts';
import { snapToTick } from '../timing.ts';
import { checked, checkTiming } from './checks.ts';
import { copyOf, moveBefore, removeWhere } from './lists.ts';
import { joinWindowsAround } from './windows.ts';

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
  const duration = checkedDuration(ms);
  const frames = spriteIds.map(
    (sprite): Frame => ({
      id: newId(),
      duration,
      poses: facingsToDraw(animation).map((facing) => ({
        ...(facing && { facing }),
        ...(sprite && { sprite }),
        offset: [0, 0],
        flipX: false,
        flipY: false,
        boxes: [],
        points: [],
      })),
      markers: [],
    }),
  );
  animation.frames.splice(index, 0, ...frames);
  joinWindowsAround(animation, index, frames.length);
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

/** Moves each of the frames one place, keeping the gaps between them. At the animation's end they stop, and close up. */
export function shiftFrames(animation: Animation, ids: readonly string[], by: 1 | -1): void {
  const { frames } = animation;
  const moving = new Set(ids);
  const places = [...frames.keys()];
  for (const from of by > 0 ? places.reverse() : places) {
    const [frame, neighbour] = [frames[from], frames[from + by]];
    if (!neighbour || !moving.has(frame.id) || moving.has(neighbour.id)) continue;
    frames[from] = neighbour;
    frames[from + by] = frame;
  }
  checkTiming(animation);
}

export function deleteFrames(animation: Animation, ids: readonly string[]): void {
  const deleted = new Set(ids);
  removeWhere(animation.frames, (frame) => deleted.has(frame.id));
}

/**
 * Inserts copies of frames, with all that they carry, before `index`. They may come from an animation with other
 * facings: a facing that they lack shows their first pose. Returns the copies' ids.
 */
export function insertCopies(animation: Animation, originals: readonly Frame[], index: number): string[] {
  const copies = originals.map((original) => ({
    id: newId(),
    duration: original.duration,
    markers: copyOf(original.markers),
    ...(original.windows && { windows: copyOf(original.windows) }),
    ...(original.dismissed && { dismissed: [...original.dismissed] }),
    poses: facingsToDraw(animation).map((facing) => copyOf({ ...poseOf(original, facing), facing })),
  }));
  animation.frames.splice(index, 0, ...copies);
  joinWindowsAround(animation, index, copies.length);
  checkTiming(animation);
  return copies.map((frame) => frame.id);
}

/** A frame that shows the same as this one, while nothing happens and the character stays where it is. */
export const holdOf = (frame: Frame): Frame => ({ ...frame, markers: [], poses: frame.poses.map(withoutMotion) });

/** Reverses the order of the chosen frames. Each keeps its duration and data, and the other frames stay in place. */
export function reverseFrames(animation: Animation, ids: readonly string[]): void {
  const chosen = framesWithIds(animation, ids);
  const isChosen = new Set(chosen);
  animation.frames = animation.frames.map((frame) => (isChosen.has(frame) ? (chosen.pop() as Frame) : frame));
  checkTiming(animation);
}
