/** A cheap test for the usual case in a bake, in which applying a revision would change nothing. */

import { isEqual } from '../../base/equality.ts';
import { clipsAsSeen, statedOf } from '../../import/add-art.ts';
import { checkedDuration } from '../../project/edits/frames.ts';
import { filesOf } from '../../project/queries.ts';
import type { Animation, Frame, Project, Source } from '../../project/schema.ts';
import type { Revision } from '../../revise/revision.ts';

/** What the project remembers of a file's tags and timing. */
interface Origins {
  animations: NonNullable<Animation['origin']>[];
  frames: NonNullable<Frame['origin']>[];
}

/**
 * Returns a test of whether a source already matches a revision. True is always right. False may be wrong, and then
 * only costs the time to apply the revision.
 */
export function upToDateChecker(
  project: Pick<Project, 'sources' | 'animations'>,
): (source: Source, revision: Revision) => boolean {
  const origins = new Map(project.sources.map(({ id }): [string, Origins] => [id, { animations: [], frames: [] }]));
  for (const { origin, frames } of project.animations) {
    if (origin) origins.get(origin.source)?.animations.push(origin);
    for (const frame of frames) if (frame.origin) origins.get(frame.origin.source)?.frames.push(frame.origin);
  }
  return (source, revision) =>
    hasSameSprites(source, revision) &&
    statesTheSame(source, revision) &&
    hasSameTiming(source, revision, origins.get(source.id));
}

function hasSameSprites({ sprites }: Source, { needsReview, matches, cutouts }: Revision): boolean {
  return (
    !needsReview &&
    cutouts.length === sprites.length &&
    matches.every(
      ({ status, certain, cutout, shift }, index) => status === 'same' && certain && cutout === index && !shift,
    )
  );
}

function statesTheSame(source: Source, { animated }: Revision): boolean {
  if (!animated) return true;
  return (
    isEqual(animated.files ?? [source.path], filesOf(source)) &&
    source.sprites.every(({ image, stated }) => isEqual(stated, statedOf(animated.frames[image])))
  );
}

function hasSameTiming(source: Source, { animated }: Revision, origins: Origins | undefined): boolean {
  const { frames = [], clips = [] } = animated ?? {};
  if (!origins || !isEqual(source.clips, animated && clipsAsSeen(clips))) return false;
  const clipsByName = new Map(clips.map((clip) => [clip.name, clip]));
  return (
    origins.frames.every(({ index, duration }) => {
      const own = frames[index]?.duration;
      return index < frames.length && duration === (own && checkedDuration(own));
    }) &&
    origins.animations.every(({ clip: name, frames, order, style, repeat }) => {
      const clip = clipsByName.get(name);
      return clip?.order === order && clip.style === style && clip.repeat === repeat && isEqual(clip.frames, frames);
    })
  );
}
