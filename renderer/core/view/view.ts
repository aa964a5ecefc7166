/** The window's temporary state. Undo ignores it, and it is not saved. */

import { create } from 'zustand';
import type { Facing } from '../../../shared/runtime/index.ts';

// Features add their names to these three interfaces, with `declare module` in their `index.ts`.

/** For each mode that shows the project, the names of its panels. */
// biome-ignore lint/suspicious/noEmptyInterface: features fill it
export interface ProjectModes {}

/** The same, for modes that show something else in place of the project. */
// biome-ignore lint/suspicious/noEmptyInterface: features fill it
export interface OtherModes {}

/** Its keys are the dialogs that `setView` can open. */
// biome-ignore lint/suspicious/noEmptyInterface: features fill it
export interface Dialogs {}

export type ProjectMode = keyof ProjectModes;
export type Mode = ProjectMode | keyof OtherModes;
export type PanelName = (ProjectModes & OtherModes)[Mode];
export type DialogName = keyof Dialogs;

/** `foot` is the Motion tool while a pinned foot is being corrected. */
export type Tool = 'select' | 'pivot' | 'box' | 'point' | 'motion' | 'foot';

export interface ViewState {
  mode: Mode;
  /** The panel last clicked or focused, which keys such as Delete act on. */
  activePanel: PanelName;
  /** The panel under the pointer, which the zoom keys prefer. */
  hoveredPanel?: PanelName;
  /** What the status bar says about the thing under the pointer. */
  hint: string;
  tool: Tool;
  /** The stage shows the animation as a game does with the player's `flipX` and `flipY`. */
  flipX: boolean;
  flipY: boolean;
  /** The stage shows normal maps under a light. */
  isLit?: boolean;
  dialog?: DialogName;
  /** The overview is open, in place of the sheet, the stage and the timeline. */
  showsOverview?: boolean;
  /** The overview shows only the current set, and not all. */
  isOverviewOfOneSet?: boolean;
  isOverviewPaused?: boolean;
  overviewFacing?: Facing;
  showsProblems?: boolean;
  /** The source whose changed art is being reviewed. */
  reviewedSourceId?: string;
  /** Which name is being typed. */
  renaming?: 'animation' | 'set' | 'skin' | 'slot' | 'part' | 'lane';
  /** The marker of the selected frame whose name should take the focus. */
  namingMarker?: number;
  /** The frame whose duration is being typed on the timeline. */
  timedFrameId?: string;
}

export const useView = create<ViewState>(() => ({
  mode: 'edit',
  activePanel: 'timeline',
  hint: '',
  tool: 'select',
  flipX: false,
  flipY: false,
}));
export const view = useView.getState;

export function setView(changes: Partial<ViewState>): void {
  const differs = Object.entries(changes).some(([key, value]) => view()[key as keyof ViewState] !== value);
  if (differs) useView.setState(changes);
}
