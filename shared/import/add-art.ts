/** Puts a file that has its own frames into a project: a sprite for each image, and an animation for each clip. */

import { addAnimations } from '../project/edits/animations.ts';
import { checkTiming } from '../project/edits/checks.ts';
import { checkedDuration, DEFAULT_FRAME_MS } from '../project/edits/frames.ts';
import { newId } from '../project/ids.ts';
import { getById } from '../project/queries.ts';
import {
  type Animation,
  type Frame,
  frameSchema,
  type Project,
  type Source,
  type Sprite,
  type Stated,
} from '../project/schema.ts';
import { type Cutout, spriteFrom } from '../slice/sprites/cutout.ts';
import type { Art, ArtFrame, Clip } from './formats/art.ts';

export type SeenClip = NonNullable<Source['clips']>[number];

/** The record of a file's tags that a source keeps, to tell later which tags are new. */
export function clipsAsSeen(clips: readonly Clip[]): SeenClip[] {
  return clips.map(({ name, frames }) => ({ ...(name !== undefined && { name }), frames: [...frames] }));
}

/** The record of a file's frame that its sprite keeps, to tell later which of these the artist has changed. */
export function statedOf({ pivot, boxes, markers }: ArtFrame): Stated {
  return structuredClone({ ...(pivot && { pivot }), boxes, markers });
}

/** Makes a frame that shows one image of a source, with that image as its origin. */
export function frameFromArt(
  id: string,
  sourceId: string,
  index: number,
  sprite: Sprite,
  { duration, boxes, markers }: ArtFrame,
  fallbackMs: number,
): Frame {
  const own = duration === undefined ? undefined : checkedDuration(duration);
  return frameSchema.parse({
    id,
    duration: own ?? checkedDuration(fallbackMs),
    poses: [{ sprite: sprite.id, boxes }],
    markers: markers.map((name) => ({ name })),
    origin: { source: sourceId, index, ...(own && { duration: own }) },
  });
}

/** Gives an animation a clip's frames and options, and has it follow the clip. `sprites` has one for each image. */
export function fillFromClip(
  animation: Animation,
  sourceId: string,
  sprites: readonly Sprite[],
  clip: Clip,
  frames: ArtFrame[],
  frameMs = DEFAULT_FRAME_MS,
): void {
  const options = { order: clip.order, style: clip.style, repeat: clip.repeat };
  Object.assign(animation, options);
  animation.origin = {
    source: sourceId,
    ...(clip.name !== undefined && { clip: clip.name }),
    frames: [...clip.frames],
    ...options,
  };
  animation.frames = clip.frames.map((index, at) =>
    frameFromArt(`f${at + 1}`, sourceId, index, sprites[index], frames[index], frameMs),
  );
  checkTiming(animation);
}

/** Gives a source that has just been linked a sprite for each image. A pivot that the file states comes before `pivots`. */
export function addImageSprites(
  source: Source,
  { frames, clips }: NonNullable<Art['animated']>,
  cutouts: Cutout[],
  pivots: readonly Sprite['pivot'][] = [],
): void {
  source.clips = clipsAsSeen(clips);
  source.sprites = cutouts.map((cutout, index) => {
    const { pivot } = frames[index];
    const chosen = pivot ? undefined : pivots[index];
    const sprite = spriteFrom(newId(), cutout, chosen, chosen !== undefined);
    return { ...sprite, ...(pivot && { pivot }), stated: statedOf(frames[index]) };
  });
}

export interface ClipOptions {
  /** For a clip with no name of its own. */
  fallbackName: string;
  /** For frames with no duration of their own. */
  frameMs?: number;
}

/** Makes an animation of each clip, and lists them in a set. The source must have its sprites already. Returns their ids. */
export function addClips(
  project: Project,
  setId: string,
  sourceId: string,
  clips: Clip[],
  frames: ArtFrame[],
  { fallbackName, frameMs }: ClipOptions,
): string[] {
  const { sprites } = getById(project.sources, sourceId);
  const byImage: Sprite[] = [];
  for (const sprite of sprites) if (!sprite.retired) byImage[sprite.image] = sprite;
  const ids = addAnimations(
    project,
    setId,
    clips.map((clip) => ({ name: clip.name ?? fallbackName, sprites: [] })),
  );
  clips.forEach((clip, place) => {
    fillFromClip(getById(project.animations, ids[place]), sourceId, byImage, clip, frames, frameMs);
  });
  return ids;
}
