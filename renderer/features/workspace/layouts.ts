import type { Layout } from 'react-resizable-panels';
import { setPreferences } from '../../core/view/preferences.ts';

/** Keeps the sizes that the artist has given a group of panels. */
export function remember(id: string, layout: Layout): void {
  setPreferences(({ layouts }) => ({ layouts: { ...layouts, [id]: layout } }));
}
