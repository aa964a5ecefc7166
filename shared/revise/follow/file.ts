/** Updates imported frames and animations from a revised file, except where the artist has overridden them. */

import { addClips, clipsAsSeen, frameFromArt, type SeenClip } from '../../import/add-art.ts';
import type { Art, ArtFrame, Clip } from '../../import/formats/art.ts';
import { checkTiming } from '../../project/edits/checks.ts';
import { DEFAULT_FRAME_MS } from '../../project/edits/frames.ts';
import { copyOf, removeWhere } from '../../project/edits/lists.ts';
import { addSet } from '../../project/edits/sets.ts';
import { joinWindowsAround } from '../../project/edits/windows.ts';
import { poseOf, posesFacing } from '../../project/facings.ts';
import { newId } from '../../project/ids.ts';
import { runsWhere } from '../../project/lanes.ts';
import { withoutMotion } from '../../project/motion.ts';
import { stemOf } from '../../project/paths.ts';
import { facingsToDraw, posesOf, setsUsing } from '../../project/queries.ts';
import type { Animation, AnimationSet, Frame, Project, Source, Sprite } from '../../project/schema.ts';
import { assignIfChanged } from '../../slice/sprites/cutout.ts';
import { traceClips } from './clips.ts';
import { framesFollowingTag } from './tag.ts';

export interface FileChange {
  /** Undefined for a sheet, which has no timing or tags to follow. */
  animated: Art['animated'];
  /** The new sprites; in an animated file, the first are one for each image. */
  sprites: Sprite[];
  /** From the old number of each frame that is still in the file to its new one. */
  imageMoves: ReadonlyMap<number, number>;
  /** The old sprites that have no successor, by id. */
  lost: ReadonlyMap<string, Sprite>;
}

export function followFile(project: Project, source: Source, change: FileChange): void {
  const { frames: artFrames = [], clips = [] } = change.animated ?? {};
  const imported = project.animations.filter(({ origin }) => origin?.source === source.id);
  const seen = seenClips(source, imported);
  const traced = traceClips(seen, clips, change.imageMoves);

  for (const animation of project.animations) {
    // Listed before `followTag` runs, because the frames that it adds already have their new numbers.
    const fromFile = animation.frames.filter(({ origin }) => origin?.source === source.id);
    const isImported = imported.includes(animation);
    if (isImported) followTag(animation, source.id, traced.get(animation.origin?.clip), change);
    for (const frame of fromFile) followFrame(frame, source.id, artFrames, change);
    if (isImported || fromFile.length > 0) checkTiming(animation);
  }

  const known = new Set(traced.values());
  const survivors = new Set(change.imageMoves.values());
  const hasNewFrames = (clip: Clip) => clip.frames.some((index) => !survivors.has(index));
  // A file whose last tag was deleted has one unnamed clip, which must not become a new animation.
  const isNew = (clip: Clip) =>
    !known.has(clip) && (source.clips && clip.name !== undefined ? true : hasNewFrames(clip));
  for (const clip of clips.filter(isNew)) {
    const set = setForNewTag(project, change.sprites, imported);
    const fallbackName = stemOf(source.path);
    addClips(project, set?.id ?? addSet(project, fallbackName), source.id, [clip], artFrames, { fallbackName });
  }
  if (source.clips) assignIfChanged(source, 'clips', change.animated && clipsAsSeen(clips));
}

/** The set for a new tag: the one that holds the file's other animations, even if they were split or combined. */
function setForNewTag(project: Project, sprites: Sprite[], imported: Animation[]): AnimationSet | undefined {
  const ids = new Set(sprites.map(({ id }) => id));
  const showing = project.animations.filter((animation) =>
    posesOf(animation).some(({ sprite = '' }) => ids.has(sprite)),
  );
  return [...imported, ...showing].flatMap(({ id }) => setsUsing(project, id))[0] ?? project.sets[0];
}

