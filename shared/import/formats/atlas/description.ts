/** What an atlas description says, whatever its format, before any image is read. */
import type { Point, Rect, Size } from '../../../base/geometry.ts';
import type { Clip } from '../art.ts';
import type { Fields } from './fields.ts';

/** One packed frame, in whole pixels. */
export interface Region {
  name?: string;
  /** What messages call it. */
  label: string;
  /** As it lies on the page, so with its sides swapped if it is turned an odd number of times. May be empty. */
  area: Rect;
  /** How many quarter turns clockwise it is stored with, from 0 to 3. */
  turns: number;
  /** Where the upright area sits in the original. */
  offset: Point;
  original: Size;
  /** In pixels, from the original's top left. */
  pivot?: [number, number];
  /** In milliseconds, above 0. */
  duration?: number;
}

/** A region that is measured from the bottom of its page, or that fills it, is known only once the image is read. */
export type PendingRegion = (page: Size) => Region;

/** Starts a path that is relative to the folder of a Godot project. */
export const GODOT_ROOT = 'res://';

export interface Page {
  /** As the description spells it. */
  image?: string;
  /** The size that the description states, which may not be the image's. */
  size?: Size;
  /** Its colours have been multiplied by their alpha. */
  isPremultiplied?: boolean;
  regions: (Region | PendingRegion)[];
}

/** It loops forever unless it says otherwise. */
export interface NamedAnimation extends Partial<Pick<Clip, 'style' | 'repeat'>> {
  name: string;
  frameNames: string[];
}

export interface Description {
  path: string;
  pages: Page[];
  animations?: NamedAnimation[];
  /** Further descriptions that belong to the same atlas. */
  relatedPacks?: string[];
  /** The `meta` of an Aseprite export. */
  asepriteMeta?: Fields;
  /** It slices a sheet that the artist laid out, so frames that are all numbered alike name no animation. */
  isSlicing?: boolean;
}

/** A frame that is stored upright and untrimmed. */
export function plainRegion(name: string | undefined, label: string, area: Rect): Region {
  return { name, label, area, turns: 0, offset: { x: 0, y: 0 }, original: { width: area.width, height: area.height } };
}

export function emptyRegion(name: string, label: string, original: Size): Region {
  return { ...plainRegion(name, label, { x: 0, y: 0, width: 0, height: 0 }), original };
}

/** A rectangle in the same place, with its sides swapped by an odd number of quarter turns. */
export function turned(rect: Rect, turns: number): Rect {
  return turns % 2 === 0 ? rect : { ...rect, width: rect.height, height: rect.width };
}
