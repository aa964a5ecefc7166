import { useEffect, useRef } from 'react';
import type { Point, Rect } from '../../../shared/base/geometry.ts';
import { type Replayer, replayer } from '../../core/playback/replay.ts';
import { drawStill } from '../../core/playback/still-frames.ts';
import { onScreenPixel, sharpScale } from '../../ui/canvas/camera.ts';
import { type Paint, VisiblePainters } from '../../ui/canvas/visible-painters.ts';
import { isIdle, useIdle } from '../../ui/idle.ts';
import { isBurst, thumbnailArea } from './thumbnail-area.ts';

export const THUMBNAIL_SIDE = 36;

/** Art may overflow by this factor to reach a whole scale. Cropping its edge is better than blurring or halving it. */
const MOST_OVERSIZE = 1.25;

/** Thumbnails use a timer and not animation frames, so that an idle window is not redrawn 60 times a second. */
const TICK_MS = 40;

/** Playing costs a tenth of a core, so thumbnails rest in an idle window. They still look for changed art. */
const RESTING_TICK_MS = 1000;

const TICK_BUDGET_MS = 12;

let timer: ReturnType<typeof setTimeout> | undefined;
let stopWaiting = () => {};

const thumbnails: VisiblePainters = new VisiblePainters(TICK_BUDGET_MS, (inView) => {
  stop();
  if (inView > 0) timer = setTimeout(tick, TICK_MS);
});

function stop(): void {
  clearTimeout(timer);
  stopWaiting();
}

function tick(): void {
  stop();
  if (isIdle()) stopWaiting = useIdle.subscribe(tick);
  timer = setTimeout(tick, isIdle() ? RESTING_TICK_MS : TICK_MS);
  if (!document.hidden) thumbnails.paint(performance.now());
}

/** The pivot's position and the scale that make an area of art fill a thumbnail. */
export function fitThumbnail(
  { x, y, width, height }: Rect,
  side = THUMBNAIL_SIDE,
  mayCrop = true,
): Point & { scale: number } {
  const fit = (side - 2) / Math.max(width, height);
  const scale = sharpScale(mayCrop && fit * MOST_OVERSIZE * devicePixelRatio >= 1 ? fit * MOST_OVERSIZE : fit);
  const [left, top] = [x + width / 2, y + height / 2].map((middle) => onScreenPixel(side / 2 - middle * scale));
  return { x: left, y: top, scale };
}

function painter(context: CanvasRenderingContext2D, replayAt: Replayer, plays: boolean): Paint {
  const wantsStill = matchMedia('(prefers-reduced-motion: reduce)');
  return (now) => {
    const isStill = !plays || wantsStill.matches || isIdle();
    const replay = replayAt(isStill ? undefined : now);
    const { preview, player } = replay;
    const frame = isStill && preview ? preview.inks.length >> 1 : (player?.frame ?? -1);
    // Thumbnails are smaller in compact rows.
    const cssSide = context.canvas.clientWidth || THUMBNAIL_SIDE;
    const side = Math.round(cssSide * devicePixelRatio);
    if (frame === replay.drawnFrame && context.canvas.width === side) return;
    replay.drawnFrame = frame;

    if (context.canvas.width !== side) Object.assign(context.canvas, { width: side, height: side });
    context.resetTransform();
    context.clearRect(0, 0, side, side);
    if (!preview) return;
    const area = thumbnailArea(preview.inks, preview.inksOfFrames(preview.firstFacing)[frame]) ?? preview.bounds;
    const { x, y, scale } = fitThumbnail(area, cssSide, !isBurst(preview.inks));
    context.scale(devicePixelRatio, devicePixelRatio);
    context.imageSmoothingQuality = 'high';
    drawStill(context, preview, frame, x, y, scale);
  };
}

interface ThumbnailProps {
  animationId: string;
  /** The set that dresses it. */
  setId: string | undefined;
  plays?: boolean;
}

/** Plays its animation in miniature. It shows the middle frame without `plays`, in an idle window, or for less motion. */
export function Thumbnail({ animationId, setId, plays = true }: ThumbnailProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    return context ? thumbnails.add(context.canvas, painter(context, replayer(animationId, setId), plays)) : undefined;
  }, [animationId, setId, plays]);
  return <canvas ref={canvas} className="thumbnail" />;
}
