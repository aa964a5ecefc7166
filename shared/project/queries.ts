/** Questions about a project. Nothing here changes it. */
import { current, isDraft, original } from 'immer';
import { UserError } from '../base/errors.ts';
import { basename } from '../base/path.ts';
import type { Facing } from '../runtime/time/options.ts';
import { posesFacing } from './facings.ts';
import type { Animation, AnimationSet, Entry, Part, Pose, Project, Source, Sprite } from './schema.ts';
import { soundsOf } from './sounds.ts';

/**
 * An Immer draft's current value, for reading. Reading the draft itself is slow, since it drafts every object visited.
 */
export function currentValue<Value>(value: Value): Value {
  return isDraft(value) ? (current<unknown>(value) as Value) : value;
}

const SHORT_LIST = 100;
/** Where each id was last found in a long list. Few edits move an item far. */
const lastPlaceOf = new Map<string, number>();
let lastPlace = 0;

/**
 * Searches a long list outward from where the id last was, or else from where the last search ended, so that looking up
 * all its items in order takes one pass.
 */
function placeOf(items: readonly { id: string }[], id: string): number {
  if (items.length <= SHORT_LIST) return items.findIndex((item) => item.id === id);
  const known = lastPlaceOf.get(id);
  const start = Math.min(known ?? lastPlace, items.length - 1);
  for (let step = 0; step <= start || start + step < items.length; step++) {
    const place = items[start + step]?.id === id ? start + step : start - step;
    if (place < 0 || items[place].id !== id) continue;
    if (place !== known) lastPlaceOf.set(id, place);
    lastPlace = place;
    return place;
  }
  return -1;
}

/** In a draft, it first tries the item's position before the edit. Either way it drafts only what it finds there. */
export function findById<Item extends { id: string }>(items: readonly Item[], id: string | undefined) {
  if (id === undefined) return undefined;
  const guessed = isDraft(items) ? items[placeOf(original<unknown>(items) as Item[], id)] : undefined;
  return guessed?.id === id ? guessed : (items[placeOf(currentValue(items), id)] as Item | undefined);
}

export function getById<Item extends { id: string }>(items: readonly Item[], id: string): Item {
  const item = findById(items, id);
  if (!item) throw new UserError(`There is nothing with the id "${id}" in the project.`);
  return item;
}

export interface LocatedSprite {
  source: Source;
  sprite: Sprite;
}

export interface SpriteIndex {
  get(id: string): LocatedSprite | undefined;
  has(id: string): boolean;
}

type Places = Map<string, [source: number, sprite: number]>;

/** The sprites' positions at the last full search. Few edits move them, so they are tried first. */
let lastPlaces: Places = new Map();
const placesBySnapshot = new WeakMap<readonly Source[], Places>();

function findPlaces(sources: readonly Source[]): Places {
  let places = placesBySnapshot.get(sources);
  if (places) return places;
  places = new Map();
  for (const [index, { sprites }] of sources.entries()) {
    for (const [place, { id }] of sprites.entries()) places.set(id, [index, place]);
  }
  if (Object.isFrozen(sources)) placesBySnapshot.set(sources, places);
  return places;
}

/** Finds sprites by id, for reading only. The index is rebuilt only after an edit that adds or reorders sprites. */
export function spritesById(project: Pick<Project, 'sources'>): SpriteIndex {
  const sources = currentValue(project.sources);
  let places: Places | undefined;
  const lookIn = (guesses: Places, id: string) => {
    const [index, place] = guesses.get(id) ?? [-1, -1];
    const sprite = sources[index]?.sprites[place];
    return sprite?.id === id ? { source: sources[index], sprite } : undefined;
  };
  const get = (id: string) => {
    const guessed = lookIn(places ?? lastPlaces, id);
    if (guessed || places || id === '') return guessed;
    places = findPlaces(sources);
    lastPlaces = places;
    return lookIn(places, id);
  };
  return { get, has: (id) => get(id) !== undefined };
}

/** The default pivot is on a whole pixel, so that unscaled art is not drawn between pixels. */
export function pivotOf(sprite: Pick<Sprite, 'pivot' | 'width' | 'height'> | undefined): [number, number] {
  return sprite ? (sprite.pivot ?? [Math.floor(sprite.width / 2), sprite.height]) : [0, 0];
}

export function pivotOfPose(project: Pick<Project, 'sources'>, pose: Pose): [number, number] {
  return pivotOf(spritesById(project).get(pose.sprite ?? '')?.sprite);
}

/** The facings that need a pose in every frame: those that are not mirrored, or `[undefined]` if there are none. */
export function facingsToDraw({ facings }: Animation): (Facing | undefined)[] {
  return facings.length > 0 ? facings.filter((facing) => !facing.mirrors).map((facing) => facing.name) : [undefined];
}

