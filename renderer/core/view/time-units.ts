import { snapToRate } from '../../../shared/project/edits/retime.ts';
import type { TimeUnits } from '../../ui/time-text.ts';
import { editor, useEditor } from '../document/editor.ts';
import { preferences, usePreferences } from './preferences.ts';

export function timeUnits(): TimeUnits {
  return { unit: preferences().unit, rate: editor().project.rate };
}

export function useTimeUnits(): TimeUnits {
  return { unit: usePreferences((state) => state.unit), rate: useEditor((state) => state.project.rate) };
}

/** The rate that retiming should snap to, if Snap is on; with `inverted`, if it is off. */
export function snapRate(inverted = false): number | undefined {
  return preferences().snap !== inverted ? editor().project.rate : undefined;
}

/** A typed duration, as Snap would have it. One that cannot be taken is left for the edit to refuse. */
export function snapped(ms: number): number {
  const rate = snapRate();
  return rate && ms > 0 ? snapToRate(ms, rate) : ms;
}
