/** The passing state of the window, which undo ignores and nothing remembers. */
import { create } from 'zustand';

export type PanelName = 'library' | 'sheet' | 'stage' | 'inspector' | 'timeline';

export interface ViewState {
  /** The panel last clicked or focused, which keys such as Delete act on. */
  activePanel: PanelName;
  /** The panel under the pointer, which the zoom keys prefer. */
  hoveredPanel?: PanelName;
  /** What the status bar says about the thing under the pointer. */
  hint: string;
  /** Which name is being typed in the library. */
  renaming?: 'animation' | 'set';
  /** The frame whose duration is being typed on the timeline. */
  timedFrameId?: string;
}

export const useView = create<ViewState>(() => ({ activePanel: 'timeline', hint: '' }));
export const view = useView.getState;

export function setView(changes: Partial<ViewState>): void {
  const differs = Object.entries(changes).some(([key, value]) => view()[key as keyof ViewState] !== value);
  if (differs) useView.setState(changes);
}
