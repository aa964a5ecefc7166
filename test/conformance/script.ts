/** The notation that conformance cases are written in. `shared/ports/conformance/README.md` describes what they become. */

/** A blob that cases use. It is published as `blobs/<name>.flipbin`. */
export class BlobFile {
  readonly path: string;
  readonly bytes: Uint8Array;

  constructor(name: string, bytes: Uint8Array) {
    this.path = `blobs/${name.toLowerCase().replace(/[^a-z0-9/]+/g, '-')}.flipbin`;
    this.bytes = bytes;
  }
}

/** An array is a call. An object after it holds the rest of that step: any key not named here is expected state. */
export function stepsOf(items) {
  const steps = [];
  for (const item of items) {
    if (Array.isArray(item)) {
      steps.push({ call: item });
      continue;
    }
    const { times, listener, error, result, motion, events, ...state } = item;
    Object.assign(steps.at(-1), {
      times,
      listener: listener && stepsOf(listener),
      error,
      result,
      motion,
      state: Object.keys(state).length > 0 ? state : undefined,
      events: events?.length === 0 ? undefined : events,
    });
  }
  return steps;
}

export const script = (name: string, blob: BlobFile, ...items) => ({ name, blob, steps: stepsOf(items) });

/** The call that starts an animation from 0, with overrides. */
export const start = (animation: string, options = {}) => ['play', animation, { restart: true, ...options }];

/** The event for the marker that `blobOf` puts on a frame. */
export const marker = (animation: string, frame: number, cycle = 0) => [
  'marker',
  animation,
  'mark',
  null,
  frame,
  cycle,
];
export const cycle = (animation: string, index: number, count = 1) => ['cycle', animation, index, count];
export const complete = (animation: string) => ['complete', animation];

/** The state at a place on the timeline. */
export const at = (elapsed: number, frame: number, cycle: number) => ({ elapsed, frame, cycle });

/** What `elapsed` is at a number of ticks. */
export const ticks = (count: number) => Number((count / 504).toFixed(3));
