/** Plans a bake's changes to its folder. It never harms a file that is edited, foreign or another project's. */

import { isBakedPage } from '../../../shared/bake/atlas/page-mark.ts';
import { hasSamePixels, isRetouched } from '../../../shared/bake/atlas/page-pixels.ts';
import type { BakedFile } from '../../../shared/bake/bake.ts';
import { isBlobPath, pageImagesOf } from '../../../shared/bake/blob/read-blob.ts';
import { foldCase } from '../../../shared/bake/file-names.ts';
import type { LeftOut } from '../../../shared/bake/jobs/gather.ts';
import { isGeneratedCode } from '../../../shared/bake/names-module.ts';
import { UserError } from '../../../shared/base/errors.ts';
import { groupedBy } from '../../../shared/base/groups.ts';
import { join } from '../../../shared/base/path.ts';
import { quoted } from '../../../shared/base/wording.ts';
import { stemOf } from '../../../shared/project/paths.ts';
import { isSoundPath } from '../../../shared/project/sounds.ts';
import { crc32 } from '../../../shared/runtime/blob/crc32.ts';
import { loadSet } from '../../../shared/runtime/index.ts';
import { exists, identityOf, mapInBatches, readIfPresent } from '../files.ts';
import {
  entriesImpliedBy,
  isUntouched,
  named,
  readBakeRecords,
  recordNameOf,
  removalsOf,
  stillBakes,
} from './bake-records.ts';
import { abandonedStandIns, planInterim } from './interim.ts';
import { withNamesOnDisk } from './names-output.ts';
import { formerOutput, routeToOutput } from './output-folder.ts';
import { findOwners, type Ownership } from './owners.ts';
import { otherSpellings, type Plan } from './plan.ts';
import { type Entry, hashOf, plainFileAt, recordWrites } from './record.ts';

export interface SetFiles {
  blob: BakedFile;
  pages: BakedFile[];
  sounds?: BakedFile[];
  names?: BakedFile[];
}

/** In the order to write them. */
function filesOfSet({ pages, sounds = [], blob, names = [] }: SetFiles): BakedFile[] {
  return [...pages, ...sounds, blob, ...names];
}

/** In the order to write them, with each shared page and sound once. */
export function filesOfSets(sets: readonly SetFiles[]): BakedFile[] {
  return [...new Map(sets.flatMap(filesOfSet).map((file) => [file.name, file])).values()];
}

export interface BakeToWrite {
  /** The project's path, if it has one. */
  project?: string;
  /** The project's `output` setting. A bake into that folder clears those that the setting named before. */
  output?: string;
  sets: readonly SetFiles[];
  /** The baked names of the project's sets that this bake leaves out. Their files stay. */
  otherSets?: readonly string[];
  /**
   * Like `otherSets`, for sets that failed or were not asked for. One of them may have been renamed since its last bake,
   * so then no earlier set is dropped unless this bake takes its files.
   */
  leftOut?: readonly LeftOut[];
  /** The project's art. */
  artFiles: readonly string[];
}

/**
 * Completes each page that is given only by its checksum, from an earlier set that shares it or else from the folder.
 * Returns undefined if such a page is missing or has changed.
 */
export async function withKnownPages(
  folder: string,
  sets: readonly (Omit<SetFiles, 'pages'> & { pages: (BakedFile | { name: string; checksum: number })[] })[],
): Promise<SetFiles[] | undefined> {
  const whole = sets.map((set): SetFiles => ({ ...set, pages: [] }));
  const known = new Map<string, BakedFile>();
  for (const [index, { pages }] of sets.entries()) {
    for (const page of pages) {
      if (!known.has(page.name)) {
        const bytes = 'bytes' in page ? page.bytes : await readIfPresent(join(folder, page.name));
        if (!bytes || (!('bytes' in page) && crc32(bytes) !== (page.checksum | 0))) return undefined;
        known.set(page.name, { name: page.name, bytes });
      }
      whole[index].pages.push(known.get(page.name) as BakedFile);
    }
  }
  return whole;
}

/** What a file is named after. A page is an atlas's if several blobs use it, or if it is not named after its blob. */
export function namesakeOf({ sets }: Pick<BakeToWrite, 'sets'>, name: string): string {
  if (isSoundPath(name)) return 'sound';
  const [owner, other] = sets.filter(({ pages }) => pages.some((page) => page.name === name));
  return other || (owner && !name.startsWith(stemOf(owner.blob.name))) ? 'atlas' : 'set';
}

/** Each set's record lists all that its blob needs, so a shared page stays for as long as any of its sets does. */
function entriesOf(set: SetFiles, hashes: ReadonlyMap<string, string>): Entry[] {
  const loaded = loadSet(set.blob.bytes);
  const images = pageImagesOf(loaded);
  return filesOfSet(set).map(({ name }) => {
    const fingerprint = images.find(({ file }) => file === name)?.fingerprint;
    return { name, group: loaded.name, sha256: hashes.get(name) as string, fingerprint };
  });
}

