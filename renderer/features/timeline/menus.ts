import type { MenuLayout } from '../../core/actions/menus.tsx';

export const CLIPBOARD_MENU: MenuLayout = [
  'frames.cut',
  'frames.copy',
  'frames.paste',
  'frames.duplicate',
  'frames.delete',
];

export const TIMING_MENU: MenuLayout = ['frames.duration', 'frames.retime', 'frames.snap'];

export const ORDER_MENU: MenuLayout = [
  'frames.hold',
  'frames.emptyBefore',
  'frames.emptyAfter',
  'frames.reverse',
  'frames.moveLeft',
  'frames.moveRight',
  'animation.split',
];

export const FRAME_MENU: MenuLayout = [
  ...TIMING_MENU,
  '-',
  ...CLIPBOARD_MENU,
  '-',
  ...ORDER_MENU,
  '-',
  'align.overlap',
  'align.feet',
  'marker.add',
  'window.add',
  'play.loop',
];
