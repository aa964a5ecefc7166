/** The feet that a walk's motion was made from, while the artist corrects them. Only the motion is saved. */

import { create } from 'zustand';
import type { Point } from '../../../shared/base/geometry.ts';
import { type Foothold, pinFeet } from '../../../shared/motion/footholds.ts';
import { drawnFacing } from '../../../shared/project/facings.ts';
import type { Animation } from '../../../shared/project/schema.ts';
import type { Facing } from '../../../shared/runtime/index.ts';
import { currentAnimation, edit, editor } from '../../core/document/editor.ts';
import { editDrag } from '../../core/view/edit-drag.ts';
import { view } from '../../core/view/view.ts';
import type { Drag, Pointer } from '../../ui/drag.ts';
import { attempt } from '../../ui/notices.ts';
import { onSteps } from './edits.ts';
import { flipped, nodeInWorld, type Path, type Stage } from './path.ts';
import type { Offer } from './path-handles.ts';

/** Pins belong to the snapshot of the animation that they made, so undo brings them back and other edits end them. */
export const usePins = create(() => ({ of: new WeakMap<Animation, { facing?: Facing; feet: Foothold[] }>() }));

/** One for each step. Undefined unless a foot is being pinned. */
export function shownPins(): Foothold[] | undefined {
  const animation = currentAnimation();
  const pins = view().tool === 'foot' && animation && usePins.getState().of.get(animation);
  return pins && pins.facing === drawnFacing(animation, editor().selection.facing) ? pins.feet : undefined;
}

function remember(feet: Foothold[]): void {
  const animation = currentAnimation();
  if (!animation) return;
  const facing = drawnFacing(animation, editor().selection.facing);
  usePins.setState(({ of }) => ({ of: of.set(animation, { facing, feet }) }));
}

const pinning = (feet: Foothold[]) => onSteps((animation) => pinFeet(animation, editor().selection.facing, feet));

export function applyPins(feet: Foothold[]): void {
  edit('pin foot', pinning(feet));
  remember(feet);
}

/** The pin goes to `place`. Of two different feet, only the nearer does. */
export function movedPin({ fromLast, toNext }: Foothold, place: Point): Foothold {
  if (!fromLast || !toNext || fromLast.x === toNext.x) return { fromLast: place, toNext: place };
  const isLastNearer = Math.abs(fromLast.x - place.x) < Math.abs(toNext.x - place.x);
  return isLastNearer ? { fromLast: place, toNext } : { fromLast, toNext: place };
}

/** Where a step's foot is on the canvas as that step starts. */
export function footprintOf(stage: Stage, path: Path, nth: number, foot: Point): Point {
  const [start, { x, y }] = [nodeInWorld(path, nth), flipped(stage, { x: foot.x + 0.5, y: foot.y })];
  return stage.camera.viewFrom({ x: start.x + x, y: start.y + y });
}

function pinDrag(stage: Stage, nth: number, feet: Foothold[]): Drag {
  // The character may move under the pointer as its motion changes, so the pointer is read from where it stood.
  const { x: left, y: top, zoom } = stage.camera.view;
  let moved = feet;
  const drag = editDrag(
    'pin foot',
    (pointer) => {
      const { x, y } = flipped(stage, { x: (pointer.x - left) / zoom, y: (pointer.y - top) / zoom });
      moved = feet.with(nth, movedPin(feet[nth], { x: Math.floor(x), y: Math.round(y) }));
      return pinning(moved);
    },
    { cursor: 'crosshair', immediate: true, drop: () => remember(moved), cancel: () => remember(feet) },
  );
  return {
    ...drag,
    move(pointer) {
      drag.move?.(pointer);
      remember(moved);
      const { x, y } = stage.camera.view;
      stage.camera.shiftBy(left - x, top - y);
    },
  };
}

export const PIN_HINT = 'Click the planted foot to move its pin. Alt-click on a frame that is in the air.';

export function pinOffer(stage: Stage, { current }: Path, feet: Foothold[], { alt }: Pointer): Offer {
  return {
    cursor: 'crosshair',
    hint: PIN_HINT,
    begin: () => (alt ? void attempt(() => applyPins(feet.with(current, {}))) : pinDrag(stage, current, feet)),
  };
}
