import { z } from 'zod';
import { type LinkedFiles, leaveOut } from '../sequences.ts';
import { defineMigration } from './migration.ts';

const link = z.looseObject({
  path: z.string(),
  sequence: z.array(z.string()).optional(),
  key: z.looseObject({ color: z.string() }).nullish(),
});
const skin = z.looseObject({ sheets: z.array(link) });
const reads = z.looseObject({
  sources: z.array(link).optional(),
  sets: z.array(z.looseObject({ skins: z.array(skin).optional() })).optional(),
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

/** Format 2 only adds fields, and most can be left out. */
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
    return project;
  },
});
