/** What imported frames and animations take from a revised file: whatever the artist has not overridden. */

import { addClips, clipsAsSeen, frameFromArt, type SeenClip } from '../../import/add-art.ts';
import type { Art, ArtFrame, Clip } from '../../import/formats/art.ts';
import { checkTiming } from '../../project/edits/checks.ts';
import { DEFAULT_FRAME_MS } from '../../project/edits/frames.ts';
import { copyOf, removeWhere } from '../../project/edits/lists.ts';
import { addSet } from '../../project/edits/sets.ts';
import { poseOf, posesFacing } from '../../project/facings.ts';
import { idMaker } from '../../project/names.ts';
import { stemOf } from '../../project/paths.ts';
import { facingsToDraw, posesOf, setsUsing } from '../../project/queries.ts';
import type { Animation, AnimationSet, Frame, Project, Source, Sprite } from '../../project/schema.ts';
import { assignIfChanged } from '../../slice/sprites/cutout.ts';
import { traceClips } from './clips.ts';
import { framesFollowingTag } from './tag.ts';

export interface FileChange {
  /** Undefined for a sheet, from which nothing follows. */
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
    // Taken first: frames that the tag brings in have their new numbers already.
    const fromFile = animation.frames.filter(({ origin }) => origin?.source === source.id);
    const isImported = imported.includes(animation);
    if (isImported) followTag(animation, source.id, traced.get(animation.origin?.clip), change);
    for (const frame of fromFile) followFrame(frame, source.id, artFrames, change);
    if (isImported || fromFile.length > 0) checkTiming(animation);
  }

  const known = new Set(traced.values());
  const survivors = new Set(change.imageMoves.values());
  const hasNewFrames = (clip: Clip) => clip.frames.some((index) => !survivors.has(index));
  // A file whose last tag was deleted has one nameless clip, which is nothing new.
  const isNew = (clip: Clip) =>
    !known.has(clip) && (source.clips && clip.name !== undefined ? true : hasNewFrames(clip));
  for (const clip of clips.filter(isNew)) {
    const set = homeOf(project, change.sprites, imported);
    const fallbackName = stemOf(source.path);
    addClips(project, set?.id ?? addSet(project, fallbackName), source.id, [clip], artFrames, { fallbackName });
  }
  if (source.clips) assignIfChanged(source, 'clips', change.animated && clipsAsSeen(clips));
}

/** The set for a new tag: where the file's other tags are, even those that were split or combined. */
function homeOf(project: Project, sprites: Sprite[], imported: Animation[]): AnimationSet | undefined {
  const ids = new Set(sprites.map(({ id }) => id));
  const showing = project.animations.filter((animation) =>
    posesOf(animation).some(({ sprite = '' }) => ids.has(sprite)),
  );
  return [...imported, ...showing].flatMap(({ id }) => setsUsing(project, id))[0] ?? project.sets[0];
}

/** The source's own record, and the tags of its animations where that lacks them. */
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

/** An animation whose tag is gone becomes the artist's own. */
function followTag(animation: Animation, sourceId: string, clip: Clip | undefined, change: FileChange): void {
  const { origin } = animation;
  const { animated, imageMoves, lost, sprites } = change;
  if (!origin) return;
  const indexOf = (frame: Frame) => {
    if (frame.origin?.source !== sourceId) return undefined;
    // A frame that the artist gave another drawing outlives the file's.
    const isRedrawn = () => frame.poses.some(({ sprite }) => !lost.has(sprite ?? ''));
    return imageMoves.has(frame.origin.index) || !isRedrawn() ? frame.origin.index : undefined;
  };
  if (!clip || !animated) {
    if (animated)
      removeWhere(animation.frames, (frame) => indexOf(frame) !== undefined && !imageMoves.has(indexOf(frame) ?? -1));
    delete animation.origin;
    return;
  }

  const nextId = idMaker('f', animation.frames);
  const tagged = new Set(clip.frames.map((index) => sprites[index].id));
  const showingTag = facingsToDraw(animation).filter((facing) =>
    posesFacing(animation, facing).some(({ sprite = '' }) => tagged.has(sprite)),
  );
  const create = (index: number, neighbour: Frame | undefined) => {
    const ms = neighbour?.duration ?? DEFAULT_FRAME_MS;
    const frame = frameFromArt(nextId(), sourceId, index, sprites[index], animated.frames[index], ms);
    const poses = facingsToDraw(animation).map((facing) => {
      const beside = neighbour && facing && poseOf(neighbour, facing);
      if (!beside) return copyOf({ facing, ...frame.poses[0] });
      // A facing with drawings of its own has none for this frame yet, so it holds its neighbour's.
      if (showingTag.length > 0 && !showingTag.includes(facing)) return copyOf(beside);
      return copyOf({ facing, ...frame.poses[0], flipX: beside.flipX, flipY: beside.flipY });
    });
    return { ...frame, poses };
  };
  const tagChange = { before: origin.frames, after: clip.frames, imageMoves, indexOf, create };
  const frames = framesFollowingTag(animation.frames, tagChange);
  if (frames.length !== animation.frames.length || frames.some((frame, at) => frame !== animation.frames[at])) {
    animation.frames = frames;
  }

  const { order, style, repeat } = clip;
  if (animation.order === origin.order) animation.order = order;
  if (animation.style === origin.style) animation.style = style;
  if (animation.repeat === origin.repeat && animation.repeatFor === undefined) animation.repeat = repeat;
  const name = clip.name !== undefined && { clip: clip.name };
  assignIfChanged(animation, 'origin', { source: sourceId, ...name, frames: [...clip.frames], order, style, repeat });
}
