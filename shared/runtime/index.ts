export { animationId } from './crc32.ts';
export { type ErrorCode, FlipbakeError } from './error.ts';
export type { CompleteEvent, CycleEvent, MarkerEvent, PlayerEvents } from './events.ts';
export type { Facing, Fill, Order, Style, TimeOptions } from './options.ts';
export { type Direction, Player, type PlayOptions } from './player.ts';
export type { Box, Placement, Point } from './pose.ts';
export { type BakedAnimation, loadSet, type Page, type Sprite, type SpriteSet, type Value } from './sprite-set.ts';
export type { Timeline } from './timeline.ts';
