import { moveMarker } from '../../../shared/project/edits/markers.ts';
import { onCurrentAnimation } from '../../core/document/animation-edits.ts';
import { editDrag } from '../../core/view/edit-drag.ts';
import type { Drag, Pointer } from '../../ui/drag.ts';
import { scrolledTo } from './frame-drags.ts';
import type { PlacedMarker } from './marker-layout.ts';
import { strip } from './strip.ts';

/** Moves a marker to the frame that is `heldAt` pixels left of the pointer. */
export function markerDrag(
  marker: Pick<PlacedMarker, 'frame' | 'index' | 'name'>,
  click: () => void,
  heldAt = 0,
): Drag {
  const moveTo = (pointer: Pointer) => {
    const to = strip.layout.frameAt(scrolledTo(pointer) - heldAt);
    return onCurrentAnimation(({ frames }) => ({
      frameIds: [frames[moveMarker(frames[marker.frame], marker.index, frames[to]) ? to : marker.frame].id],
      marker: marker.name,
    }));
  };
  return editDrag('move marker', moveTo, { cursor: 'grabbing', continuous: true, click });
}
