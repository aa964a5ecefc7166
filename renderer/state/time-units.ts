import type { TimeUnits } from '../ui/time-text.ts';
import { editor, useEditor } from './editor.ts';

export function timeUnits(): TimeUnits {
  return { unit: 'ms', rate: editor().project.rate };
}

export function useTimeUnits(): TimeUnits {
  return { unit: 'ms', rate: useEditor((state) => state.project.rate) };
}
