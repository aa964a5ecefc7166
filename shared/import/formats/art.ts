/** What reading an art file gives, whatever its format. */

import type { Rect } from '../../base/geometry.ts';
import type { Image } from '../../image/image.ts';
import type { ColorKey, LayersAs } from '../../project/schema.ts';
import type { Order, Style } from '../../runtime/time/options.ts';

/** What a file says about one of its images. Places are in that image's pixels. */
export interface ArtFrame {
  /** Its name in an atlas, or its file's name in a sequence. */
  name?: string;
  /** In milliseconds, above 0. Undefined where the format has no timing. */
  duration?: number;
  pivot?: [number, number];
  /** Each has a different name, and a width and height above 0. */
  boxes: (Rect & { name: string })[];
  markers: string[];
}

/** An animation that a file defines, or that its frames' names imply. */
export interface Clip {
  /** Unique in the file. Undefined for the one clip of a file that names none. */
  name?: string;
  /** At least one index into the images. */
  frames: number[];
  order: Order;
  style: Style;
  repeat: number | 'forever';
}

export interface ArtLayer {
  /** The names from the outermost group down to it, joined by slashes, and unique in the file. */
  path: string;
  name: string;
  depth: number;
  isGroup: boolean;
  /** Its look depends on what is under it, by a blend mode or by clipping. */
  blends?: boolean;
  /** Whether it is used if the artist has not chosen, whatever becomes of its groups. */
  visible: boolean;
}

/** Overrides the saved visibility of one layer. */
export interface LayerChoice {
  path: string;
  visible: boolean;
}

/** Which of a file's layers to draw. A format that has no layers ignores this. */
export interface LayerOptions {
  layers?: LayerChoice[];
  /** Paths of layers and groups to draw, even if hidden, with no others. What is hidden inside such a group stays so. */
  onlyLayers?: string[];
}

export interface Art {
  /** A sheet has one image. Anything else has one for each frame: whole, upright and untrimmed. */
  images: Image[];
  /** Undefined for a sheet, which has yet to be sliced. Otherwise there is a frame for each image. */
  animated?: {
    frames: ArtFrame[];
    clips: Clip[];
    /** For a sequence, the file of each frame. */
    files?: string[];
    /** Where each frame lies on its sheet, if the file only slices that, and names no animations. */
    places?: Rect[];
  };
  layers?: ArtLayer[];
  /** For a PSD: how its layers were read. A source keeps it, so that a repaint cannot change it. */
  layersAs?: LayersAs;
  /** Whatever was dropped or changed in reading it, a sentence each, without the file's name. */
  notices: string[];
  /** Why the artist should look at what the colour key has cleared, as a sentence that names the file. */
  keyDoubt?: string;
  /** The colour key with its flipped areas as they are in these images, if all were found for certain. */
  followedKey?: ColorKey;
}

/** The disk, as an importer sees it. Paths are absolute, with forward slashes. */
export interface ArtFiles {
  /** Throws a `UserError` that names the file. */
  read(path: string): Promise<Uint8Array>;
  /**
   * Finds the file that an atlas description names. `named` may be a path from another machine, in another letter case,
   * or absent. `kind` says whether an image or another description is wanted. Returns undefined if none is found.
   */
  find(description: string, named: string | undefined, kind: 'image' | 'description'): Promise<string | undefined>;
  /** Lists the files in this one's folder that are numbered like it, itself included if it exists. */
  siblings(path: string): Promise<string[]>;
}

/** Receives the share of some long work that is done, from 0 to 1. */
export type Progress = (share: number) => void;

/** A `picture` may be one frame of a numbered sequence; an `animation` holds its own frames. */
export const ART_KINDS = ['description', 'animation', 'picture', 'other'] as const;
export type ArtKind = (typeof ART_KINDS)[number];

/** What a Unity `.meta` adds to its picture: several sprites, or the one sprite's pivot. */
export const META_GIVES = ['slicing', 'pivot'] as const;
export type MetaGives = (typeof META_GIVES)[number];

/** `txt` is for `.atlas.txt`, as Spine exports for Unity. */
export const DESCRIPTION_EXTENSIONS = ['json', 'xml', 'atlas', 'txt', 'pack', 'plist', 'tres', 'tscn', 'meta'];

export const IMAGE_EXTENSIONS = ['png', 'apng', 'jpg', 'jpeg', 'webp', 'gif', 'bmp', 'psd', 'psb', 'aseprite', 'ase'];

/** Only for the filters of file dialogs. A file's format is decided by its content. */
export const ART_EXTENSIONS = [...IMAGE_EXTENSIONS, ...DESCRIPTION_EXTENSIONS];
