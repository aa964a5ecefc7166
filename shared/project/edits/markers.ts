import { checkedName, uniqueName } from '../names.ts';
import type { Frame, Marker } from '../schema.ts';
import { copyOf } from './lists.ts';

const namesOn = (frame: Frame) => frame.markers.map((marker) => marker.name);

/** Adds a marker, numbering its name if the frame already has it. Returns its index in the frame. */
export function addMarker(frame: Frame, marker: Marker): number {
  return frame.markers.push({ ...marker, name: uniqueName(marker.name, namesOn(frame)) }) - 1;
}

/** Gives a frame a copy of the marker, in place of any that has its name. */
export function putMarker(frame: Frame, marker: Marker): void {
  const index = namesOn(frame).indexOf(marker.name);
  frame.markers[index < 0 ? frame.markers.length : index] = copyOf(marker);
}

export function renameMarker(frame: Frame, index: number, typed: string): void {
  const others = namesOn(frame).filter((_, at) => at !== index);
  frame.markers[index].name = checkedName(typed, others, (name) => `This frame already has a marker named "${name}".`);
}

export function setMarkerPayload(frame: Frame, index: number, payload: Marker['payload']): void {
  if (payload === undefined) delete frame.markers[index].payload;
  else frame.markers[index].payload = payload;
}

export function removeMarker(frame: Frame, index: number): void {
  frame.markers.splice(index, 1);
}

/** Moves a marker to another frame, unless that has one of the same name. Returns whether it moved. */
export function moveMarker(from: Frame, index: number, to: Frame): boolean {
  if (namesOn(to).includes(from.markers[index].name)) return false;
  to.markers.push(...from.markers.splice(index, 1));
  return true;
}
