/** Questions about a project. Nothing here changes it. */
import { current, isDraft } from 'immer';
import type { Facing } from '../runtime/options.ts';
import type { Animation, AnimationSet, Entry, Pose, Project, Source, Sprite } from './schema.ts';
import { UserError } from './user-error.ts';

export function findById<Item extends { id: string }>(items: readonly Item[], id: string | undefined) {
  return items.find((item) => item.id === id);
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

const spriteIndexes = new WeakMap<readonly Source[], Map<string, LocatedSprite>>();

/** Every sprite by its id, for reading only. Remembered for frozen snapshots, and for drafts that have not changed them. */
export function spritesById(project: Pick<Project, 'sources'>): ReadonlyMap<string, LocatedSprite> {
  const sources = isDraft(project.sources) ? current(project.sources) : project.sources;
  let index = spriteIndexes.get(sources);
  if (index) return index;
  index = new Map();
  for (const source of sources) for (const sprite of source.sprites) index.set(sprite.id, { source, sprite });
  if (Object.isFrozen(sources)) spriteIndexes.set(sources, index);
  return index;
}

/** The default pivot is on a whole pixel, so that unscaled art is not drawn between pixels. */
export function pivotOf(sprite: Pick<Sprite, 'pivot' | 'width' | 'height'> | undefined): [number, number] {
  return sprite ? (sprite.pivot ?? [Math.floor(sprite.width / 2), sprite.height]) : [0, 0];
}

export function pivotOfPose(project: Pick<Project, 'sources'>, pose: Pose): [number, number] {
  return pivotOf(spritesById(project).get(pose.sprite ?? '')?.sprite);
}

/** The facing of each pose that a frame has: those that mirror no other, or a single undefined for no facings. */
export function facingsToDraw({ facings }: Animation): (Facing | undefined)[] {
  return facings.length > 0 ? facings.filter((facing) => !facing.mirrors).map((facing) => facing.name) : [undefined];
}

export function posesOf(animation: Animation): Pose[] {
  return animation.frames.flatMap((frame) => frame.poses);
}

/** In order of first use. */
export function spriteIdsIn(animations: readonly Animation[]): Set<string> {
  return new Set(animations.flatMap(posesOf).flatMap((pose) => pose.sprite ?? []));
}

export function entryName(project: Pick<Project, 'animations'>, entry: Entry): string {
  return entry.name ?? getById(project.animations, entry.animation).name;
}

export function initialEntry(set: Pick<AnimationSet, 'entries' | 'initial'>): Entry | undefined {
  return findById(set.entries, set.initial) ?? set.entries[0];
}

export function setsUsing(project: Pick<Project, 'sets'>, animationId: string): AnimationSet[] {
  return project.sets.filter((set) => set.entries.some((entry) => entry.animation === animationId));
}

/** The sources with a sprite that some set shows. */
export function bakedSources({ sets, animations, sources }: Project): Source[] {
  const shown = spriteIdsIn(sets.flatMap((set) => set.entries).map((entry) => getById(animations, entry.animation)));
  return sources.filter(({ sprites }) => sprites.some(({ id }) => shown.has(id)));
}

export function filesOf(source: Pick<Source, 'path' | 'sequence'>): string[] {
  return [source.path, ...source.sequence];
}

/** Every art file that the project links. */
export function linkedFiles(project: Project): string[] {
  const skinSheets = project.sets.flatMap((set) => set.skins).flatMap((skin) => skin.sheets);
  return [
    ...project.sources.flatMap(filesOf),
    ...[...skinSheets, project.backdrop ?? []].flat().map(({ path }) => path),
  ];
}
