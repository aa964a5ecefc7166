import type { KeyboardEvent, PointerEvent } from 'react';
import { clamp } from '../../../shared/base/math.ts';
import type { Curve } from '../../../shared/project/easing.ts';
import { editInRun, type Recipe } from '../../core/document/editor.ts';
import { editDrag } from '../../core/view/edit-drag.ts';
import { followDrag } from '../../ui/drag.ts';
import { showNumber } from '../../ui/number-text.ts';

const [WIDTH, HEIGHT, INSET] = [188, 104, 10];
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

const toX = (share: number) => INSET + share * (WIDTH - 2 * INSET);
const toY = (share: number) => HEIGHT - INSET - share * (HEIGHT - 2 * INSET);

/** An easing curve with two handles. Time runs to the right, and the frames upward. */
export function CurveEditor({ curve, recipeFor }: { curve: Curve; recipeFor(curve: Curve): Recipe }) {
  const [x1, y1, x2, y2] = curve;

  function withHandle(handle: number, x: number, y: number): Recipe {
    const moved: Curve = [...curve];
    moved.splice(2 * handle, 2, ...[x, y].map((share) => Number(showNumber(clamp(share, 0, 1), 2))));
    return recipeFor(moved);
  }

  function press(event: PointerEvent<SVGCircleElement>, handle: number) {
    const recipeAt = ({ x, y }: { x: number; y: number }) =>
      withHandle(handle, (x - toX(0)) / (toX(1) - toX(0)), (y - toY(0)) / (toY(1) - toY(0)));
    const picture = event.currentTarget.ownerSVGElement as Element;
    if (event.button === 0)
      followDrag(event.nativeEvent, picture, editDrag('change easing', recipeAt, { cursor: 'grabbing' }));
  }

  function step(event: KeyboardEvent, handle: number) {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    editInRun(
      'change easing',
      withHandle(handle, curve[2 * handle] + arrow[0] * 0.05, curve[2 * handle + 1] + arrow[1] * 0.05),
    );
  }

  return (
    <svg className="curve-editor" width={WIDTH} height={HEIGHT} role="group" aria-label="Easing curve">
      <path className="curve-guide" d={`M${toX(0)} ${toY(0)}H${toX(1)}V${toY(1)}H${toX(0)}ZL${toX(1)} ${toY(1)}`} />
      <path
        className="curve-arms"
        d={`M${toX(0)} ${toY(0)}L${toX(x1)} ${toY(y1)}M${toX(1)} ${toY(1)}L${toX(x2)} ${toY(y2)}`}
      />
      <path
        className="curve"
        d={`M${toX(0)} ${toY(0)}C${toX(x1)} ${toY(y1)} ${toX(x2)} ${toY(y2)} ${toX(1)} ${toY(1)}`}
      />
      {['Start', 'End'].map((name, handle) => {
        const [x, y] = curve.slice(2 * handle);
        return (
          <circle
            key={name}
            cx={toX(x)}
            cy={toY(y)}
            r={6}
            tabIndex={0}
            role="slider"
            aria-label={`${name} of the easing curve`}
            aria-valuemin={0}
            aria-valuemax={1}
            aria-valuenow={x}
            aria-valuetext={`time ${showNumber(x, 2)}, frames ${showNumber(y, 2)}`}
            onPointerDown={(event) => press(event, handle)}
            onKeyDown={(event) => step(event, handle)}
          />
        );
      })}
    </svg>
  );
}
