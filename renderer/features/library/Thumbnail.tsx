import { useEffect, useRef } from 'react';
import type { Point, Rect } from '../../../shared/base/geometry.ts';
import { findById } from '../../../shared/project/queries.ts';
import { Player } from '../../../shared/runtime/index.ts';
import { editor } from '../../core/document/editor.ts';
import { type Preview, previewOf } from '../../core/playback/preview.ts';
import { drawStill } from '../../core/playback/still-frames.ts';
import { onScreenPixel, sharpScale } from '../../ui/canvas/camera.ts';
import { thumbnailArea } from './thumbnail-area.ts';

export const THUMBNAIL_SIDE = 36;

/** Small art is enlarged by whole numbers. Losing a little of its edge beats showing it at half the size. */
const MOST_OVERSIZE = 1.2;

/** A thumbnail rests this long before it replays an animation that has ended. */
const REST_MS = 500;

/** A timer, not the display's frames, so that a window at rest is not redrawn 60 times a second. */
const TICK_MS = 40;

/** A first drawing compiles the animation, so a list that comes into view is spread over several ticks. */
const TICK_BUDGET_MS = 12;

/** The thumbnails in view. Only those are compiled and drawn, however long the list. */
const running = new Set<(now: number) => void>();
let timer: number | undefined;

function setRunning(draw: (now: number) => void, isRunning: boolean): void {
  if (isRunning) running.add(draw);
  else running.delete(draw);
  clearInterval(timer);
  const tick = () => {
    if (document.hidden) return;
    const began = performance.now();
    for (const each of running) if (performance.now() - began < TICK_BUDGET_MS) each(began);
  };
  if (running.size > 0) timer = window.setInterval(tick, TICK_MS);
}

/** Where the pivot goes, and the scale, for an area of art to fill a thumbnail. */
export function fitThumbnail({ x, y, width, height }: Rect, side = THUMBNAIL_SIDE): Point & { scale: number } {
  const fit = (side - 2) / Math.max(width, height);
  const scale = sharpScale(fit * devicePixelRatio < 1 ? fit : fit * MOST_OVERSIZE);
  const [left, top] = [x + width / 2, y + height / 2].map((middle) => onScreenPixel(side / 2 - middle * scale));
  return { x: left, y: top, scale };
}

function painter(context: CanvasRenderingContext2D, animationId: string): (now: number) => void {
  const isStill = matchMedia('(prefers-reduced-motion: reduce)');
  let shown: { preview?: Preview; player?: Player; frame?: number } = {};
  return (now) => {
    const { project } = editor();
    const preview = previewOf(project, findById(project.animations, animationId));
    if (preview !== shown.preview) shown = { preview, player: preview && new Player(preview.set) };
    const { player } = shown;
    if (player && !isStill.matches) player.seek(now % (player.duration + REST_MS));
    // It is smaller in a low panel.
    const cssSide = context.canvas.clientWidth || THUMBNAIL_SIDE;
    const side = Math.round(cssSide * devicePixelRatio);
    if ((player?.frame ?? -1) === shown.frame && context.canvas.width === side) return;
    shown.frame = player?.frame ?? -1;

    if (context.canvas.width !== side) Object.assign(context.canvas, { width: side, height: side });
    context.resetTransform();
    context.clearRect(0, 0, side, side);
    if (!preview) return;
    const { x, y, scale } = fitThumbnail(thumbnailArea(preview.inks) ?? preview.bounds, cssSide);
    context.scale(devicePixelRatio, devicePixelRatio);
    drawStill(context, preview, shown.frame, x, y, scale);
  };
}

/** Plays its animation in miniature, or shows the first frame for someone who has asked for less motion. */
export function Thumbnail({ animationId }: { animationId: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return undefined;
    const draw = painter(context, animationId);
    const observer = new IntersectionObserver((changes) =>
      setRunning(draw, changes[changes.length - 1].isIntersecting),
    );
    observer.observe(context.canvas);
    return () => {
      observer.disconnect();
      setRunning(draw, false);
    };
  }, [animationId]);
  return <canvas ref={canvas} className="thumbnail" />;
}
