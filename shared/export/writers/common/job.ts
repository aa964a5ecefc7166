/** What a format's writer is given, and the helpers that all of them use. */

import type { ClaimStem } from '../../../bake/file-names.ts';
import { UserError } from '../../../base/errors.ts';
import type { Size } from '../../../base/geometry.ts';
import { MAX_DECODED_BYTES, MAX_IMAGE_SIDE } from '../../../base/limits.ts';
import type { Notices } from '../../../base/notices.ts';
import { quoted } from '../../../base/wording.ts';

import type { FlatSet, Sequence } from '../../flatten/flat-set.ts';

export interface ExportedFile {
  /** A name with no folder. */
  name: string;
  bytes: Uint8Array;
  /**
   * Names a group of files that belong together, such as one animation's numbered frames. They replace all of that
   * group's earlier files.
   */
  group: string;
}

/** The group of files that are no one set's or project's, such as a copy of the runtime. */
export const SHARED_GROUP = '';

/** The copy of a sound. Markers give its `name`, and `label` is a short one that no other sound of the set has. */
export interface SoundCopy extends Omit<ExportedFile, 'group'> {
  label: string;
}

export interface Job {
  flatSet: FlatSet;
  /** Empty unless the format plays sounds. */
  sounds: SoundCopy[];
  /** The background as 0xAABBGGRR, or 0 for none. */
  background: number;
  columns?: number;
  loop?: boolean;
  notices: Notices;
  claimStem: ClaimStem;
}

/** A writer plans a set's files without painting anything, so that an export that is too large is refused at once. */
export type Writer = (job: Job) => Plan;

export interface Plan {
  /** The number of canvas-sized images that `write` will paint. */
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

const ADVICE = 'lower the scale, or export fewer animations at a time';

export function checkSides(subject: string, { width, height }: Size): void {
  if (Math.max(width, height) <= MAX_IMAGE_SIDE) return;
  throw new UserError(`${subject} would be ${width} × ${height}, and the limit is ${MAX_IMAGE_SIDE} px; ${ADVICE}.`);
}

export function checkPixels(pixels: number): void {
  if (4 * pixels <= MAX_DECODED_BYTES) return;
  const millions = (count: number) => Math.ceil(count / 1e6);
  const limit = millions(MAX_DECODED_BYTES / 4) - 1;
  throw new UserError(
    `The export would have ${millions(pixels)} million pixels, and the limit is ${limit}; ${ADVICE}.`,
  );
}

/** Notices about lost game data, rather than about a change to the picture or timing, begin with this. */
export const LOST_DATA_PREFIX = 'This format has no';

const markersOf = ({ frames }: Sequence) => frames.flatMap(({ markers }) => markers);
const namesOf = (items: { name: string }[]) => items.map(({ name }) => name);

/** For each kind of game data, the names by which a notice lists what a sequence has of it. */
const GAME_DATA = {
  markers: (sequence) => namesOf(markersOf(sequence)),
  boxes: ({ frames }) => namesOf(frames.flatMap(({ boxes }) => boxes)),
  points: ({ frames }) => namesOf(frames.flatMap(({ points }) => points)),
  windows: ({ frames }) => namesOf(frames.flatMap(({ windows }) => windows)),
  sounds: (sequence) => markersOf(sequence).flatMap(({ sound }) => sound ?? []),
  effects: (sequence) => markersOf(sequence).flatMap(({ effect }) => effect?.animation ?? []),
  motion: ({ animation, motionBetween }) => (motionBetween ? [animation] : []),
} satisfies Record<string, (sequence: Sequence) => string[]>;

/** Adds a notice for each kind of data that the set has and the format has not `kept`, and one for its chains. */
export function reportLostData({ flatSet, notices }: Job, kept: (keyof typeof GAME_DATA)[] = []): void {
  const message = (what: string) => `${LOST_DATA_PREFIX} ${what}, so these were left out`;
  for (const [kind, namesIn] of Object.entries(GAME_DATA)) {
    if ((kept as string[]).includes(kind)) continue;
    const notice = kind === 'motion' ? `${LOST_DATA_PREFIX} motion, so these stay in place` : message(kind);
    for (const name of flatSet.sequences.flatMap(namesIn)) notices.addItem(notice, quoted(name));
  }
  for (const { animation, next } of flatSet.sequences) {
    if (next) notices.addItem(message('chains'), `${quoted(animation)} to ${quoted(next)}`);
  }
}
