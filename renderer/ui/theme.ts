import { create } from 'zustand';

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

/** Switches the page's styles, and the colours that canvases draw with. */
export function applyTheme(theme: 'dark' | 'light'): void {
  const root = document.documentElement;
  if (root.dataset.theme === theme) return;
  root.dataset.theme = theme;
  const style = getComputedStyle(root);
  const entries = Object.entries(CANVAS_COLORS).map(([name, variable]) => [
    name,
    style.getPropertyValue(variable).trim(),
  ]);
  useColors.setState(Object.fromEntries(entries));
}
