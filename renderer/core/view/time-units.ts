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

/** The rate to snap retiming to, or undefined if Snap is off. `inverted` reverses the Snap setting. */
export function snapRate(inverted = false): number | undefined {
  return preferences().snap !== inverted ? editor().project.rate : undefined;
}

/** Rounds a typed duration to the rate if Snap is on. An invalid duration is passed on, for the edit to refuse. */
export function snapped(ms: number): number {
  const rate = snapRate();
  return rate && ms > 0 ? snapToRate(ms, rate) : ms;
}
