/** Plans an export's changes to its folder. It never harms a file that is edited, foreign or another project's. */

import { isBakedPage } from '../../../shared/bake/atlas/page-mark.ts';
import { foldCase } from '../../../shared/bake/file-names.ts';
import { UserError } from '../../../shared/base/errors.ts';
import { groupedBy } from '../../../shared/base/groups.ts';
import { basename, dirname, join } from '../../../shared/base/path.ts';
import { defaultExportFolder } from '../../../shared/export/formats.ts';
import { type ExportedFile, SHARED_GROUP } from '../../../shared/export/writers/common/job.ts';
import type { FileInTheWay } from '../../../shared/host/messages.ts';
import { identityOf, realLocation } from '../files.ts';
import { findOwners } from './owners.ts';
import { otherSpellings, type Plan } from './plan.ts';
import { type Entry, hashOf, isPlainName, parseRecord, plainFileAt, recordWrites } from './record.ts';

export const EXPORT_RECORD = '.flipbake-export.json';

export interface ExportToWrite {
  /** The project's path, if it has one. */
  project?: string;
  format: string;
  files: readonly ExportedFile[];
  /** Every group that the project still has. */
  groups: readonly string[];
  /** The project's art. */
  artFiles: readonly string[];
  /** The names of files in the way to leave as they are. */
  keep?: readonly string[];
  /**
   * Whether a foreign or edited file that already holds the right bytes becomes the export's own. The editor's page may
   * not ask for this, or it could claim any file that it can read, and replace that unasked the next time.
   */
  claimsEqualFiles?: boolean;
}

export interface ExportPlan extends Plan {
  /** Those of `writes` that replace someone's work. The plan may be applied only if the user agrees to lose them. */
  inTheWay: FileInTheWay[];
}

/** The default folder for a project's exports. It may not pass through a symbolic link, which could lead anywhere. */
export async function exportFolder(projectPath: string, format: string): Promise<string> {
  const folder = join(dirname(projectPath), defaultExportFolder(format));
  const withoutLinks = join(await realLocation(dirname(projectPath)), defaultExportFolder(format));
  if ((await realLocation(folder)) === withoutLinks) return folder;
  throw new UserError(`${folder} leads elsewhere through a link; remove the link, or name a folder to export to.`);
}

const refusal = (path: string, reason: string) =>
  new UserError(`The export would write over ${path}, which ${reason} export into another folder.`);

const NOT_PLAIN = 'is a link or a folder; remove it, or';

/**
 * Reads the folder and changes nothing. The plan writes the files that differ, and removes the project's untouched files
 * that it no longer has. Throws if it would write over art, a bake's page, a link or a folder.
 */
export async function planExport(
  folder: string,
  { project, format, files, groups, artFiles, keep = [], claimsEqualFiles }: ExportToWrite,
): Promise<ExportPlan> {
  const art = new Set(await Promise.all(artFiles.map((path) => identityOf(path))));
  const recordPath = join(folder, EXPORT_RECORD);
  const oldRecord = await plainFileAt(recordPath);
  if (oldRecord === 'other') throw refusal(recordPath, NOT_PLAIN);
  const earlier = parseRecord(oldRecord);
  // Two formats may write files of the same name, and neither may replace the other's.
  const inFormat = (group: string) => `${format}/${group}`;
  const isOfFormat = ({ group }: Entry) => group.startsWith(inFormat(''));
  const made = files.map(({ name, group, bytes }) => ({ name, group: inFormat(group), sha256: hashOf(bytes) }));
  const { ownerName, ownershipOf } = await findOwners(folder, project, earlier, made);

  /** Says why a file that holds `hash` may not be replaced unasked, if there is a reason. */
  function objectionTo(hash: string, entries: Entry[]): string | undefined {
    if (entries.length === 0) return 'was not written by an export';
    const entry = entries.find(({ sha256 }) => sha256 === hash);
    if (!entry) return 'has been edited';
    const ownership = ownershipOf(entry);
    if (ownership.is === 'other') return `was exported from ${basename(ownership.owner)}`;
    return isOfFormat(entry) ? undefined : 'was exported in another format';
  }

  const earlierByName = groupedBy(earlier, ({ name }) => foldCase(name));
  const spellings = await otherSpellings(
    folder,
    made.map(({ name }) => name),
  );
  const plan: ExportPlan = {
    writes: [],
    removals: [],
    respelled: new Map(),
    records: { writes: [], removals: [] },
    inTheWay: [],
  };
  const record: Entry[] = [];
  const current = new Set<string>();
  for (const [index, { name, bytes, group }] of files.entries()) {
    if (!isPlainName(name)) throw new UserError(`"${name}" is not a name that an export can write.`);
    const path = join(folder, name);
    const identity = await identityOf(path);
    if (art.has(identity)) throw refusal(path, "is the project's source art;");
    current.add(identity);
    const onDisk = await plainFileAt(path);
    if (onDisk === 'other') throw refusal(path, NOT_PLAIN);
    const spelling = spellings.get(path);
    const entries = (earlierByName.get(foldCase(name)) ?? []).filter((it) => it.name === name || spelling);
    const hash = onDisk && hashOf(onDisk);
    const isSame = hash === made[index].sha256;
    if (onDisk && !isSame && isBakedPage(onDisk)) throw refusal(path, 'is a page of a bake;');
    const reason = hash && objectionTo(hash, entries);
    const mayClaim = claimsEqualFiles && entries.every((it) => ownershipOf(it).is !== 'other');
    if (reason && (isSame ? !mayClaim : keep.includes(name))) {
      record.push(...entries);
      continue;
    }
    record.push({ ...made[index], project: group === SHARED_GROUP ? undefined : ownerName });
    if (reason && !isSame) plan.inTheWay.push({ name, reason });
    if (spelling) plan.respelled.set(path, spelling);
    if (spelling || !isSame) plan.writes.push({ path, content: bytes });
  }

  const madeNames = new Set([...made.map(({ name }) => name), ...spellings.values()]);
  const madeGroups = new Set(made.map(({ group }) => group));
  const liveGroups = new Set(groups.map(inFormat));
  for (const entry of earlier.filter(({ name }) => !madeNames.has(name))) {
    const { is } = ownershipOf(entry);
    const isDropped = is === 'own' && isOfFormat(entry) && !liveGroups.has(entry.group);
    if (!isDropped && (is === 'other' || !madeGroups.has(entry.group))) {
      record.push(is === 'own' ? { ...entry, project: ownerName } : entry);
      continue;
    }
    const path = join(folder, entry.name);
    const identity = await identityOf(path);
    const isFree = !art.has(identity) && !current.has(identity) && !plan.removals.includes(path);
    if (isFree && (await isUntouched(path, entry))) plan.removals.push(path);
  }
  plan.records.writes = recordWrites(recordPath, record, earlier);
  return plan;
}

async function isUntouched(path: string, { sha256 }: Entry): Promise<boolean> {
  const onDisk = await plainFileAt(path);
  return onDisk instanceof Uint8Array && hashOf(onDisk) === sha256 && !isBakedPage(onDisk);
}
