/** The artist's settings. They are kept between runs, and are not part of any project or of undo. */

import { z } from 'zod';
import { create } from 'zustand';
import { createDebouncer } from '../../../shared/base/scheduling.ts';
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
  /** The stage follows a character that has motion. */
  follow: flag,
  muted: flag,
  /** The Facings dialog's last choice. The order is its facings, joined by commas. */
  facingLayout: z
    .object({ order: z.string(), groupedBy: z.enum(['action', 'facing']) })
    .nullable()
    .catch(null),
  export: exportChoices.catch(() => exportChoices.parse({})),
  /** The parts of the window that are folded away: see `folding.ts`. */
  folded: z.array(z.string()).catch([]),
  /** Panel sizes in per cent, by group and then by panel. */
  layouts: z.record(z.string(), z.record(z.string(), z.number())).catch({}),
});

export type Preferences = z.output<typeof preferencesSchema>;

export const usePreferences = create<Preferences>(() => preferencesSchema.parse({}));
export const preferences = usePreferences.getState;
export const setPreferences = usePreferences.setState;

/** Long enough that dragging a slider causes only one write. */
const SAVE_DELAY_MS = 150;

/** Loads the stored preferences, using the default for any invalid value, and saves every later change. */
export function adoptPreferences(stored: unknown): void {
  setPreferences(preferencesSchema.safeParse(stored).data ?? {});
  const save = () => host.savePreferences({ preferences: preferences() }).catch(() => {});
  usePreferences.subscribe(createDebouncer(save, SAVE_DELAY_MS).schedule);
}
