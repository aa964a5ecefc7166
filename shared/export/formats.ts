/** What can be exported, and with which options. It imports no code, so a dialog can read it. */

import type { Facing } from '../runtime/time/options.ts';
import type { ExportedFile } from './writers/common/job.ts';

export const FORMAT_IDS = ['gif', 'apng', 'frames', 'strip', 'aseprite', 'godot', 'pixi', 'phaser'] as const;
export type FormatId = (typeof FORMAT_IDS)[number];

export const MAX_EXPORT_SCALE = 64;

export interface ExportOptions {
  format: FormatId;
  /** A set's name. Left out, every set. */
  set?: string;
  /** What an animation is called in its set. Left out, all of them. */
  animation?: string;
  /** A skin's name. Left out, the set's own art. */
  skin?: string;
  /** Left out, all of them. An animation that has no facings is exported either way. */
  facing?: Facing;
  /** A whole number up to `MAX_EXPORT_SCALE`, on top of the set's own scale. Left out, 1. */
  scale?: number;
  /** Such as #203040. Left out, it is transparent. */
  background?: string;
  /** The most cells in a row of a strip. Left out, as many as an image can hold. */
  columns?: number;
  /** Makes a picture of an animation that ends start again, for ever. */
  loop?: boolean;
}

/** The options that only some formats take. The others ignore them. */
export const FORMAT_OPTIONS = ['scale', 'background', 'columns', 'loop'] as const;

export interface FormatInfo {
  label: string;
  description: string;
  options: readonly (typeof FORMAT_OPTIONS)[number][];
}

export const FORMATS: Record<FormatId, FormatInfo> = {
  gif: {
    label: 'GIF',
    description: 'A looping picture of each animation, which plays anywhere.',
    options: ['scale', 'background', 'loop'],
  },
  apng: {
    label: 'Animated PNG',
    description: 'Like a GIF, with every colour and soft edges.',
    options: ['scale', 'background', 'loop'],
  },
  frames: {
    label: 'Numbered frames',
    description: 'A PNG for each frame, and a table of durations.',
    options: ['scale', 'background'],
  },
  strip: {
    label: 'Strip or grid',
    description: 'A PNG of equal cells for each animation, and a table of durations.',
    options: ['scale', 'background', 'columns'],
  },
  aseprite: {
    label: 'Aseprite JSON',
    description: 'A sheet with tags, for importers in Unity, LÖVE, Bevy and MonoGame.',
    options: [],
  },
  godot: { label: 'Godot 4', description: 'SpriteFrames for an AnimatedSprite2D, and its atlas.', options: [] },
  pixi: { label: 'PixiJS', description: 'A spritesheet with animations, anchors and durations.', options: [] },
  phaser: { label: 'Phaser', description: 'An atlas, and its animations with their timing.', options: [] },
};

export interface Export {
  files: ExportedFile[];
  /** What the format could not keep, a sentence each. */
  notices: string[];
}

/** From the project's folder. */
export const defaultExportFolder = (format: string) => `exports/${format}`;
