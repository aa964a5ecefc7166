import { z } from 'zod';
import { type LinkedFiles, leaveOut } from '../sequences.ts';
import { defineMigration } from './migration.ts';

const link = z.looseObject({
  path: z.string(),
  sequence: z.array(z.string()).optional(),
  key: z.looseObject({ color: z.string() }).nullish(),
});
const skin = z.looseObject({ sheets: z.array(link) });
const attachment = z.looseObject({ point: z.string() });
const set = z.looseObject({
  id: z.string(),
  skins: z.array(skin).optional(),
  playtest: z.looseObject({ attachments: z.array(attachment).optional() }).optional(),
});
const reads = z.looseObject({
  sources: z.array(link).optional(),
  sets: z.array(set).optional(),
});

type Link = z.input<typeof link>;

/** A sequence gains the files that are numbered like it, so those that the project links elsewhere are left out. */
function keepSequencesApart(links: Link[]): void {
  const files = links.flatMap(({ path, sequence = [] }) => [path, ...sequence]);
  for (const each of links) if (each.sequence) leaveOut(each as LinkedFiles, files);
}

const PURE_SCREEN_COLOR = /^#(ff00ff|00ff00|00ffff|0000ff)$/i;

/**
 * Format 1 does not say whether a key was chosen for art that had transparency already, as to hide guide lines. Art is
 * not painted in a screen colour, so such a key can safely stay in force. Any other takes the defaults, which spare eyes.
 */
function keepScreenKeys(links: Link[]): void {
  for (const { key } of links) if (key && PURE_SCREEN_COLOR.test(key.color)) key.always = true;
}

/** Format 1 takes the frames of Aseprite's JSON as they are listed. A source that is not named as an image may be one. */
function keepFrameLists(sources: Link[]): void {
  for (const source of sources) {
    if (!/\.(a?png|gif|jpe?g|webp|ase|aseprite|xml)$/i.test(source.path)) source.asListed = true;
  }
}

/**
 * What Play-test hung on a point becomes a slot with one part, both named after the point. No game has shown it, so the
 * slot starts empty, and only the editor shows the part. The ids are the same on every branch.
 */
function hangParts(each: z.input<typeof set>): void {
  const attachments = each.playtest?.attachments ?? [];
  delete each.playtest?.attachments;
  if (attachments.length === 0) return;
  each.slots = attachments.map((hung) => {
    const id = `${each.id}-${hung.point}`;
    return { id, name: hung.point, initial: null, shown: id, parts: [{ id, name: hung.point, hung }] };
  });
}

/** Most of what format 2 adds can be left out. */
export const FROM_1 = defineMigration({
  from: 1,
  reads,
  upgrade(original) {
    const project = structuredClone(original);
    const { sources = [], sets = [] } = project;
    const links = [...sources, ...sets.flatMap(({ skins = [] }) => skins.flatMap(({ sheets }) => sheets))];
    keepSequencesApart(links);
    keepScreenKeys(links);
    keepFrameLists(sources);
    sets.forEach(hangParts);
    return project;
  },
});
