/** Where markers are in their lane, for painting them and for finding the one under the pointer. */

import type { Frame } from '../../../shared/project/schema.ts';
import { textWidth } from '../../ui/canvas/draw.ts';
import { strip } from './strip.ts';

/** Places are along the canvas. */
export interface PlacedMarker {
  frame: number;
  index: number;
  name: string;
  /** The middle of its diamond. */
  x: number;
  /** Its name's room, padding included. The next frame's markers cut it short. */
  nameX: number;
  nameWidth: number;
}

export const NAME_PADDING = 4;
const DIAMOND_REACH = 8;

let measurer: CanvasRenderingContext2D | undefined;

/** The markers of the frames in view. A frame's diamonds are packed together, and their names follow in the same order. */
export function placeMarkers(frames: Frame[]): PlacedMarker[] {
  measurer ??= document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  const context = measurer;
  const marked = strip.visibleFrames().filter((frame) => frames[frame]?.markers.length > 0);
  return marked.flatMap((frame, place) => {
    const { markers } = frames[frame];
    const card = strip.cardOf(frame);
    const diamondX = (index: number) => card.x + 8 + index * Math.min(13, (card.width - 10) / markers.length);
    const limit = place + 1 < marked.length ? strip.cardOf(marked[place + 1]).x : strip.width;
    let end = diamondX(markers.length - 1) + DIAMOND_REACH;
    return markers.map(({ name }, index) => {
      const nameX = end;
      end += textWidth(context, name) + 2 * NAME_PADDING;
      return { frame, index, name, x: diamondX(index), nameX, nameWidth: Math.max(0, Math.min(end, limit) - nameX) };
    });
  });
}

/** The marker whose name is at `x`, or else the one whose diamond is nearest, if any is in reach. */
export function markerAt(frames: Frame[], x: number): PlacedMarker | undefined {
  const placed = placeMarkers(frames);
  const distance = (marker: PlacedMarker) => Math.abs(marker.x - x);
  return (
    placed.find(({ nameX, nameWidth }) => x >= nameX && x < nameX + nameWidth) ??
    placed.filter((marker) => distance(marker) <= DIAMOND_REACH).sort((a, b) => distance(a) - distance(b))[0]
  );
}
