import 'konva/lib/Shape';
import type { Layer as KonvaLayer } from 'konva/lib/Layer';
import type { KonvaEventObject } from 'konva/lib/Node';
import { type ComponentProps, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { Layer, Shape, Stage } from 'react-konva/lib/ReactKonvaCore';
import { type Hold, holdInPlace } from '../../ui/canvas/hold.ts';
import { type Painter, panDrag, type Scene } from '../../ui/canvas/scene.ts';
import { applyWheel } from '../../ui/canvas/wheel.ts';
import { type Drag, followDrag, isDragging, type Pointer, pointerIn, spaceBar } from '../../ui/drag.ts';
import { useColors } from '../../ui/theme.ts';
import { setView } from './view.ts';

const [MAIN_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON] = [0, 1, 2];

/** Shows a scene on Konva layers that fill the parent, and hands it the pointer. */
export function CanvasView({ scene, children, ...rest }: { scene: Scene } & Omit<ComponentProps<'div'>, 'ref'>) {
  const frame = useRef<HTMLDivElement>(null);
  const hold = useRef<Hold>(undefined);
  const remeasure = useRef(() => {});
  const layers = useRef(new Map<string, KonvaLayer>());
  const [{ width, height, pixelRatio }, setSurface] = useState({ width: 0, height: 0, pixelRatio: 1 });
  // Konva draws all layers in one loop, and an error would stop that loop for good. So errors go to the panel's
  // `Guard`.
  const [fault, setFault] = useState<{ error: unknown }>();
  if (fault) throw fault.error;

  function paintSafely(paint: Painter, context: CanvasRenderingContext2D) {
    try {
      paint(context, { width, height });
    } catch (error) {
      setFault({ error });
    }
  }

  useLayoutEffect(() => {
    const element = frame.current as HTMLDivElement;
    const measure = () => {
      if (hold.current?.keepInPlace()) return;
      const size = { width: element.clientWidth, height: element.clientHeight };
      scene.resize(size);
      setSurface({ ...size, pixelRatio: devicePixelRatio });
    };
    // The canvases are created on the observer's first report, which keeps the task that mounts the panels short.
    scene.resize({ width: element.clientWidth, height: element.clientHeight });
    remeasure.current = measure;
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    // Moving to a screen of another density changes no size in CSS pixels.
    const density = matchMedia(`(resolution: ${pixelRatio}dppx)`);
    density.addEventListener('change', measure);
    return () => {
      observer.disconnect();
      density.removeEventListener('change', measure);
    };
  }, [scene, pixelRatio]);

  useEffect(() => {
    const redraw = (only?: string) => {
      for (const [name, layer] of layers.current) if (!only || name === only) layer.batchDraw();
    };
    const stops = [...scene.connect(redraw, frame.current as HTMLDivElement), useColors.subscribe(() => redraw())];
    return () => {
      for (const stop of stops) stop();
    };
  }, [scene]);

  const pointerOf = ({ evt }: KonvaEventObject<MouseEvent>) => pointerIn(frame.current as Element, evt, evt);

  function onPointerDown(event: KonvaEventObject<PointerEvent>) {
    const element = frame.current as HTMLDivElement;
    const { button } = event.evt;
    const pointer = pointerOf(event);
    element.focus(); // first, so that a field commits its text before the selection changes
    let drag: Drag | undefined;
    if (button === RIGHT_BUTTON) scene.rightClick?.(pointer);
    else if (button === MIDDLE_BUTTON || spaceBar.isHeld) {
      event.evt.preventDefault();
      spaceBar.claimForPanning();
      drag = panDrag(scene, pointer);
    } else if (button === MAIN_BUTTON) drag = scene.press(pointer);
    if (!drag) return;
    const { finish } = drag;
    const held = holdInPlace(element);
    followDrag(event.evt, element, {
      ...drag,
      finish() {
        finish?.();
        if (held.release()) remeasure.current();
      },
    });
    hold.current = held;
  }

  function hover(pointer: Pointer | undefined) {
    if (isDragging() || !frame.current) return;
    const { cursor = '', hint = '' } = scene.hover(pointer);
    frame.current.style.cursor = cursor;
    setView({ hint });
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: each use gives it a role
    <div
      {...rest}
      ref={frame}
      className="canvas-view"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: each use gives it an interactive role
      tabIndex={0}
      onPointerLeave={() => hover(undefined)}
      onDoubleClick={(event) => scene.doubleClick?.(pointerIn(event.currentTarget, event, event))}
    >
      {width > 0 && height > 0 && (
        <Stage
          width={width}
          height={height}
          onPointerDown={onPointerDown}
          onPointerMove={(event) => hover(pointerOf(event))}
          onWheel={(event) => {
            event.evt.preventDefault();
            applyWheel(scene, event.evt, pointerOf(event));
          }}
        >
          {Object.entries(scene.layers).map(([name, paint]) => (
            <Layer
              key={name}
              listening={false}
              ref={(layer) => {
                if (!layer) return;
                layers.current.set(name, layer);
                layer.getNativeCanvasElement().dataset.layer = name;
                if (layer.getCanvas().getPixelRatio() !== pixelRatio) layer.getCanvas().setPixelRatio(pixelRatio);
              }}
            >
              {/* Each layer is one shape that paints only what is in view. A node for each of 5,000 frames would be
                  too slow. */}
              <Shape sceneFunc={(context) => paintSafely(paint, context._context)} />
            </Layer>
          ))}
        </Stage>
      )}
      {children}
    </div>
  );
}
