/** Questions about the atlases that sets and skins share. */
import { findById } from './queries.ts';
import {
  type AnimationSet,
  atlasSchema,
  type BakeSettings,
  type Project,
  type SharedAtlas,
  type Skin,
} from './schema.ts';

type Atlases = Pick<Project, 'atlases'>;

/** A set, or one of its skins. Each bakes to a blob of its own. */
export interface SetOrSkin {
  set: AnimationSet;
  skin?: Skin;
}

export interface MemberId {
  setId: string;
  skinId?: string;
}

/** The settings that belong to pages, and so to an atlas when sets share one. */
export type PackingSettings = Omit<SharedAtlas, 'id' | 'name'>;

export const isPackingSetting = (name: keyof BakeSettings): name is keyof PackingSettings => name in atlasSchema.shape;

export function packingOf(settings: PackingSettings): PackingSettings {
  const { pageLimit, powerOfTwo, multipleOfFour, padding, extrusion, bleed, premultiply, webp } = settings;
  return { pageLimit, powerOfTwo, multipleOfFour, padding, extrusion, bleed, premultiply, webp };
}

export type PageFormat = 'PNG' | 'WebP';

export const pageFormatOf = ({ webp }: Pick<PackingSettings, 'webp'>): PageFormat => (webp ? 'WebP' : 'PNG');

/** Each set, followed by its skins. */
export const withSkins = (sets: readonly AnimationSet[]): SetOrSkin[] =>
  sets.flatMap((set) => [{ set }, ...set.skins.map((skin) => ({ set, skin }))]);

/** Undefined if it has pages of its own. */
export function atlasOf({ atlases }: Atlases, { set, skin }: SetOrSkin): SharedAtlas | undefined {
  return skin?.atlas === null ? undefined : findById(atlases, skin?.atlas ?? set.atlas);
}

export function membersOf(project: Pick<Project, 'atlases' | 'sets'>, atlasId: string): SetOrSkin[] {
  return withSkins(project.sets).filter((member) => atlasOf(project, member)?.id === atlasId);
}

/** The set's settings, with those of its atlas in their place. Shared pages are never embedded. */
export function settingsOf(project: Atlases, member: SetOrSkin): BakeSettings {
  const atlas = atlasOf(project, member);
  return atlas ? { ...member.set.bake, ...packingOf(atlas), embed: false } : member.set.bake;
}

/** The factors of its scale that a set is baked at, starting with 1. */
export const scaleFactorsOf = ({ bake }: AnimationSet) => [...new Set([1, ...bake.extraScales])];

/** What follows a name at a factor, such as @2x. */
export const scaleSuffix = (factor: number) => (factor === 1 ? '' : `@${factor}x`);

/**
 * The project with only this set and skin, at one scale and on pages of their own. Those are not premultiplied, so that
 * a 2D canvas can draw them, and are PNG, which is quicker to make.
 */
export function aloneForCanvas(project: Project, { set, skin }: SetOrSkin): Project {
  const bake = { ...settingsOf(project, { set, skin }), extraScales: [], premultiply: false, webp: false };
  return { ...project, atlases: [], sets: [{ ...set, skins: skin ? [skin] : [], bake }] };
}
