import { nativeTheme } from 'electron';
import { z } from 'zod';

const themeSchema = z.object({ theme: z.enum(['dark', 'light', 'system']) }).catch({ theme: 'dark' });

/** Gives the title bar, the menus and the dialogs the editor's theme. Returns the colour of its empty page. */
export function applyTheme(preferences: unknown): string {
  nativeTheme.themeSource = themeSchema.parse(preferences).theme;
  return nativeTheme.shouldUseDarkColors ? '#1e2026' : '#f8f9fb';
}
