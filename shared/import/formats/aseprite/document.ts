/** A parsed Aseprite file. Pixels stay compressed until they are drawn. */
import type { Point, Size } from '../../../base/geometry.ts';
import type { AsepriteSlice, AsepriteTag } from './metadata.ts';

export interface Header extends Size {
  /** 4 for RGBA, 2 for grey and alpha, 1 for a palette index. */
  bytesPerPixel: number;
  transparentIndex: number;
  layersHaveOpacity: boolean;
  /** Whether a group is flattened by itself, and then blended with its own mode and opacity. */
  groupsAreComposed: boolean;
}

export interface AsepriteDocument extends Header {
  /** The file's name, for messages. */
  file: string;
  /** From the bottom up, with each group before its children. */
  layers: Layer[];
  frames: DocumentFrame[];
  tilesets: Map<number, Tileset>;
  tags: AsepriteTag[];
  slices: AsepriteSlice[];
}

export interface Layer {
  name: string;
  kind: 'image' | 'group' | 'tilemap' | 'unknown';
  parent?: Layer;
  depth: number;
  visible: boolean;
  isBackground: boolean;
  isReference: boolean;
  /** The mode and opacity to draw with. They are Normal and 255 where the file's own values do not apply. */
  blendMode: number;
  opacity: number;
  tilesetId?: number;
}

/** Colours as 0xAABBGGRR, by index. */
export type Palette = readonly number[];

export interface DocumentFrame {
  duration: number;
  palette: Palette;
  /** By layer index. */
  cels: Map<number, Cel>;
}

export interface Cel extends Point {
  opacity: number;
  zIndex: number;
  /** Undefined where there is nothing to draw. */
  content?: CelImage | CelTiles;
  /** Linked cels share this object. */
  userData: { text?: string };
}

export interface CelImage extends Size {
  kind: 'raw' | 'compressed';
  bytes: Uint8Array;
}

/** Its size is in cells, each a compressed 32-bit number. */
export interface CelTiles extends Size {
  kind: 'tiles';
  masks: { id: number; flipX: number; flipY: number; diagonal: number };
  bytes: Uint8Array;
}

/** Its size is that of one tile. */
export interface Tileset extends Size {
  name: string;
  count: number;
  zeroIsEmpty: boolean;
  /** The tiles in one compressed column. Undefined if they are kept in another file. */
  bytes?: Uint8Array;
}
