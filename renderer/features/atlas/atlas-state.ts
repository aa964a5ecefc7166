/** What the Atlas view shows and points at. Undo ignores all of it. */

import { create } from 'zustand';
import type { ReportedDrawing } from '../../../shared/bake/atlas-report.ts';
import type { Rect } from '../../../shared/base/geometry.ts';
import type { PackedAtlas, PackedPage, TooLarge } from '../../core/worker/client.ts';

export interface ShownPage extends Omit<PackedPage, 'picture'> {
  image: ImageBitmap;
  /** Where the view lays it out. */
  place: Rect;
}

export interface ShownAtlas extends Omit<PackedAtlas, 'pages'> {
  pages: ShownPage[];
}

interface AtlasState {
  /** The last packing that worked. It stays on show while the next is under way. */
  atlas?: ShownAtlas;
  problem?: { message: string; tooLarge?: TooLarge };
  isPacking: boolean;
  /** The map to show in place of the colours, on pages that have it. */
  map?: string;
  /** Even for shared pages, the costs are those of the set's animations, and not of the atlas's sets and skins. */
  prefersAnimations?: boolean;
}

export const useAtlas = create<AtlasState>(() => ({ isPacking: false }));
export const shownAtlas = () => useAtlas.getState().atlas;

/** The sets and skins of the atlas, if those are what the view lists. */
export function listedMembers({ atlas, prefersAnimations } = useAtlas.getState()) {
  return prefersAnimations ? undefined : atlas?.shared?.members;
}

export const listedCosts = (state = useAtlas.getState()) => listedMembers(state) ?? state.atlas?.animations;

/** The ids of the listed costs that show a drawing. */
export const usersOf = (drawing: ReportedDrawing) => (listedMembers() ? drawing.memberIds : drawing.animationIds);

export function listAnimations(prefersAnimations: boolean): void {
  useAtlasPointing.setState({}, true);
  useAtlas.setState({ prefersAnimations });
}

interface AtlasPointing {
  /** The cost whose row is under the pointer, and the one that was chosen. */
  hoveredId?: string;
  chosenId?: string;
  /** The index of the drawing that is under the pointer, or that the arrow keys have reached. */
  drawing?: number;
}

export const useAtlasPointing = create<AtlasPointing>(() => ({}));

export function pointedDrawing({ drawing } = useAtlasPointing.getState()) {
  return shownAtlas()?.drawings[drawing ?? -1];
}
