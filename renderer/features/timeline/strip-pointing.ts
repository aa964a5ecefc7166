import { create } from 'zustand';

/** What the pointer is doing on the frame strip, for it to draw. Places are frame indices. */
export interface StripPointing {
  /** The frame whose right edge is under the pointer, or being dragged. */
  edge?: number;
  /** The boundary at which something being carried would be put. */
  insertion?: number;
  /** The frame whose drawing a carried sprite would replace, or that a carried sound would go on. */
  replaced?: number;
  /** The marquee's ends, in the layout's pixels. */
  marquee?: [number, number];
  /** Whether the selected frames are being carried. */
  carrying?: boolean;
}

export const useStripPointing = create<StripPointing>(() => ({}));

/** Replaces the whole state with `pointing`. */
export function pointAt(pointing: StripPointing): void {
  if (JSON.stringify(pointing) !== JSON.stringify(useStripPointing.getState()))
    useStripPointing.setState(pointing, true);
}
