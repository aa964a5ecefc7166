/**
 * Lists the export formats and their options. It imports only types, so a dialog can use it without loading the
 * writers.
 */

import type { Facing } from '../runtime/time/options.ts';
import type { ExportedFile } from './writers/common/job.ts';

export const FORMAT_IDS = [
  'gif',
  'apng',
  'frames',
  'strip',
  'aseprite',
  'godot',
  'godot-scene',
  'pixi',
  'phaser',
] as const;
export type FormatId = (typeof FORMAT_IDS)[number];

export const MAX_EXPORT_SCALE = 64;

export interface ExportOptions {
  format: FormatId;
  /** The name of the set to export. By default, every set is exported. */
  set?: string;
  /** The animation's name in its set. By default, every animation is exported. */
  animation?: string;
  /** The name of the skin to export. By default, the set's own art is used. */
  skin?: string;
  /** Exports each set's own art and every one of its skins. */
  allSkins?: boolean;
  /** By default, every facing is exported. An animation that has no facings is exported either way. */
  facing?: Facing;
  /** A whole number up to `MAX_EXPORT_SCALE`, on top of the set's own scale. The default is 1. */
  scale?: number;
  /** A colour such as #203040. By default, the background is transparent. */
  background?: string;
  /** The most cells in a row of a strip. By default, a row has as many as an image can hold. */
  columns?: number;
  /** Makes a GIF or APNG repeat for ever, even if its animation ends. */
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
    description: 'A sheet with tags, for libraries that read Aseprite’s JSON. It is not an .aseprite file.',
    options: [],
  },
  godot: {
    label: 'Godot SpriteFrames',
    description: 'Frames and timing alone, for Godot 4’s AnimatedSprite2D. It needs no add-on.',
    options: [],
  },
  'godot-scene': {
    label: 'Godot scene',
    description:
      'A Godot 4 AnimationPlayer with frames, collision shapes, points, sounds and markers. It needs no add-on.',
    options: [],
  },
  pixi: { label: 'PixiJS', description: 'A spritesheet with animations, anchors and durations.', options: [] },
  phaser: { label: 'Phaser', description: 'An atlas, and its animations with their timing.', options: [] },
};

export interface Export {
  files: ExportedFile[];
  /** Every group that the project can still export, chosen this time or not. Its files of any other group are stale. */
  groups: string[];
  /** One sentence for each kind of thing that the format could not keep. */
  notices: string[];
}

/** The path is relative to the project's folder. */
export const defaultExportFolder = (format: string) => `exports/${format}`;
