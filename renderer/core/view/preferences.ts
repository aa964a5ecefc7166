/** How the artist likes the editor. Remembered between runs, and no part of any project or of undo. */
import { z } from 'zod';
import { create } from 'zustand';
import { MAX_EXPORT_SCALE } from '../../../shared/export/formats.ts';
import { EXPORT_KIND_IDS } from '../../../shared/host/export-kinds.ts';
import { host } from '../host/host.ts';

const color = z.string().regex(/^#[0-9a-f]{6}$/i);
const flag = z.boolean().catch(false);

export const MOST_ONION_FRAMES = 8;
const onionCount = z.int().min(0).max(MOST_ONION_FRAMES).catch(1);

/** The export dialog's last choices. */
const exportChoices = z.object({
  kind: z.enum(EXPORT_KIND_IDS).catch('gif'),
  oneAnimation: flag,
  oneFacing: flag,
  scale: z.int().min(1).max(MAX_EXPORT_SCALE).catch(1),
  loop: flag,
  hasBackground: flag,
  background: color.catch('#6b8cae'),
  /** Null for as many as fit. */
  columns: z.int().min(1).nullable().catch(null),
});

const preferencesSchema = z.object({
  theme: z.enum(['dark', 'light', 'system']).catch('dark'),
  unit: z.enum(['ms', 'frames']).catch('ms'),
  snap: flag,
  onion: flag,
  onionBefore: onionCount,
  onionAfter: onionCount,
  onionTintBefore: color.catch('#ff5c6c'),
  onionTintAfter: color.catch('#58a6ff'),
  onionOpacity: z.number().min(0.1).max(1).catch(0.45),
  backdrop: z.enum(['checker', 'solid', 'image']).catch('checker'),
  backdropColor: color.catch('#6b8cae'),
  pixelGrid: flag,
  smooth: flag,
  allFacings: flag,
  export: exportChoices.catch(() => exportChoices.parse({})),
  /** The inspector's sections that are folded away. */
  folded: z.array(z.string()).catch([]),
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
