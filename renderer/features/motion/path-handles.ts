/** The Motion tool: a tag for each frame's step, and the end of the path. */

import { containsPoint, overlapArea, type Point, type Rect } from '../../../shared/base/geometry.ts';
import { setSteps, stretchMotion } from '../../../shared/project/edits/motion.ts';
import type { Pair } from '../../../shared/project/edits/poses.ts';
import type { Step } from '../../../shared/project/motion.ts';
import type { Animation } from '../../../shared/project/schema.ts';
import { editor, select } from '../../core/document/editor.ts';
import { editDrag } from '../../core/view/edit-drag.ts';
import type { Hover } from '../../ui/canvas/scene.ts';
import type { Drag, Pointer } from '../../ui/drag.ts';
import { MOD_NAME } from '../../ui/keys.ts';
import { amongSeveralSelected, onSteps } from './edits.ts';
import { flipped, nodeInWorld, type Path, type Stage, shownPath } from './path.ts';

export type Offer = Hover & { begin(): Drag | undefined };

/** A frame's number, hung under the end of its step. */
export interface Tag {
  nth: number;
  node: Point;
  area: Rect;
}

const TAG = { width: 18, height: 16, drop: 14 };

/** The frame on show always has a tag. Another has one if it moves, and if there is room. */
export function tagsOf({ camera }: Stage, path: Path): Tag[] {
  const tagAt = (nth: number): Tag => {
    const node = camera.viewFrom(nodeInWorld(path, nth + 1));
    return {
      nth,
      node,
      area: { x: node.x - TAG.width / 2, y: node.y + TAG.drop, width: TAG.width, height: TAG.height },
    };
  };
  const tags = [tagAt(path.current)];
  for (const [nth, { by }] of path.steps.entries()) {
    const tag = by.some(Boolean) && tagAt(nth);
    if (tag && [tags[0], tags[tags.length - 1]].every(({ area }) => overlapArea(area, tag.area) === 0)) tags.push(tag);
  }
  return tags;
}

/** In screen pixels. A hand that drags along the ground strays by this much. */
const STRAY = 8;

/** How far the pointer has gone, in whole pixels of art or halves with Alt. Shift keeps it to one axis. */
function travel(stage: Stage, press: Pointer, pointer: Pointer): Pair {
  const { x, y } = flipped(stage, { x: pointer.x - press.x, y: pointer.y - press.y });
  const grain = pointer.alt ? 2 : 1;
  const snap = (along: number, other: number) =>
    Math.abs(along) < Math.abs(other) && (pointer.shift || Math.abs(along) < STRAY)
      ? 0
      : Math.round((along * grain) / stage.camera.view.zoom) / grain + 0;
  return [snap(x, y), snap(y, x)];
}

type Change = (animation: Animation, steps: Step[], by: Pair, pointer: Pointer) => void;

/** The start of the path is held still on screen, so that what is dragged stays under the pointer. */
function pathDrag(stage: Stage, label: string, press: Pointer, change: Change, click?: () => void): Drag {
  const { camera } = stage;
  const start = () => camera.viewFrom(shownPath(stage)?.origin ?? { x: 0, y: 0 });
  const held = start();
  const hold = () => camera.shiftBy(held.x - start().x, held.y - start().y);
  const drag = editDrag(
    label,
    (pointer) => onSteps((animation, steps) => change(animation, steps, travel(stage, press, pointer), pointer)),
    { cursor: 'grabbing', click, cancel: hold, finish: () => camera.refit() },
  );
  return {
    ...drag,
    move(pointer) {
      drag.move?.(pointer);
      hold();
    },
  };
}

export function pathOffer(stage: Stage, path: Path, press: Pointer): Offer {
  const tag = tagsOf(stage, path).find(({ area }) => containsPoint(area, press));
  if (!tag) {
    const whose = editor().selection.frameIds.length > 1 ? 'the selected frames' : 'all frames';
    const stretch: Change = (animation, steps, by) => stretchMotion(animation, amongSeveralSelected(steps), by);
    return {
      cursor: 'move',
      hint: `Drag to move the end of the path. The distance is spread over ${whose}.`,
      begin: () => pathDrag(stage, 'drag path', press, stretch),
    };
  }
  const { index, frame } = path.steps[tag.nth];
  const step: Change = (animation, steps, [right, down], { mod }) =>
    setSteps(animation, steps.slice(tag.nth, tag.nth + (mod ? 2 : 1)), ([x, y], nth) =>
      nth === 0 ? [x + right, y + down] : [x - right, y - down],
    );
  return {
    cursor: 'grab',
    hint: `Drag to change how far frame ${index + 1} goes. Hold ${MOD_NAME} to take the distance from the next frame.`,
    begin: () => pathDrag(stage, 'drag step', press, step, () => select({ frameIds: [frame.id] })),
  };
}
