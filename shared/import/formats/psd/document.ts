/** A PSD as the other files here see it. Pixels are decoded when they are asked for, and not kept. */
import type { Point, Rect, Size } from '../../../base/geometry.ts';
import type { Blend } from '../../../image/blend.ts';
import type { Image } from '../../../image/image.ts';

export interface Mask extends Rect {
  /** From 0 to 255: how much shows outside its rectangle. */
  outside: number;
  /** From 0 to 1: how strongly it hides. */
  density: number;
  /** Its red channel says how much shows. */
  decode(): Image | undefined;
}

/** What a frame of Photoshop's timeline can change about a layer. */
export interface LayerState {
  visible: boolean;
  /** From 0 to 1. */
  opacity: number;
  offset: Point;
  maskOffset: Point;
}

/** A layer or a group. A group's rectangle is empty. */
export interface PsdLayer extends Rect {
  name: string;
  depth: number;
  parent?: PsdLayer;
  /** From the bottom up. Undefined unless it is a group. */
  children?: PsdLayer[];
  saved: LayerState;
  /** By the id of a timeline frame. */
  states: Map<number, LayerState>;
  /** Undefined for a group whose layers blend with what is under it. */
  blend?: Blend;
  /** Whether it shows only where the layer under it does. */
  isClipped: boolean;
  masks: Mask[];
  /** What Photoshop would draw and Flipbake does not, each as the start of a notice. */
  undrawn: string[];
  /** Gives an image of its size, unless it is empty. */
  decode(): Image | undefined;
}

export interface PsdDocument extends Size {
  file: string;
  /** The outermost layers, from the bottom up. */
  stack: PsdLayer[];
  /** Every layer, from the bottom up, with each group before its children. */
  layers: PsdLayer[];
  /** Photoshop's frame animation, if it has several frames. Delays are in milliseconds. */
  timeline?: { frames: { id: number; delay: number }[]; repeat: number | 'forever' };
  /** The whole picture as it was saved. Undefined if it was saved without Maximize Compatibility. */
  decodeMerged?: () => Image;
}