export function posesOf(animation: Animation): Pose[] {
  return animation.frames.flatMap((frame) => frame.poses);
}

/** The ids of the sprites that the animations show, in order of first use. */
export function spriteIdsIn(animations: readonly Animation[]): Set<string> {
  const ids = new Set<string>();
  for (const { frames } of new Set(animations)) {
    for (const { poses } of frames) for (const { sprite } of poses) if (sprite !== undefined) ids.add(sprite);
  }
  return ids;
}

export function entryName(project: Pick<Project, 'animations'>, entry: Entry): string {
  return entry.name ?? getById(project.animations, entry.animation).name;
}

/** The animation of each of a set's entries, in their order. */
export function animationsOf(project: Pick<Project, 'animations'>, set: Pick<AnimationSet, 'entries'>): Animation[] {
  return set.entries.map((entry) => getById(project.animations, entry.animation));
}

export function initialEntry(set: Pick<AnimationSet, 'entries' | 'initial'>): Entry | undefined {
  return findById(set.entries, set.initial) ?? set.entries[0];
}

export function setsUsing(project: Pick<Project, 'sets'>, animationId: string): AnimationSet[] {
  return project.sets.filter((set) => set.entries.some((entry) => entry.animation === animationId));
}

export const partsOf = ({ slots }: Pick<AnimationSet, 'slots'>): Part[] => slots.flatMap(({ parts }) => parts);

/** The ids of the sprites that a set's parts hang on points. */
export function hungSpriteIds(project: Pick<Project, 'animations'>, set: Pick<AnimationSet, 'slots'>): string[] {
  return partsOf(set).flatMap(({ hung }) => {
    const animation = findById(project.animations, hung?.animation);
    return animation ? posesFacing(animation, 'right').flatMap(({ sprite }) => sprite ?? []) : (hung?.sprite ?? []);
  });
}

/** The ids of the sprites that a frame of `shown` shows, or that a part hangs on a point. */
export function usedSpriteIds(
  { sets, animations }: Pick<Project, 'sets' | 'animations'>,
  shown = animations,
): Set<string> {
  const used = spriteIdsIn(shown);
  for (const id of sets.flatMap((set) => hungSpriteIds({ animations }, set))) used.add(id);
  return used;
}

/** The sources with a sprite that some set shows. */
export function bakedSources({ sets, animations, sources }: Project): Source[] {
  const listed = sets.flatMap((set) => animationsOf({ animations }, set));
  const sprites = spritesById({ sources });
  const shown = new Set([...usedSpriteIds({ sets, animations }, listed)].map((id) => sprites.get(id)?.source.id));
  return sources.filter(({ id }) => shown.has(id));
}

export const sourcesOf = (project: Project, set: AnimationSet) => bakedSources({ ...project, sets: [set] });

/** Those that its frames show, without the art that it only hangs on points. */
export const bodySourcesOf = (project: Project, set: AnimationSet) => sourcesOf(project, { ...set, slots: [] });

/** The first pose in a set that shows the sprite, with its entry and its frame. */
export function firstUse(project: Pick<Project, 'animations'>, set: AnimationSet, spriteId: string) {
  for (const entry of set.entries) {
    for (const [index, frame] of getById(project.animations, entry.animation).frames.entries()) {
      const pose = frame.poses.find(({ sprite }) => sprite === spriteId);
      if (pose) return { entry, index, frame, pose };
    }
  }
  return undefined;
}

/** Where a set first shows a sprite, such as: frame 3 of "run". */
export function describeFirstUse(
  project: Pick<Project, 'animations'>,
  set: AnimationSet,
  spriteId: string,
): string | undefined {
  const use = firstUse(project, set, spriteId);
  return use && `frame ${use.index + 1} of "${entryName(project, use.entry)}"`;
}

export function filesOf(source: Pick<Source, 'path' | 'sequence'>): string[] {
  return [source.path, ...source.sequence];
}

/** The name of the file that holds one of a source's images. */
export function fileNameOf(source: Source, image = 0): string {
  return basename(filesOf(source)[image] ?? source.path);
}

/** Every art or sound file that the project links. */
export function linkedFiles(project: Project): string[] {
  const looks = project.sets.flatMap((set) => [...set.skins, ...partsOf(set)]);
  const art = [...project.sources, ...looks.flatMap(({ sheets }) => sheets)];
  const maps = art.flatMap(({ maps = [] }) => maps);
  const pages = project.sources.flatMap(({ pages = [] }) => pages.map(({ path }) => path));
  return [...art, ...maps].flatMap(filesOf).concat(
    pages,
    project.backdrop?.path ?? [],
    soundsOf(project).map(({ path }) => path),
  );
}
