import { UserError } from '../base/errors.ts';
import { groupedBy } from '../base/groups.ts';
import { extname } from '../base/path.ts';
import { quoted } from '../base/wording.ts';
import { scaleSuffix } from '../project/atlases.ts';
import type { AnimationSet, Project } from '../project/schema.ts';
import { bakedName } from '../project/skins.ts';
import { type BlobToBake, blobId, blobsOf, type PageGroup, pageGroupsOf } from './atlas/page-groups.ts';

/** Windows reserves these names for devices, with any extension. */
const RESERVED = /^(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³])\s*(\.|$)/i;

/** Even at four bytes per character, this leaves room for numbers, a suffix and an extension within 255 bytes. */
const MAX_CHARACTERS = 56;

/**
 * Turns an artist's text into a file name, without extension, that every system and web server accepts and that cannot
 * leave its folder.
 */
export function safeStem(name: string): string {
  const stem = [...name]
    .slice(0, MAX_CHARACTERS)
    .join('')
    .replace(/[\p{Cc}<>:"/\\|?*#%]/gu, '_')
    .replace(/^[. ]|[. ]$/g, '_');
  return RESERVED.test(stem) ? `_${stem}` : stem;
}

/**
 * Two paths give the same result if a file system that ignores letter case and Unicode form would treat them as one.
 */
export function foldCase(path: string): string {
  // It goes through upper case because some letters have two lower-case forms: σ and ς are both Σ.
  return path.normalize('NFC').toUpperCase().toLowerCase();
}

/**
 * Returns a file stem that differs, on every file system, from all that it returned before. With a `suffix`, such as a
 * page's number, `name` must be a stem that it returned earlier, and the result is not truncated.
 */
export type ClaimStem = (name: string, options?: { suffix?: string }) => string;

export function stemClaimer(): ClaimStem {
  const claimed = new Set<string>();
  return (name, { suffix } = {}) => {
    const wanted = suffix ? name + suffix : safeStem(name);
    let stem = wanted;
    for (let count = 2; claimed.has(foldCase(stem)); count++) stem = `${wanted}_${count}`;
    claimed.add(foldCase(stem));
    return stem;
  };
}

/** Every set, then every skin, and then those at each extra scale, each with its baked name. */
function namedBlobs(sets: readonly AnimationSet[]) {
  const rankOf = ({ skin, factor }: BlobToBake) => (factor === 1 ? 0 : 2) + (skin ? 1 : 0);
  return blobsOf(sets)
    .sort((a, b) => rankOf(a) - rankOf(b))
    .map(({ set, skin, factor }) => ({ set, skin, factor, name: bakedName(set, skin) + scaleSuffix(factor) }));
}

function describe({ set, skin, factor }: BlobToBake): string {
  const subject = skin ? `skin ${quoted(skin.name)} of ${quoted(set.name)}` : `set ${quoted(set.name)}`;
  return factor === 1 ? subject : `${subject} at ${factor}×`;
}

export const hasEntries = (set: AnimationSet) => set.entries.length > 0;

/** The name in each blob that a bake of the project gives. */
export const bakedNames = ({ sets }: Project) => namedBlobs(sets.filter(hasEntries)).map(({ name }) => name);

/** Lists the skins whose baked name is also that of a set or an earlier skin. A game could not tell the two apart. */
export function bakedNameClashes(sets: readonly AnimationSet[]) {
  return [...groupedBy(namedBlobs(sets.filter(hasEntries)), ({ name }) => name)].flatMap(([name, [first, ...others]]) =>
    others.map((other) => ({
      ...other,
      subject: `The ${describe(other)}`,
      fault: `The ${describe(first)} and the ${describe(other)} would both be ${quoted(name)}; rename one of them.`,
    })),
  );
}

/** Names the blobs in that order, so that a skin or an extra scale never takes the stem that a set would have had. */
function claimBlobStems(sets: readonly AnimationSet[], claimStem: ClaimStem) {
  const stems = new Map<string, string>();
  return namedBlobs(sets).map((blob) => {
    const plain = blob.factor !== 1 && stems.get(blobId({ ...blob, factor: 1 }));
    const stem = plain ? claimStem(plain, { suffix: scaleSuffix(blob.factor) }) : claimStem(blob.name);
    stems.set(blobId(blob), stem);
    return { ...blob, stem };
  });
}

function refuse([clash]: { fault: string }[]): void {
  if (clash) throw new UserError(clash.fault);
}

/** The stem of every set and then every skin, at the set's own scale. */
export function claimSetStems(sets: readonly AnimationSet[], claimStem: ClaimStem) {
  refuse(bakedNameClashes(sets));
  return claimBlobStems(sets, claimStem).filter(({ factor }) => factor === 1);
}

type SetsAndAtlases = Pick<Project, 'sets' | 'atlases'>;

/** Shared pages are named after their atlas, and others after their blob. */
function nameFiles({ sets, atlases }: SetsAndAtlases) {
  const claimStem = stemClaimer();
  const baked = sets.filter(hasEntries);
  const blobs = claimBlobStems(baked, claimStem);
  const stems = new Map(blobs.map((blob) => [blobId(blob), blob.stem]));
  const groups = pageGroupsOf({ sets: baked, atlases }).map((group) => ({
    ...group,
    stem: group.atlas
      ? safeStem(group.atlas.name) + scaleSuffix(group.factor)
      : (stems.get(blobId(group.blobs[0])) as string),
    extension: (group.atlas ?? group.blobs[0].set.bake).webp ? '.webp' : '.png',
  }));
  // This keeps a further page of another group, such as hero-2.png, from taking an atlas's name.
  for (const { atlas, factor } of groups) if (atlas) claimStem(safeStem(atlas.name), { suffix: scaleSuffix(factor) });
  return { blobs, groups, claimStem };
}

/** Lists the atlases whose first page would be the file of another atlas, or of a set with pages of its own. */
export function pageNameClashes(project: SetsAndAtlases) {
  if (project.atlases.length === 0) return [];
  const nameOf = ({ atlas, blobs }: PageGroup) => (atlas ? `atlas ${quoted(atlas.name)}` : describe(blobs[0]));
  const byStem = groupedBy(nameFiles(project).groups, ({ stem }) => foldCase(stem));
  return [...byStem.values()].flatMap(([first, ...others]) =>
    others.map((other) => ({
      ...other.blobs[0],
      subject: `The ${nameOf(other)}`,
      fault: `The ${nameOf(first)} and the ${nameOf(other)} would both write ${other.stem}${other.extension}; rename one of them.`,
    })),
  );
}

/** The blobs of a bake and their page groups, each with its stem. Throws if there are none, or if names clash. */
export function nameBakedFiles(project: SetsAndAtlases) {
  if (!project.sets.some(hasEntries)) throw new UserError('There is nothing to bake; put an animation in a set first.');
  refuse([...bakedNameClashes(project.sets), ...pageNameClashes(project)]);
  return nameFiles(project);
}

/** Names a set's pages hero.png, hero-2.png and so on. `stem` must have been claimed already. */
export function claimPageName(stem: string, index: number, claimStem: ClaimStem, extension = '.png'): string {
  return (index === 0 ? stem : claimStem(stem, { suffix: `-${index + 1}` })) + extension;
}

/** Leaves room for a number and an extension within 255 bytes. */
const MAX_STEM_BYTES = 240;

/** Names a page's map, such as hero.normal.png. `page` is from `claimPageName`. */
export function claimMapName(page: string, map: string, claimStem: ClaimStem): string {
  const extension = extname(page);
  const stem = page.slice(0, -extension.length);
  const letters = [...safeStem(map)];
  while (letters.length > 1 && new TextEncoder().encode(stem + letters.join('')).length > MAX_STEM_BYTES) letters.pop();
  return claimStem(stem, { suffix: `.${letters.join('')}` }) + extension;
}
