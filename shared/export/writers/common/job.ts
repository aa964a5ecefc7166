/** What a format's writer is given, and the helpers that all of them use. */
import type { ClaimStem } from '../../../bake/file-names.ts';
import { UserError } from '../../../base/errors.ts';
import type { Size } from '../../../base/geometry.ts';
import { MAX_DECODED_BYTES, MAX_IMAGE_SIDE } from '../../../base/limits.ts';
import type { Notices } from '../../../base/notices.ts';
import { quoted } from '../../../base/wording.ts';
import type { Carried } from '../../flatten/baked-frames.ts';
import type { Reel } from '../../flatten/flat-set.ts';

export interface ExportedFile {
  /** A name with no folder. */
  name: string;
  bytes: Uint8Array;
  /** Files that belong together, such as one animation's numbered frames. They replace the group's earlier files. */
  group: string;
}

export interface Job {
  reel: Reel;
  /** As 0xAABBGGRR; 0 for none. */
  background: number;
  columns?: number;
  loop?: boolean;
  notices: Notices;
  claimStem: ClaimStem;
}

/** Plans a set's files without touching a pixel, so that an export that is too large is refused at once. */
export type Writer = (job: Job) => Plan;

export interface Plan {
  /** How many pictures of the canvas's size it will paint. */
  canvases: number;
  write(): ExportedFile[];
}

export const textFile = (group: string, name: string, text: string): ExportedFile => ({
  name,
  bytes: new TextEncoder().encode(text),
  group,
});

export const jsonFile = (group: string, name: string, data: object) =>
  textFile(group, name, `${JSON.stringify(data, null, 2)}\n`);

const WAY_OUT = 'lower the scale, or export fewer animations at a time';

export function checkSides(subject: string, { width, height }: Size): void {
  if (Math.max(width, height) <= MAX_IMAGE_SIDE) return;
  throw new UserError(`${subject} would be ${width} × ${height}, and the limit is ${MAX_IMAGE_SIDE} px; ${WAY_OUT}.`);
}

export function checkPixels(pixels: number): void {
  if (4 * pixels <= MAX_DECODED_BYTES) return;
  const millions = (count: number) => Math.ceil(count / 1e6);
  const limit = millions(MAX_DECODED_BYTES / 4) - 1;
  throw new UserError(
    `The export would have ${millions(pixels)} million pixels, and the limit is ${limit}; ${WAY_OUT}.`,
  );
}

/** How a notice begins that is about a game's data, and not about what is seen. */
export const LOST_DATA_PREFIX = 'This format has no';

/** Says which of the `lost` kinds the reel has. No format but the tables has chains. */
export function noteLost({ reel, notices }: Job, lost: (keyof Carried)[] = ['markers', 'boxes', 'points']): void {
  const fate = (what: string) => `${LOST_DATA_PREFIX} ${what}, so these were left out`;
  const frames = reel.sequences.flatMap((sequence) => sequence.frames);
  for (const kind of lost) {
    for (const frame of frames) for (const { name } of frame[kind]) notices.addItem(fate(kind), quoted(name));
  }
  for (const { animation, next } of reel.sequences) {
    if (next) notices.addItem(fate('chains'), `${quoted(animation)} to ${quoted(next)}`);
  }
}
