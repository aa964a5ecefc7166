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
  red: '--red',
  checkerA: '--checker-a',
  checkerB: '--checker-b',
};

export type Colors = Record<keyof typeof CANVAS_COLORS, string>;

export const useColors = create<Colors>(() => CANVAS_COLORS);
export const colors = useColors.getState;

export function followTheme(): void {
  const style = getComputedStyle(document.documentElement);
  const entries = Object.entries(CANVAS_COLORS).map(([name, variable]) => [
    name,
    style.getPropertyValue(variable).trim(),
  ]);
  useColors.setState(Object.fromEntries(entries));
}