/** A project's sets share their sounds, so the bake of any of them may bring one up to date. */
const isOwnSound = (entry: Entry, ownershipOf: (entry: Entry) => Ownership) =>
  isSoundPath(entry.name) && ownershipOf(entry).is === 'own';

/** Whether a set that is left out has stopped using a name that its record gives to a sound. Another sound may have it now. */
function hasGivenUpSound(entries: readonly Entry[], leftOut: readonly LeftOut[] = []): boolean {
  const stems = leftOut.find(({ name }) => name === entries[0]?.group)?.sounds.map(foldCase);
  return entries.some(({ name }) => stems && isSoundPath(name) && !stems.includes(foldCase(stemOf(name))));
}

/** Throws if a file that is about to be made is that of another project's set, or of another set of this project. */
async function refuseTakeover(
  folder: string,
  bake: BakeToWrite,
  made: readonly Entry[],
  records: Iterable<Entry[]>,
  ownershipOf: (entry: Entry) => Ownership,
): Promise<void> {
  const { project, leftOut, otherSets = [] } = bake;
  const madeByName = new Map(made.map((entry) => [foldCase(entry.name), entry]));
  const setNames = new Set([...made.map(({ group }) => group), ...otherSets]);
  for (const entries of records) {
    const blob = entries.find(({ name }) => isBlobPath(name));
    const needsOldSounds = hasGivenUpSound(entries, leftOut);
    const mayShare = (entry: Entry) =>
      isOwnSound(entry, ownershipOf) &&
      (!needsOldSounds || entry.sha256 === madeByName.get(foldCase(entry.name))?.sha256);
    const taker = [...(blob ? [blob] : []), ...entries.filter((entry) => !mayShare(entry))]
      .map(({ name }) => madeByName.get(foldCase(name)))
      .find(Boolean);
    // Deleting a blob gives up its files.
    if (!blob || !taker || !(await exists(join(folder, blob.name)))) continue;
    const [ownership, path] = [ownershipOf(blob), join(folder, taker.name)];
    if (ownership.is === 'other' && (await stillBakes(ownership.owner, blob.group))) {
      throw new UserError(
        `${project ?? 'This project'} and ${ownership.owner} both bake ${path}; rename one's ${namesakeOf(bake, taker.name)}, or delete ${blob.name} to hand it over.`,
      );
    }
    const isBlob = isBlobPath(taker.name);
    if (
      ownership.is === 'own' &&
      blob.group !== taker.group &&
      (isBlob ? setNames.has(blob.group) : otherSets.includes(blob.group))
    ) {
      const advice = !isBlob && leftOut ? 'bake them together' : 'rename one of them';
      throw new UserError(`${quoted(taker.group)} would take ${path} from ${quoted(blob.group)}; ${advice}.`);
    }
  }
}

/** Whether a file has to be written. `earlier` has the entries of its name. Throws if that would lose someone's work. */
async function needsWriting(
  path: string,
  { name, bytes }: BakedFile,
  sha256: string,
  earlier: Entry[],
  advice: string,
) {
  const refusal = (reason: string) => new UserError(`The bake would write over ${path}, which ${reason}, ${advice}.`);
  const foreign = 'no bake wrote; move that file';
  const onDisk = await plainFileAt(path);
  if (!onDisk) return true;
  const hash = hashOf(onDisk === 'other' ? ((await readIfPresent(path)) ?? new Uint8Array()) : onDisk);
  if (hash === sha256) return false;
  if (onDisk === 'other') throw refusal(foreign);
  if (earlier.some((entry) => entry.sha256 === hash)) return true;
  // Every blob starts alike, so one that is damaged or cut off still counts.
  if (isBlobPath(name) ? onDisk.subarray(0, 4).every((byte, at) => byte === bytes[at]) : isGeneratedCode(onDisk))
    return true;
  // A copy of a sound bears no mark, so only its record can show that it is untouched.
  if (isSoundPath(name) && earlier.length > 0) {
    throw refusal(
      earlier.every((entry) => entry.sha256)
        ? 'has been changed since it was baked; move that file'
        : "differs from the project's sound and has lost its bake record; delete that copy unless you edited it",
    );
  }

  const isMarked = isBakedPage(onDisk);
  if ((isMarked || earlier.length > 0) && (await hasSamePixels(onDisk, bytes))) return false;
  if (isMarked && (await isRetouched(onDisk))) throw refusal('has been painted on since it was baked; move that file');
  if (isMarked || (await isUntouched(onDisk, earlier))) return true;
  throw refusal(foreign);
}

