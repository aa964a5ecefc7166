/** The passing state of the window, which undo ignores and nothing remembers. */
import { create } from 'zustand';
import type { Facing } from '../../shared/runtime/index.ts';

/** The window's modes, each with its panels in the order that F6 visits them. */
export const PANELS = {
  edit: ['library', 'overview', 'sheet', 'stage', 'inspector', 'timeline', 'problems'],
  playtest: ['controls', 'scene', 'tuning', 'events'],
  atlas: ['costs', 'pages', 'settings'],
  blob: ['blob-contents', 'blob-pages', 'blob-stage', 'blob-facts', 'blob-timeline'],
} as const;
export type Mode = keyof typeof PANELS;
/** The modes that show the project. */
export type ProjectMode = Exclude<Mode, 'blob'>;
export type PanelName = (typeof PANELS)[Mode][number];

export type Tool = 'select' | 'pivot' | 'box' | 'point';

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
  dialog?: 'commands' | 'shortcuts' | 'retime' | 'mapFacings' | 'combineFacings' | 'export' | 'settings';
  /** The set's overview has the room of the sheet, the stage and the timeline. */
  showsOverview?: boolean;
  isOverviewPaused?: boolean;
  overviewFacing?: Facing;
  showsProblems?: boolean;
  /** The source whose changed art is being reviewed. */
  reviewedSourceId?: string;
  /** Which name is being typed. */
  renaming?: 'animation' | 'set' | 'skin' | 'lane';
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
