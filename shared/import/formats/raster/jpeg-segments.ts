/** The structure of a JPEG file. */
import { cutOff, damaged } from './errors.ts';

export const START_OF_SCAN = 0xda;
const END_OF_IMAGE = 0xd9;

/** Far more than any real file has, even with a large profile or depth map split over segments. */
const MAX_SEGMENTS = 10_000;

export interface Segment {
  marker: number;
  /** What follows the marker and the length. */
  body: Uint8Array;
  /** The whole segment from its marker. For a scan, that includes the compressed data. */
  whole: Uint8Array;
}

/** The segments between the start and end markers. A thumbnail's end marker is inside a segment, so it is skipped. */
export function readSegments(bytes: Uint8Array, file: string): Segment[] {
  const segments: Segment[] = [];
  for (let at = nextMarker(bytes, 2, file); bytes[at + 1] !== END_OF_IMAGE; ) {
    const marker = bytes[at + 1];
    const bodyEnd = at + 2 + ((bytes[at + 2] << 8) | bytes[at + 3]);
    const next = nextMarker(bytes, bodyEnd, file);
    if (bodyEnd < at + 4 || segments.length === MAX_SEGMENTS) throw damaged(file, 'JPEG');
    const whole = bytes.subarray(at, marker === START_OF_SCAN ? next : bodyEnd);
    segments.push({ marker, body: bytes.subarray(at + 4, bodyEnd), whole });
    at = next;
  }
  return segments;
}

/** Finds the next marker, skipping what a scan's data may hold: escaped 0xFF bytes, padding and restart markers. */
function nextMarker(bytes: Uint8Array, from: number, file: string): number {
  for (let at = bytes.indexOf(0xff, from); at >= 0 && at + 1 < bytes.length; at = bytes.indexOf(0xff, at + 1)) {
    const code = bytes[at + 1];
    if (code !== 0 && code !== 0xff && (code < 0xd0 || code > 0xd7)) return at;
  }
  throw cutOff(file);
}