/** Reads the folder and changes nothing. Throws if the bake would harm a file. */
export async function planBake(folder: string, bake: BakeToWrite, identify = identityOf): Promise<Plan> {
  const { project, output, leftOut = [], otherSets = leftOut.map(({ name }) => name), artFiles } = bake;
  const blobNames = [...bake.sets.map(({ blob }) => blob.name), ...leftOut.map(({ file }) => file)];
  const sets = await withNamesOnDisk(folder, bake.sets, blobNames);
  const art = new Set(await Promise.all(artFiles.map((path) => identify(path))));
  const records = await readBakeRecords(folder);
  const files = filesOfSets(sets);
  const hashes = new Map(files.map(({ name, bytes }) => [name, hashOf(bytes)]));
  const made = sets.map((set) => entriesOf(set, hashes));
  const { ownerName, ownershipOf } = await findOwners(folder, project, [...records.values()].flat(), made.flat());
  await refuseTakeover(folder, { ...bake, otherSets }, made.flat(), records.values(), ownershipOf);

  const route = project && output && (await routeToOutput(project, output, folder));
  const isNewHere = ({ blob }: SetFiles) => !records.get(recordNameOf(blob.name))?.some((it) => it.output === route);
  // The search is slow, and a former folder can only turn up when a set is first baked into this one.
  const mayHaveMoved = route && leftOut.length === 0 && sets.some(isNewHere);
  const former = mayHaveMoved ? await formerOutput(project, route, art) : { files: [], records: [] };

  const madeNames = [...hashes.keys()];
  const respelled = await otherSpellings(folder, madeNames);
  const plan: Plan = {
    writes: [],
    removals: former.files,
    respelled,
    records: { writes: [], removals: former.records },
  };
  /** The entries of each earlier set that this bake replaces or drops. The other sets stay in `records`. */
  const superseded = await mapInBatches(sets, async ({ blob }) => {
    const recorded = records.get(recordNameOf(blob.name)) ?? [];
    const onDisk = await plainFileAt(join(folder, blob.name));
    const isUnrecorded = onDisk instanceof Uint8Array && !(await isUntouched(onDisk, named(recorded, blob.name)));
    return [...recorded, ...(isUnrecorded ? await entriesImpliedBy(folder, { ...blob, bytes: onDisk }) : [])];
  });
  for (const [index, { blob }] of sets.entries()) {
    const recordName = recordNameOf(blob.name);
    const recorded = records.get(recordName) ?? [];
    const entries = made[index].map((entry) => ({ ...entry, project: ownerName, output: route }));
    plan.records.writes.push(...recordWrites(join(folder, recordName), entries, recorded));
    records.delete(recordName);
  }
  const taken = new Set(madeNames.filter((name) => !isSoundPath(name)).map(foldCase));
  for (const [recordName, entries] of records) {
    if (leftOut.length > 0 && !entries.some(({ name }) => taken.has(foldCase(name)))) continue;
    const isDropped = (entry: Entry) => ownershipOf(entry).is === 'own' && !otherSets.includes(entry.group);
    if (entries.length === 0 || !entries.every(isDropped)) continue;
    superseded.push(entries);
    plan.records.removals.push(join(folder, recordName));
    records.delete(recordName);
  }

  const sharedSounds = [...records.values()].flat().filter((entry) => isOwnSound(entry, ownershipOf));
  const earlier = groupedBy([...superseded.flat(), ...sharedSounds], ({ name }) => foldCase(name));
  const current = new Set<string>();
  const writes = await mapInBatches(files, async (file) => {
    const { name, bytes } = file;
    const path = join(folder, name);
    const identity = await identityOf(path);
    const advice = `bake into another folder or rename the ${namesakeOf(bake, name)}`;
    if (art.has(identity)) {
      throw new UserError(
        `The bake would write over ${path}, which is the project's source ${isSoundPath(name) ? 'sound' : 'art'}; ${advice}.`,
      );
    }
    current.add(identity);
    const isChanged = await needsWriting(
      path,
      file,
      hashes.get(name) as string,
      earlier.get(foldCase(name)) ?? [],
      advice,
    );
    return isChanged || respelled.has(path) ? [{ path, content: bytes }] : [];
  });
  plan.writes = writes.flat();

  const needed = new Set([
    ...madeNames,
    ...respelled.values(),
    ...[...records.values()].flat().map(({ name }) => name),
  ]);
  async function keep(name: string): Promise<boolean> {
    if (needed.has(name)) return true;
    const identity = await identityOf(join(folder, name));
    return current.has(identity) || art.has(identity);
  }
  plan.removals.push(...(await removalsOf(folder, superseded, keep)));
  plan.removals.push(...(await abandonedStandIns(folder, plan)));
  return { ...plan, ...(await planInterim(folder, sets, plan)) };
}
