import { UserError } from '../../../shared/base/errors.ts';
import type { Drag, Pointer } from '../../ui/drag.ts';
import { beginGesture, type Gesture, type Recipe } from '../document/editor.ts';
import { setView } from './view.ts';

/**
 * A drag that edits the document as one undo step. Each move is applied to the document as it was when the drag began,
 * and Escape restores that. If a move's result is refused, the last valid result stays. `recipeAt` gives nothing if a
 * move changes nothing.
 */
export function editDrag(label: string, recipeAt: (pointer: Pointer) => Recipe | undefined, rest: Drag = {}): Drag {
  let gesture: Gesture | undefined;
  return {
    ...rest,
    start() {
      rest.start?.();
      gesture = beginGesture(label);
    },
    move(pointer) {
      try {
        const recipe = recipeAt(pointer);
        if (recipe) gesture?.update(recipe);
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
