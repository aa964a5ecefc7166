import type { Point, Size } from '../../../shared/base/geometry.ts';
import type { Drag, Pointer } from '../drag.ts';
import type { Camera } from './camera.ts';

export type Painter = (context: CanvasRenderingContext2D, size: Size) => void;

/** Redraws one layer, or all of them, before the next display frame. */
export type Redraw = (layer?: string) => void;

export interface Hover {
  cursor?: string;
  /** For the status bar. */
  hint?: string;
}

/** What one canvas shows and does. It reads the stores itself, so neither drawing nor dragging involves React. */
export interface Scene {
  /** The layers from back to front. Whatever changes often should have its own. */
  layers: Record<string, Painter>;
  /** Subscribes to whatever it draws. Returns the functions that unsubscribe. */
  connect(redraw: Redraw, element: HTMLElement): (() => void)[];
  resize(size: Size): void;
  /** The main button has gone down. */
  press(pointer: Pointer): Drag | undefined;
  /** `pointer` is undefined when the pointer leaves the canvas. */
  hover(pointer: Pointer | undefined): Hover;
  doubleClick?(pointer: Pointer): void;
  /** Called just before the context menu opens, to select what the menu will act on. */
  rightClick?(pointer: Pointer): void;
  panBy(dx: number, dy: number): void;
  zoomAt(point: Point, factor: number, stepped: boolean): void;
}

export function panDrag(scene: Scene, from: Pointer): Drag {
  let last = from;
  return {
    cursor: 'grabbing',
    immediate: true,
    move(pointer) {
      scene.panBy(pointer.clientX - last.clientX, pointer.clientY - last.clientY);
      last = pointer;
    },
  };
}

/** The handlers of a scene that is seen through a camera. */
export function cameraControls(camera: Camera): Pick<Scene, 'resize' | 'panBy' | 'zoomAt'> {
  return {
    resize: (size) => camera.resize(size),
    panBy: (dx, dy) => camera.panBy(dx, dy),
    zoomAt: (point, factor, stepped) => camera.zoomAt(point, factor, stepped),
  };
}
