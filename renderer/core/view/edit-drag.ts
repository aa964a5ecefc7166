import { UserError } from '../../../shared/base/errors.ts';
import type { Drag, Pointer } from '../../ui/drag.ts';
import { beginGesture, type Gesture, type Recipe } from '../document/editor.ts';
import { setView } from './view.ts';

/**
 * A drag that changes the document: each move is worked out from the document as the drag found it, the whole is
 * one undo step, and Escape restores. Where the result would be refused, the last good one stays.
 */
export function editDrag(label: string, recipeAt: (pointer: Pointer) => Recipe, rest: Drag = {}): Drag {
  let gesture: Gesture | undefined;
  return {
    ...rest,
    start() {
      rest.start?.();
      gesture = beginGesture(label);
    },
    move(pointer) {
      try {
        gesture?.update(recipeAt(pointer));
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        setView({ hint: error.message });
      }
    },
    drop(pointer) {
      gesture?.commit();
      rest.drop?.(pointer);
    },
    cancel() {
      gesture?.cancel();
      rest.cancel?.();
    },
  };
}
