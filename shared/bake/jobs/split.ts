/** Splits a bake into jobs, each with only the share of the project that it needs. */

import { groupedBy } from '../../base/groups.ts';
import { atlasOf, withSkins } from '../../project/atlases.ts';
import { effectIdsIn } from '../../project/effects.ts';
import { bakedSources, linkedFiles, partsOf, spriteIdsIn } from '../../project/queries.ts';
import type { Animation, AnimationSet, Project } from '../../project/schema.ts';
import { soundsOf } from '../../project/sounds.ts';
import { missingEffects } from '../blob/playable.ts';
import { hasEntries, nameBakedFiles } from '../file-names.ts';
import { soundNames } from '../sounds.ts';

/** What is known of a job without its project. */
export interface JobSummary {
  setIds: string[];
  sourceIds: string[];
  soundIds: string[];
}

/** One set with its skins, or all the sets that atlases join. Its result depends only on this data and on its files. */
export interface BakeJob extends JobSummary {
  project: Project;
  /** The sources that are still to be compared with their art. */
  unfollowedIds: string[];
  /** For warnings: which of its animations the whole project lists in a set, and which it spawns as effects. */
  roles: { listedIds: string[]; effectIds: string[] };
  /** Why it cannot be baked, if only the whole project shows that. */
  fault?: string;
}

export interface SplitBake<Job extends JobSummary = BakeJob> {
  /** The project without its sources and animations. */
  outline: Project;
  /** Animations that no set lists get a last job, which bakes nothing and only finds their warnings. */
  jobs: Job[];
  soundNames: Map<string, string>;
  linkedFiles: string[];
}

/** Sets that share pages have to be packed together. */
function joinedByAtlases(project: Project): AnimationSet[][] {
  const sets = project.sets.filter(hasEntries);
  const joined = new Map<string, string>();
  const rootOf = (id: string): string => (joined.has(id) ? rootOf(joined.get(id) as string) : id);
  for (const member of withSkins(sets)) {
    const atlas = atlasOf(project, member);
    const [from, to] = [rootOf(`set ${member.set.id}`), atlas && rootOf(`atlas ${atlas.id}`)];
    if (to && from !== to) joined.set(from, to);
  }
  return [...groupedBy(sets, ({ id }) => rootOf(`set ${id}`)).values()];
}

/** Returns a function that finds the items that have some keys, each once and in their own order. */
function finderOf<Item>(items: Item[], keysOf: (item: Item) => { id: string }[]) {
  const places = new Map<string | undefined, number>();
  for (const [place, item] of items.entries()) for (const { id } of keysOf(item)) places.set(id, place);
  return (ids: (string | undefined)[]) =>
    [...new Set(ids.flatMap((id) => places.get(id) ?? []))].sort((a, b) => a - b).map((place) => items[place]);
}

const idsOf = (items: { id: string }[]) => items.map(({ id }) => id);
const listedIn = (sets: AnimationSet[]) => sets.flatMap(({ entries }) => entries.map(({ animation }) => animation));
const hungIn = (sets: AnimationSet[]) => sets.flatMap(partsOf).flatMap(({ hung }) => hung ?? []);

/** `followedIds` are the sources whose art the project already follows. Throws if nothing could be baked. */
export function splitBake(project: Project, followedIds: readonly string[] = []): SplitBake {
  nameBakedFiles(project); // for its refusals, which concern the whole project
  const findAnimations = finderOf(project.animations, (animation) => [animation]);
  const findSources = finderOf(project.sources, (source) => [source]);
  const findSourcesOfSprites = finderOf(project.sources, ({ sprites }) => sprites);
  const [listedIds, effectIds] = [new Set(listedIn(project.sets)), effectIdsIn(project.animations)];

  function shareOf(sets: AnimationSet[], ids = [...listedIn(sets), ...hungIn(sets).map((it) => it.animation)]) {
    const animations = findAnimations(ids);
    const shown = findSourcesOfSprites([...spriteIdsIn(animations), ...hungIn(sets).map(({ sprite }) => sprite)]);
    return { sets, animations, shownIds: idsOf(shown) };
  }
  const shares = joinedByAtlases(project).map((sets) => shareOf(sets));
  const bakedIds = new Set(idsOf(bakedSources(project)));
  const unlisted = idsOf(project.animations).filter((id) => !listedIds.has(id));
  if (unlisted.length > 0) shares.push(shareOf([], unlisted));

  /** An animation follows the timing of the file that it came from, even if it has been given other drawings. */
  const originsOf = ({ origin, frames }: Animation) =>
    [origin, ...frames.map((frame) => frame.origin)].flatMap((it) => (it && bakedIds.has(it.source) ? it.source : []));

  const jobs = shares.map(({ sets, animations, shownIds }): BakeJob => {
    const sources = findSources([...shownIds, ...animations.flatMap(originsOf)]);
    const sounds = soundsOf(project, animations);
    const onAtlases = new Set(withSkins(sets).map((member) => atlasOf(project, member)));
    const atlases = project.atlases.filter((atlas) => onAtlases.has(atlas));
    const [sourceIds, ids] = [idsOf(sources), idsOf(animations)];
    return {
      setIds: idsOf(sets),
      sourceIds,
      soundIds: idsOf(soundsOf(project, findAnimations(listedIn(sets)))),
      project: { ...project, lanes: [], sources, sounds, animations, atlases, sets },
      unfollowedIds: sourceIds.filter((id) => bakedIds.has(id) && !followedIds.includes(id)),
      roles: { listedIds: ids.filter((id) => listedIds.has(id)), effectIds: ids.filter((id) => effectIds.has(id)) },
      fault: sets.flatMap((set) => [...missingEffects(project, set)])[0]?.[1],
    };
  });
  return {
    outline: { ...project, sources: [], animations: [] },
    jobs,
    soundNames: soundNames(project),
    linkedFiles: linkedFiles(project),
  };
}
