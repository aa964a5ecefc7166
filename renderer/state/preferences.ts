/** How the artist likes the editor. Remembered between runs, and no part of any project or of undo. */
import { z } from 'zod';
import { create } from 'zustand';
import { host } from '../host/host.ts';

const preferencesSchema = z.object({
  /** Panel sizes in per cent, by group and then by panel. */
  layouts: z.record(z.string(), z.record(z.string(), z.number())).catch({}),
});

export type Preferences = z.output<typeof preferencesSchema>;

export const usePreferences = create<Preferences>(() => preferencesSchema.parse({}));
export const preferences = usePreferences.getState;
export const setPreferences = usePreferences.setState;

/** Long enough that a slider's drag is one write. */
const SAVE_DELAY_MS = 150;

/** Takes what the host has stored, keeping the default for whatever does not fit, and stores every later change. */
export function adoptPreferences(stored: unknown): void {
  setPreferences(preferencesSchema.safeParse(stored).data ?? {});
  let timer: number | undefined;
  usePreferences.subscribe(() => {
    clearTimeout(timer);
    const save = () => host.savePreferences({ preferences: preferences() }).catch(() => {});
    timer = window.setTimeout(save, SAVE_DELAY_MS);
  });
}
