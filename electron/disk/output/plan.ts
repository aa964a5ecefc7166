/** The changes that bring an output folder up to date. Making a plan only reads, so a refusal changes nothing. */
import { rename, rm } from 'node:fs/promises';
import { foldCase } from '../../../shared/bake/file-names.ts';
import { basename, dirname, join, relative } from '../../../shared/base/path.ts';
import { listed } from '../../../shared/base/wording.ts';
import { type FileChange, type FileToWrite, writeAtomically } from '../atomic-write.ts';
import { diskError, exists, namesIn } from '../files.ts';

export interface Plan {
  /** The output to write and to remove, in order. Both are empty if the folder is up to date. */
  writes: FileToWrite[];
  removals: string[];
  /** What is changed before `writes`, to keep the folder usable meanwhile. */
  interim?(): FileChange[];
  /** Files that only `interim` needs. They are removed at the end. */
  standIns?: string[];
  /** Those of `writes` that the disk has under a name in another letter case, each with that name. */
  respelled: Map<string, string>;
  /** Records are not output, so a change to them alone does not make a folder stale. */
  records: { writes: FileToWrite[]; removals: string[] };
}

export function removalNotices(folder: string, ...plans: Plan[]): string[] {
  const names = plans.flatMap(({ removals }) => removals.map((path) => relative(folder, path)));
  return names.length > 0 ? [`Removed ${listed(names)}, which the project has stopped making.`] : [];
}

/** For a disk that ignores letter case: gives, by the path of each of `names`, any other spelling that its file has. */
export async function otherSpellings(folder: string, names: readonly string[]): Promise<Map<string, string>> {
  const listing = await namesIn(folder);
  // Some disks store every name decomposed, so that difference cannot be mended.
  const exact = new Set(listing.map((name) => name.normalize('NFC')));
  const folded = new Map(listing.map((name) => [foldCase(name), name]));
  const spellings = new Map<string, string>();
  for (const name of names) {
    const other = exact.has(name.normalize('NFC')) ? undefined : folded.get(foldCase(name));
    if (other && (await exists(join(folder, name)))) spellings.set(join(folder, name), other);
  }
  return spellings;
}

async function respell(path: string, oldName: string): Promise<void> {
  const folder = dirname(path);
  await rename(join(folder, oldName), path);
  if (!(await namesIn(folder)).includes(oldName)) return;
  // Linux takes the two names for one file, and so does nothing.
  const detour = join(folder, `.${basename(path)}.tmp`);
  await rename(path, detour);
  await rename(detour, path);
}

/** Records are written after the files and removed after them, so that whatever was cut short can be run again. */
export async function applyPlan({ writes, removals, interim, standIns = [], respelled, records }: Plan): Promise<void> {
  const failure = (verb: string, path: string) => (error: unknown) => Promise.reject(diskError(verb, path, error));
  await writeAtomically([...(interim?.() ?? []), ...writes, ...records.writes], { canBeMadeAgain: true });
  for (const [path, oldName] of respelled) await respell(path, oldName).catch(failure('rename', path));
  for (const path of [...removals, ...standIns, ...records.removals])
    await rm(path, { force: true }).catch(failure('remove', path));
}
