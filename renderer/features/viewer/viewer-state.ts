/** The blob that is being looked at. It is no part of the document, so nothing can edit or save it. */

import { create } from 'zustand';
import type { Inspection } from '../../../shared/bake/blob/inspect.ts';
import type { AnimationFacts, Worn } from '../../../shared/bake/blob/read-stills.ts';
import type { Facing, SpriteSet } from '../../../shared/runtime/index.ts';
import type { LoadedSound } from '../../core/sound/sounds.ts';
import type { PanelName } from '../../core/view/view.ts';
import type { LaidOutPage } from '../atlas/index.ts';

export interface BlobPage extends LaidOutPage {
  /** Why it cannot be shown, or cannot be trusted. */
  problem?: string;
}

export interface ShownBlob {
  path: string;
  fileBytes: number;
  set: SpriteSet;
  facts: Inspection;
  pages: BlobPage[];
  /** By the names that its markers give. */
  sounds: ReadonlyMap<string, LoadedSound>;
  /** The blob's file and those of its pages and sounds, and their stamps just before they were read. */
  files: string[];
  stamps: string;
}

interface ViewerState {
  blob?: ShownBlob;
  /** Why the file could not be read again after it changed. */
  problem?: string;
  /** The index of the animation on show. */
  animation: number;
  facing?: Facing;
  outfit: Worn;
  /** Playback hands over to an animation's `next`, as in a game, instead of stopping at its end. */
  followsNext: boolean;
}

export const useViewer = create<ViewerState>(() => ({ animation: 0, outfit: new Map(), followsNext: false }));
export const viewer = useViewer.getState;

export const shownAnimation = ({ blob, animation } = viewer()): AnimationFacts | undefined =>
  blob?.facts.animations[animation];

export const BLOB_PANELS: PanelName[] = ['blob-contents', 'blob-pages', 'blob-stage', 'blob-facts', 'blob-timeline'];
