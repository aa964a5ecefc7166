import { createStore } from 'zustand';
import type { Point, Rect, Size } from '../../../shared/base/geometry.ts';
import { clamp } from '../../../shared/base/math.ts';

/** What the zoom keys act on. */
export interface Zoomable {
  zoomStep(by: 1 | -1): void;
  zoomTo(zoom: number): void;
  fit(): void;
}

/** `zoom` is CSS pixels to a pixel of art; `x` and `y` are where the art's origin is on the canvas. */
export interface View extends Point {
  zoom: number;
}

const ZOOM_STEPS = [
  1 / 32,
  1 / 16,
  1 / 8,
  1 / 6,
  1 / 4,
  1 / 3,
  1 / 2,
  2 / 3,
  1,
  2,
  3,
  4,
  5,
  6,
  8,
  10,
  12,
  16,
  24,
  32,
  48,
  64,
];

/** How much of the art a pan has to leave in view. */
const KEPT_IN_VIEW = 40;

/** The largest scale up to `limit` that keeps art sharp: whole screen pixels, unless it has to shrink. */
export function sharpScale(limit: number): number {
  const onScreen = limit * devicePixelRatio;
  return onScreen < 1 ? limit : Math.floor(onScreen + 1e-6) / devicePixelRatio;
}

export function onScreenPixel(cssPixels: number, density = devicePixelRatio): number {
  return Math.round(cssPixels * density) / density;
}

/** A view onto art that zooms and pans. It keeps fitting its subject until the artist moves it. */
export class Camera implements Zoomable {
  readonly store = createStore<View>(() => ({ zoom: 1, x: 0, y: 0 }));
  readonly #subject: () => Rect | undefined;
  readonly #fitting: { margin: number; maxZoom: number };
  #size: Size = { width: 0, height: 0 };
  /** Unrounded, so that many small pans and pinches add up. */
  #exact: View = { zoom: 1, x: 0, y: 0 };
  #isFitting = true;

  constructor(subject: () => Rect | undefined, fitting: { margin: number; maxZoom: number }) {
    this.#subject = subject;
    this.#fitting = fitting;
  }

  get view(): View {
    return this.store.getState();
  }

  toArt({ x, y }: Point): Point {
    return { x: (x - this.view.x) / this.view.zoom, y: (y - this.view.y) / this.view.zoom };
  }

  toCanvas({ x, y, width, height }: Rect): Rect {
    const { zoom } = this.view;
    return { x: this.view.x + x * zoom, y: this.view.y + y * zoom, width: width * zoom, height: height * zoom };
  }

  resize(size: Size): void {
    const { zoom, x, y } = this.#exact;
    const old = this.#size;
    this.#size = size;
    if (this.#isFitting) this.fit();
    else this.#show({ zoom, x: x + (size.width - old.width) / 2, y: y + (size.height - old.height) / 2 });
  }

  fit(): void {
    this.frame(this.#subject());
    this.#isFitting = true;
  }

  /** Fills the view with one part of the subject, and stays there. */
  frame(subject: Rect | undefined): void {
    this.#isFitting = false;
    const { width, height } = this.#size;
    if (!subject || width === 0) return;
    const { margin, maxZoom } = this.#fitting;
    const room = Math.min((width - 2 * margin) / subject.width, (height - 2 * margin) / subject.height);
    const zoom = sharpScale(clamp(room, ZOOM_STEPS[0], maxZoom));
    this.#show({
      zoom,
      x: width / 2 - (subject.x + subject.width / 2) * zoom,
      y: height / 2 - (subject.y + subject.height / 2) * zoom,
    });
  }

  /** Fits the camera to a changed subject, unless the artist has moved it. */
  refit(): void {
    if (this.#isFitting) this.fit();
  }

  panBy(dx: number, dy: number): void {
    this.#isFitting = false;
    const { zoom, x, y } = this.#exact;
    const subject = this.#subject() ?? { x: 0, y: 0, width: 0, height: 0 };
    const keep = (origin: number, start: number, length: number, extent: number) =>
      clamp(origin, KEPT_IN_VIEW - (start + length) * zoom, extent - KEPT_IN_VIEW - start * zoom);
    this.#show({
      zoom,
      x: keep(x + dx, subject.x, subject.width, this.#size.width),
      y: keep(y + dy, subject.y, subject.height, this.#size.height),
    });
  }

  /** Moves the view without leaving fit mode. Use it to cancel out a move of the art. */
  shiftBy(dx: number, dy: number): void {
    this.#show({ ...this.#exact, x: this.#exact.x + dx, y: this.#exact.y + dy });
  }

  /** Pans just far enough to bring `area` into view. */
  reveal(area: Rect): void {
    const { x, y, width, height } = this.toCanvas(area);
    const shift = (start: number, length: number, extent: number) =>
      start < 0 ? -start : Math.max(-start, Math.min(0, extent - start - length));
    const [dx, dy] = [shift(x, width, this.#size.width), shift(y, height, this.#size.height)];
    if (dx || dy) this.panBy(dx, dy);
  }

  /** With `stepped`, goes to the next of the sharp zoom levels instead of by exactly `factor`. */
  zoomAt(point: Point, factor: number, stepped: boolean): void {
    const { zoom } = this.#exact;
    const levels = ZOOM_STEPS.map(sharpScale);
    const next = factor > 1 ? levels.find((it) => it > zoom * 1.01) : levels.findLast((it) => it < zoom / 1.01);
    this.#zoomAbout(point, stepped ? (next ?? zoom) : clamp(zoom * factor, levels[0], levels[levels.length - 1]));
  }

  zoomStep(by: 1 | -1): void {
    this.zoomAt(this.middle, 2 ** by, true);
  }

  zoomTo(zoom: number): void {
    this.#zoomAbout(this.middle, sharpScale(zoom));
  }

  get middle(): Point {
    return { x: this.#size.width / 2, y: this.#size.height / 2 };
  }

  #zoomAbout(point: Point, zoom: number): void {
    const ratio = zoom / this.#exact.zoom;
    this.#exact = {
      zoom,
      x: point.x - (point.x - this.#exact.x) * ratio,
      y: point.y - (point.y - this.#exact.y) * ratio,
    };
    this.panBy(0, 0);
  }

  #show(view: View): void {
    this.#exact = view;
    this.store.setState({ zoom: view.zoom, x: onScreenPixel(view.x), y: onScreenPixel(view.y) });
  }

  /** Calls `redraw` on every change, and writes the view to the element's `data-view` for the end-to-end tests. */
  connect(redraw: () => void, element: HTMLElement): () => void {
    const publish = () => {
      element.dataset.view = JSON.stringify(this.view);
      redraw();
    };
    publish();
    return this.store.subscribe(publish);
  }
}
