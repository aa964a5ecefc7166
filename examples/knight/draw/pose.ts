import type { BOOTS, HELMETS, PUFFS } from './bitmaps.ts';
import type { Vector } from './geometry.ts';

/**
 * The shape of a piece of cloth. It leaves its root at one angle and curves to another. `ripple` is the height of a
 * wave along it, and `phase`, in turns, moves that wave.
 */
export type ClothShape = readonly [rootAngle: number, tipAngle: number, phase: number, ripple: number];

export type Foot = readonly [ankleX: number, ankleY: number, boot: keyof typeof BOOTS];

type Puff = readonly [x: number, size: keyof typeof PUFFS];

/** A crescent on an ellipse, thin at angle `from` and thickest near `to`. */
export interface Smear {
  centre: Vector;
  radii: Vector;
  from: number;
  to: number;
  thickness: number;
}

/** Positions are cell pixels unless they say otherwise. */
export interface Pose {
  duration: number;
  marker?: 'step' | 'swing' | 'takeoff' | 'land';
  hip: Vector;
  /** How far the neck is ahead of the hip. */
  lean: number;
  /** How far the head has sunk into the shoulders. */
  nod?: number;
  helmet?: keyof typeof HELMETS;
  nearFoot: Foot;
  farFoot: Foot;
  hand: Vector;
  swordAngle: number;
  /** Relative to the neck. */
  shield: Vector;
  cape: ClothShape;
  plume: ClothShape;
  smear?: Smear;
  glint?: Vector;
  dust?: readonly Puff[];
  hit?: readonly [x: number, y: number, width: number, height: number];
}
