import { applyTheme } from '../../ui/theme.ts';
import { preferences, usePreferences } from './preferences.ts';

/** Applies the preferred theme now, and again whenever the preference or the system's theme changes. */
export function followTheme(): void {
  const systemIsLight = matchMedia('(prefers-color-scheme: light)');
  const apply = () => {
    const { theme } = preferences();
    applyTheme(theme === 'system' ? (systemIsLight.matches ? 'light' : 'dark') : theme);
  };
  apply();
  usePreferences.subscribe(apply);
  systemIsLight.addEventListener('change', apply);
}
