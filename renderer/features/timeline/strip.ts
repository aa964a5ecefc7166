/** The view onto the frame strip: its scale and scroll. It fits the animation until the artist zooms. */

import { createStore } from 'zustand';
import type { Rect, Size } from '../../../shared/base/geometry.ts';
import { clamp } from '../../../shared/base/math.ts';
import type { Frame } from '../../../shared/project/schema.ts';
import { ticksOf } from '../../../shared/project/timing.ts';
import { toTicks } from '../../../shared/runtime/time/ticks.ts';
import { currentAnimation, editor } from '../../core/document/editor.ts';
import { overhangOf } from '../../core/playback/effects.ts';
import { playhead } from '../../core/playback/playhead.ts';
import type { Zoomable } from '../../ui/canvas/camera.ts';
import { StripLayout, scaleToFit } from './strip-layout.ts';

export const RULER_HEIGHT = 22;
export const CARDS_TOP = RULER_HEIGHT + 2;
/** The space under the cards. */
const CARDS_MARGIN = 3;

/** The space before the first frame. */
export const LEAD_IN = 8;
/** The space after the last frame, so that its edge can be dragged outward. */
export const LEAD_OUT = 40;
const WIDEST_FITTED_CARD = 260;

/** Pixels a tick: from an hour in 100 pixels, to 200 pixels a millisecond. */
const SCALE_RANGE = [100 / toTicks(3_600_000), 200 / toTicks(1)] as const;

/** At a zoom of 100%, a millisecond is a quarter of a pixel. */
const UNIT_SCALE = 0.25 / toTicks(1);

class Strip implements Zoomable {
  readonly store = createStore(() => ({ scale: UNIT_SCALE, scroll: 0, width: 0, height: 0, contentEnd: 0 }));
  #isFitting = true;
  #subject = '';
  #cached: { frames?: Frame[]; layout: StripLayout } = { layout: new StripLayout([], 0) };

  get layout(): StripLayout {
    const frames = currentAnimation()?.frames;
    const { scale } = this.store.getState();
    if (frames !== this.#cached.frames || scale !== this.#cached.layout.scale) {
      this.#cached = { frames, layout: new StripLayout(ticksOf(frames ?? []), scale) };
    }
    return this.#cached.layout;
  }

  get width(): number {
    return this.store.getState().width;
  }

  /** The cards fill the strip below its ruler. */
  get cardHeight(): number {
    return this.store.getState().height - CARDS_TOP - CARDS_MARGIN;
  }

  get maxScroll(): number {
    const end = Math.max(this.layout.width + this.#overhang * this.layout.scale, this.store.getState().contentEnd);
    return Math.max(0, LEAD_IN + end + LEAD_OUT - this.width);
  }

  /** The time after the last frame that is kept in view for effects. It never takes more than half of the strip. */
  get #overhang(): number {
    return playhead.staged ? Math.min(overhangOf(playhead.staged), this.layout.times[this.layout.count]) : 0;
  }

  /** Lets the strip scroll as far as `contentEnd`, in the layout's pixels, for what outlasts the frames. */
  reach(contentEnd: number): void {
    if (contentEnd === this.store.getState().contentEnd) return;
    this.store.setState({ contentEnd });
    this.scrollBy(0);
  }

  /** From the canvas to the layout's pixels, and back. */
  toStrip(x: number): number {
    return x - LEAD_IN + this.store.getState().scroll;
  }

  toCanvas(x: number): number {
    return x + LEAD_IN - this.store.getState().scroll;
  }

  /** A frame's card on the canvas, gutters included. */
  cardOf(frame: number): Rect {
    const { edges } = this.layout;
    return {
      x: this.toCanvas(edges[frame]),
      y: CARDS_TOP,
      width: edges[frame + 1] - edges[frame],
      height: this.cardHeight,
    };
  }

  visibleFrames(): number[] {
    const { layout } = this;
    const [first, last] = [0, this.width].map((x) => layout.frameAt(this.toStrip(x)));
    return Array.from({ length: layout.count && last - first + 1 }, (_, index) => first + index);
  }

  /** A change of height alone keeps the scale, so that a new lane moves no card sideways. */
  resize({ width, height }: Size): void {
    const isOtherWidth = width !== this.width;
    this.store.setState({ width, height });
    if (this.#isFitting && isOtherWidth) this.fit();
    else this.scrollBy(0);
  }

  fit(): void {
    this.#isFitting = true;
    const ticks = ticksOf(currentAnimation()?.frames ?? []);
    if (ticks.length === 0 || this.width === 0) return;
    if (this.#overhang > 0) ticks.push(this.#overhang);
    const room = Math.min(this.width - LEAD_IN - LEAD_OUT - 0.01, ticks.length * WIDEST_FITTED_CARD);
    this.store.setState({ scale: clamp(scaleToFit(ticks, room), ...SCALE_RANGE) });
    this.scrollBy(0);
  }

  /**
   * Call this after the document changes. It fits a newly selected animation. The same animation keeps its scale, so
   * that cards stay under the pointer, unless it overflows or has become tiny.
   */
  settle(): void {
    const subject = `${editor().generation} ${editor().selection.animationId}`;
    const { width, count } = this.layout;
    const overflows = LEAD_IN + width + this.#overhang * this.layout.scale > this.width - 8;
    const isTiny = width < Math.min(this.width, count * WIDEST_FITTED_CARD) / 3;
    if (subject !== this.#subject) this.store.setState({ scroll: 0 });
    if (subject !== this.#subject || (this.#isFitting && (overflows || isTiny))) this.fit();
    else this.scrollBy(0);
    this.#subject = subject;
  }

  scrollBy(dx: number): void {
    this.#scrollTo(clamp(this.store.getState().scroll + dx, 0, this.maxScroll));
  }

  /** Like `scrollBy`, but it does not scroll back when the strip has just become shorter. */
  nudge(dx: number): void {
    const { scroll } = this.store.getState();
    this.#scrollTo(clamp(scroll + dx, 0, Math.max(scroll, this.maxScroll)));
  }

  #scrollTo(scroll: number): void {
    if (scroll !== this.store.getState().scroll) this.store.setState({ scroll });
  }

  /** Scrolls by most of a page if `x`, in the layout's pixels, is out of view. */
  follow(x: number): void {
    const onCanvas = this.toCanvas(x);
    if (onCanvas > this.width - LEAD_IN) this.scrollBy(onCanvas - this.width * 0.15);
    else if (onCanvas < 0) this.scrollBy(onCanvas - this.width * 0.85);
  }

  /** Keeps whatever is at `x` on the canvas there. */
  zoomAt(x: number, factor: number): void {
    if (this.layout.count === 0) return;
    this.#isFitting = false;
    const frame = this.layout.frameAt(this.toStrip(x));
    const share = this.layout.shareAt(frame, this.toStrip(x));
    this.store.setState({ scale: clamp(this.layout.scale * factor, ...SCALE_RANGE) });
    this.scrollBy(this.toCanvas(this.layout.xOf(frame, share)) - x);
  }

  zoomStep(by: 1 | -1): void {
    this.zoomAt(this.width / 2, 1.5 ** by);
  }

  zoomTo(zoom: number): void {
    this.zoomAt(this.width / 2, (zoom * UNIT_SCALE) / this.layout.scale);
  }
}

export const strip = new Strip();
