import { create } from 'zustand';
import { preferences, usePreferences } from '../state/preferences.ts';

/** The colours of `theme.css` that canvases draw with. */
const CANVAS_COLORS = {
  canvas: '--canvas',
  panel: '--panel',
  card: '--card',
  line: '--line',
  lineStrong: '--line-strong',
  text: '--text',
  muted: '--muted',
  accent: '--accent',
  accentInk: '--accent-ink',
  onAccent: '--on-accent',
  blue: '--blue',
  onBlue: '--on-blue',
  blueFill: '--blue-fill',
  purple: '--purple',
  purpleFill: '--purple-fill',
  green: '--green',
  red: '--red',
  checkerA: '--checker-a',
  checkerB: '--checker-b',
};

export type Colors = Record<keyof typeof CANVAS_COLORS, string>;

export const useColors = create<Colors>(() => CANVAS_COLORS);
export const colors = useColors.getState;

/** Applies the preferred theme now, and whenever it or the system's changes. */
export function followTheme(): void {
  const root = document.documentElement;
  const systemIsLight = matchMedia('(prefers-color-scheme: light)');
  const apply = () => {
    const { theme } = preferences();
    const shown = theme === 'system' ? (systemIsLight.matches ? 'light' : 'dark') : theme;
    if (root.dataset.theme === shown) return;
    root.dataset.theme = shown;
    const style = getComputedStyle(root);
    const entries = Object.entries(CANVAS_COLORS).map(([name, variable]) => [
      name,
      style.getPropertyValue(variable).trim(),
    ]);
    useColors.setState(Object.fromEntries(entries));
  };
  apply();
  usePreferences.subscribe(apply);
  systemIsLight.addEventListener('change', apply);
}
