/** What an atlas description says, whatever its format, before any image is read. */
import type { Point, Rect, Size } from '../../../base/geometry.ts';
import type { Fields } from './fields.ts';

/** One packed frame, in whole pixels. */
export interface Region {
  name?: string;
  /** What messages call it. */
  label: string;
  /** As it lies on the page, so with its sides swapped if it is rotated. May be empty. */
  area: Rect;
  /** Stored turned 90° clockwise. */
  rotated: boolean;
  /** Where the upright area sits in the original. */
  offset: Point;
  original: Size;
  /** In pixels, from the original's top left. */
  pivot?: [number, number];
  /** In milliseconds, above 0. */
  duration?: number;
}

export interface Page {
  /** As the description spells it. */
  image?: string;
  /** The size that the description states, which may not be the image's. */
  size?: Size;
  regions: Region[];
}

export interface NamedAnimation {
  name: string;
  frameNames: string[];
}

export interface Description {
  path: string;
  pages: Page[];
  animations: NamedAnimation[];
  /** Further descriptions that belong to the same atlas. */
  relatedPacks: string[];
  /** The `meta` of an Aseprite export. */
  asepriteMeta?: Fields;
}