/** The tags that the source recorded, and any others that its animations name as their origin. */
function seenClips(source: Source, imported: Animation[]): SeenClip[] {
  const ofAnimations = imported.flatMap(({ origin }) => (origin ? { name: origin.clip, frames: origin.frames } : []));
  return [...new Map([...ofAnimations, ...(source.clips ?? [])].map((clip) => [clip.name, clip])).values()];
}

function followFrame(frame: Frame, sourceId: string, artFrames: ArtFrame[], change: FileChange): void {
  const index = change.imageMoves.get(frame.origin?.index ?? -1);
  if (index === undefined) {
    delete frame.origin;
    return;
  }
  const fresh = frameFromArt(frame.id, sourceId, index, change.sprites[index], artFrames[index], frame.duration);
  if (frame.duration === frame.origin?.duration) frame.duration = fresh.duration;
  assignIfChanged(frame, 'origin', fresh.origin);
}

/** Updates an animation from its tag. If the tag is gone, the animation is kept and loses its origin. */
function followTag(animation: Animation, sourceId: string, clip: Clip | undefined, change: FileChange): void {
  const { origin } = animation;
  const { animated, imageMoves, lost, sprites } = change;
  if (!origin) return;
  const indexOf = (frame: Frame) => {
    if (frame.origin?.source !== sourceId) return undefined;
    // A frame that the artist gave another drawing is kept, even if the file has lost that frame.
    const isRedrawn = () => frame.poses.some(({ sprite }) => !lost.has(sprite ?? ''));
    return imageMoves.has(frame.origin.index) || !isRedrawn() ? frame.origin.index : undefined;
  };
  if (!clip || !animated) {
    if (animated)
      removeWhere(animation.frames, (frame) => indexOf(frame) !== undefined && !imageMoves.has(indexOf(frame) ?? -1));
    delete animation.origin;
    return;
  }

  const tagged = new Set(clip.frames.map((index) => sprites[index].id));
  const showingTag = facingsToDraw(animation).filter((facing) =>
    posesFacing(animation, facing).some(({ sprite = '' }) => tagged.has(sprite)),
  );
  const create = (index: number, neighbour: Frame | undefined) => {
    const ms = neighbour?.duration ?? DEFAULT_FRAME_MS;
    const frame = frameFromArt(newId(), sourceId, index, sprites[index], animated.frames[index], ms);
    const poses = facingsToDraw(animation).map((facing) => {
      const beside = neighbour && facing && poseOf(neighbour, facing);
      const layerOrder = neighbour && poseOf(neighbour, facing).layerOrder;
      if (!beside) return copyOf({ facing, ...frame.poses[0], layerOrder });
      // A facing that is drawn elsewhere has no drawing for the new frame, so it repeats the neighbouring frame's.
      if (showingTag.length > 0 && !showingTag.includes(facing)) return copyOf(withoutMotion(beside));
      return copyOf({ facing, ...frame.poses[0], flipX: beside.flipX, flipY: beside.flipY, layerOrder });
    });
    return { ...frame, poses };
  };
  const tagChange = { before: origin.frames, after: clip.frames, imageMoves, indexOf, create };
  const frames = framesFollowingTag(animation.frames, tagChange);
  if (frames.length !== animation.frames.length || frames.some((frame, at) => frame !== animation.frames[at])) {
    const old = new Set(animation.frames);
    animation.frames = frames;
    for (const { first, last } of runsWhere(frames.map((frame) => !old.has(frame))))
      joinWindowsAround(animation, first, last + 1 - first);
  }

  const { order, style, repeat } = clip;
  if (animation.order === origin.order) animation.order = order;
  if (animation.style === origin.style) animation.style = style;
  if (animation.repeat === origin.repeat && animation.repeatFor === undefined) animation.repeat = repeat;
  const name = clip.name !== undefined && { clip: clip.name };
  assignIfChanged(animation, 'origin', { source: sourceId, ...name, frames: [...clip.frames], order, style, repeat });
}
