export type { BakedAnimation } from './blob/baked-animation.ts';
export { animationId } from './blob/crc32.ts';
export type { AnimationKey, Names } from './blob/names.ts';
export type { Box, Effect, Layer, MarkerData, Placement, Point } from './blob/pose.ts';
export type { Slot } from './blob/slots.ts';
export {
  loadSet,
  type Page,
  type PageImage,
  type SetUser,
  type Sprite,
  type SpriteSet,
  type Value,
} from './blob/sprite-set.ts';
export { Crowd, type CrowdOptions } from './crowd/crowd.ts';
export type { CrowdMarker } from './crowd/markers.ts';
export { type ErrorCode, FlipbakeError } from './error.ts';
export type { CompleteEvent, CycleEvent, MarkerEvent, PlayerEvents } from './player/events.ts';
export type { Motion } from './player/motion.ts';
export { overlap } from './player/overlap.ts';
export { Player } from './player/player.ts';
export type { PlayOptions } from './player/playhead.ts';
export type { PlayerState } from './player/state.ts';
export type { Direction } from './time/controls.ts';
export type { Facing, Fill, Order, Style, TimeOptions } from './time/options.ts';
export type { Timeline } from './time/timeline.ts';
