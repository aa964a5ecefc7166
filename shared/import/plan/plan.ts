/** What an import will make, and how the artist corrects it. All of it is plain data, which a worker can send. */

import type { AutoSlicing, ColorKey, LayersAs, Project } from '../../project/schema.ts';
import type { Facing, Style } from '../../runtime/time/options.ts';
import type { LineKind } from '../../slice/cut/lines.ts';
import type { Cutout } from '../../slice/sprites/cutout.ts';
import type { ImportNote } from '../batch.ts';
import type { Art } from '../formats/art.ts';
import type { ArtLink } from '../load-source.ts';

export interface ImportPlan {
  sets: PlannedSet[];
  sources: PlannedSource[];
  /** What the project links already. A sequence's `link` lists the files that were dropped. */
  linked: { link: ArtLink; sourceId: string }[];
  /** The paths of previews and second copies. The choice `isLeftOut: false` brings one in. */
  passedOver: string[];
  notes: ImportNote[];
  /** For frames that have no duration of their own. */
  frameMs?: number;
}

export interface PlannedSet {
  /** Names it in the choices, and stays the same from plan to plan. For a set that the project has, it is the id. */
  key: string;
  name: string;
  isNew: boolean;
  animations: PlannedAnimation[];
  /** The key of the animation that becomes the initial one. */
  initial?: string;
  /** Of art that has no facings. `withWaysLooked` finds it. */
  looksLeft?: boolean;
}

export interface PlannedAnimation {
  /** Names it in the choices, and is unique in the plan. */
  key: string;
  name: string;
  /** One for each drawn facing, or a single one that has no facing. */
  tracks: Track[];
  style: Style;
  repeat: number | 'forever';
  /** It is listed so that it can be chosen again, and is not made. */
  isLeftOut: boolean;
}

export interface Track {
  /** The path of its source. */
  source: string;
  facing?: Facing;
  /** For each frame, an index into the source's cutouts. Undefined for an empty frame. */
  cutouts: (number | undefined)[];
  /** An index into the source's own clips, if it is one of them. */
  clip?: number;
}

/** What a sheet's cells become: one animation, one for each row or column, or those of a known layout. */
export type Arrangement = 'strip' | LineKind | 'layout';

export interface PlannedSource {
  /** With its colour key and slicing. Its `path` names it in the choices. */
  link: ArtLink;
  /** Every file that is read for it, an atlas's pages included. */
  files: string[];
  size: [number, number];
  cutouts: Cutout[];
  /** One for each cutout. Undefined for the default. */
  pivots: ([number, number] | undefined)[];
  /** For a file that has frames of its own, or a sequence. */
  animated?: Art['animated'];
  /** For any other picture. */
  sheet?: {
    slicing: AutoSlicing;
    /** The detected slicings, best first. Empty if the choices give every sheet's. */
    proposals: AutoSlicing[];
    arrangement: Arrangement;
    /** The name of the known layout that it fits. */
    layout?: string;
  };
  /** The normal map that came with it. */
  normals?: Pick<PlannedSource, 'link' | 'size' | 'files'>;
  /** For pictures that are numbered alike: the first one's path, which takes the choice `numbered`. */
  firstNumbered?: string;
  /** For a picture that a Unity `.meta` slices, even if that is ignored: its path, which takes the choice `ignoresMeta`. */
  slicedByMeta?: string;
}

/** Where the art is going. */
export interface Destination {
  project: Project;
  /** The set that loose files join. */
  setId?: string;
  /** Otherwise, the name of the new set that they make. Left out, it comes from the files. */
  setName?: string;
}

/** Whatever is left out is worked out from the files. */
export interface ImportChoices {
  /** Lets names propose what an artist should confirm: playing once, facings, and the initial one of a file's tags. */
  isReviewed?: boolean;
  /** For frames that have no duration of their own. */
  frameMs?: number;
  /** Holds for each source that has no choice of its own. */
  everySource?: SourceChoice;
  /** By path. */
  sources?: Record<string, SourceChoice>;
  /** By key. */
  sets?: Record<string, { name?: string; initial?: string }>;
  /** By key. An animation's `set` is given as a source's is, and counts for more. */
  animations?: Record<string, { name?: string; set?: string; playsOnce?: boolean; isLeftOut?: boolean }>;
}

export interface SourceChoice {
  /** `islands` detects how near their parts must be. */
  slicing?: AutoSlicing | 'islands';
  /** Null for none. */
  key?: ColorKey | null;
  arrangement?: Arrangement;
  numbered?: 'frames' | 'sheets';
  /** Imports a picture by itself, whatever its Unity `.meta` says. So does a `slicing`. */
  ignoresMeta?: boolean;
  /** For a PSD. */
  layersAs?: LayersAs;
  /** The key of a planned set, or the id of one in the project. Any other text is the key of a new set. */
  set?: string;
  isLeftOut?: boolean;
}
