import { NORMAL_MAP } from '../../image/map-pixels.ts';
import { addAnimations } from '../../project/edits/animations.ts';
import { addSet } from '../../project/edits/sets.ts';
import { addSource } from '../../project/edits/sources.ts';
import { fillFromTracks } from '../../project/edits/tracks.ts';
import { newId } from '../../project/ids.ts';
import { getById } from '../../project/queries.ts';
import type { Animation, Project, Source } from '../../project/schema.ts';
import { spriteFrom } from '../../slice/sprites/cutout.ts';
import { addImageSprites, fillFromClip } from '../add-art.ts';
import { mapOf } from '../map-files.ts';
import type { ImportPlan, PlannedAnimation, PlannedSource, Track } from './plan.ts';

/** The ids of what was made or joined: sets and animations by key, and sources by path. */
export type AppliedPlan = Record<'sets' | 'animations' | 'sources', Record<string, string>>;

type LinkedSource = Pick<PlannedSource, 'animated'> & { source: Source };
/** By path. */
type Linked = ReadonlyMap<string, LinkedSource>;

/** Makes what a plan describes. It needs no pixels. A set or a source whose animations are all left out is not added. */
export function applyPlan(project: Project, plan: Pick<ImportPlan, 'sets' | 'sources' | 'frameMs'>): AppliedPlan {
  const applied: AppliedPlan = { sets: {}, animations: {}, sources: {} };
  const wantedOf = (animations: PlannedAnimation[]) => animations.filter(({ isLeftOut }) => !isLeftOut);
  const tracks = plan.sets.flatMap(({ animations }) => wantedOf(animations)).flatMap(({ tracks }) => tracks);
  const shown = new Set(tracks.map(({ source }) => source));
  const linked: Linked = new Map(
    plan.sources
      .filter(({ link }) => shown.has(link.path))
      .map((planned) => [
        planned.link.path,
        { animated: planned.animated, source: addPlannedSource(project, planned) },
      ]),
  );
  for (const [path, { source }] of linked) applied.sources[path] = source.id;

  for (const { key, name, isNew, initial, looksLeft, animations } of plan.sets) {
    const wanted = wantedOf(animations);
    if (wanted.length === 0) continue;
    const set = getById(project.sets, isNew ? addSet(project, name) : key);
    applied.sets[key] = set.id;
    if (looksLeft) set.playtest.looksLeft = true;
    addAnimations(
      project,
      set.id,
      wanted.map(({ name }) => ({ name, sprites: [] })),
    );
    const [made, entries] = [project.animations.slice(-wanted.length), set.entries.slice(-wanted.length)];
    wanted.forEach((planned, at) => {
      fill(made[at], planned, linked, plan.frameMs);
      applied.animations[planned.key] = made[at].id;
      if (planned.key === initial) set.initial = entries[at].id;
    });
  }
  return applied;
}

function addPlannedSource(project: Project, planned: PlannedSource): Source {
  // The project may be frozen after the edit, and the plan's data is shared with later plans.
  const { link, size, cutouts, pivots, animated, normals } = structuredClone(planned);
  const source = getById(project.sources, addSource(project, link, size));
  if (normals) source.maps = [mapOf(NORMAL_MAP, normals.link)];
  if (animated) addImageSprites(source, animated, cutouts, pivots);
  else {
    source.slicing = link.slicing;
    source.sprites = cutouts.map((cutout, at) => spriteFrom(newId(), cutout, pivots[at], true));
  }
  return source;
}

function fill(animation: Animation, { tracks, style, repeat }: PlannedAnimation, linked: Linked, frameMs?: number) {
  const sourceOf = (track: Track) => linked.get(track.source) as LinkedSource;
  const { animated, source } = sourceOf(tracks[0]);
  const { clip } = tracks[0];
  if (animated && clip !== undefined) {
    fillFromClip(animation, source.id, source.sprites, animated.clips[clip], animated.frames, frameMs);
  } else {
    const withSprites = tracks.map((track) => ({
      facing: track.facing,
      sprites: track.cutouts.map((at) => (at === undefined ? at : sourceOf(track).source.sprites[at].id)),
    }));
    fillFromTracks(animation, withSprites, frameMs);
  }
  Object.assign(animation, { style, repeat });
}
