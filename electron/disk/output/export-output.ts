/** Puts an export on disk without harming a file that an export did not write. */
import { createHash } from 'node:crypto';
import { lstat } from 'node:fs/promises';
import { z } from 'zod';
import { isBakedPage } from '../../../shared/bake/atlas/page-mark.ts';
import { foldCase } from '../../../shared/bake/file-names.ts';
import { UserError } from '../../../shared/base/errors.ts';
import { parseJson } from '../../../shared/base/json.ts';
import { basename, dirname, join } from '../../../shared/base/path.ts';
import { decodeText } from '../../../shared/base/text.ts';
import { defaultExportFolder } from '../../../shared/export/formats.ts';
import type { ExportedFile } from '../../../shared/export/writers/common/job.ts';
import { identityOf, readBytes, realLocation } from '../files.ts';
import { applyPlan, type BakePlan } from './bake-output.ts';

/** Lists the files that exports wrote into its folder. A file counts as exported only while its hash still matches. */
export const EXPORT_RECORD = '.flipbake-export.json';

const isPlainName = (name: string) => name === basename(name) && !/^\.|[\\:\0]|^$/.test(name);

const recordSchema = z.object({
  files: z.array(z.object({ name: z.string().refine(isPlainName), group: z.string(), sha256: z.string() })),
});
type Recorded = z.output<typeof recordSchema>['files'][number];

export interface ExportToWrite {
  format: string;
  files: readonly ExportedFile[];
  /** The project's art. */
  artFiles: readonly string[];
}

/** The export would replace a file that it did not write. `force` overrides this. */
export class WouldOverwrite extends UserError {}

const hashOf = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');

/** The default folder for a project's exports. It may not pass through a symbolic link, which could lead anywhere. */
export async function exportFolder(projectPath: string, format: string): Promise<string> {
  const folder = join(dirname(projectPath), defaultExportFolder(format));
  const withoutLinks = join(await realLocation(dirname(projectPath)), defaultExportFolder(format));
  if ((await realLocation(folder)) === withoutLinks) return folder;
  throw new UserError(`${folder} leads elsewhere through a link; remove the link, or name a folder to export to.`);
}

/** The bytes of a regular file, `other` for a link or a folder, and undefined if nothing is there. */
async function plainFileAt(path: string): Promise<Uint8Array | 'other' | undefined> {
  const info = await lstat(path).catch(() => undefined);
  return info && (info.isFile() ? readBytes(path) : 'other');
}

export function parseRecord(bytes: Uint8Array | 'other' | undefined): Recorded[] {
  try {
    return bytes instanceof Uint8Array ? recordSchema.parse(parseJson(decodeText(bytes, EXPORT_RECORD))).files : [];
  } catch {
    // A damaged record lists no files, and is replaced.
    return [];
  }
}

/**
 * Writes the files that differ, and removes those of the same groups that the export no longer has. A refusal changes
 * nothing. `force` replaces other plain files too, but never art, a bake's page or a link.
 */
export async function writeExport(
  folder: string,
  { format, files, artFiles }: ExportToWrite,
  { force = false } = {},
): Promise<BakePlan> {
  const art = new Set(await Promise.all(artFiles.map(identityOf)));
  const recordPath = join(folder, EXPORT_RECORD);
  const oldRecord = await plainFileAt(recordPath);
  const earlier = parseRecord(oldRecord);
  // Two formats may write files of the same name, and neither may replace the other's.
  const ofFormat = earlier.filter(({ group }) => group.startsWith(`${format}/`));
  const exported = new Set(ofFormat.map(({ name, sha256 }) => sha256 + foldCase(name)));
  const names = new Set(files.map(({ name }) => name));
  const plan: BakePlan = { writes: [], removals: [] };
  const refusal = (path: string, reason: string) => `The export would write over ${path}, which ${reason}.`;
  const advice = 'export into another folder';
  const notPlain = `is a link or a folder; remove it, or ${advice}`;
  if (oldRecord === 'other') throw new UserError(refusal(recordPath, notPlain));

  let foreignFile: string | undefined;
  for (const { name, bytes } of files) {
    if (!isPlainName(name)) throw new UserError(`"${name}" is not a name that an export can write.`);
    const path = join(folder, name);
    if (art.has(await identityOf(path))) throw new UserError(refusal(path, `is the project's source art; ${advice}`));
    const onDisk = await plainFileAt(path);
    if (onDisk === 'other') throw new UserError(refusal(path, notPlain));
    if (onDisk && Buffer.compare(onDisk, bytes) === 0) continue;
    if (onDisk && isBakedPage(onDisk)) throw new UserError(refusal(path, `is a page of a bake; ${advice}`));
    if (onDisk && !exported.has(hashOf(onDisk) + foldCase(name))) foreignFile ??= path;
    plan.writes.push({ path, content: bytes });
  }
  if (foreignFile && !force) {
    throw new WouldOverwrite(
      refusal(foreignFile, `is not as an export in this format left it; move it, ${advice}, or force the export`),
    );
  }

  const record = files.map(({ name, group, bytes }) => ({ name, group: `${format}/${group}`, sha256: hashOf(bytes) }));
  const groups = new Set(record.map(({ group }) => group));
  const current = new Set(await Promise.all([...names].map((name) => identityOf(join(folder, name)))));
  for (const file of earlier.filter(({ name }) => !names.has(name))) {
    const path = join(folder, file.name);
    const identity = await identityOf(path);
    if (!groups.has(file.group)) record.push(file);
    else if (!art.has(identity) && !current.has(identity) && (await isUntouched(path, file))) plan.removals.push(path);
  }

  record.sort((a, b) => (a.name < b.name ? -1 : 1));
  const content = Buffer.from(`${JSON.stringify({ files: record }, null, 2)}\n`);
  // The record goes last, so that an export that was cut short can simply be run again.
  const recordWrites = oldRecord && content.equals(oldRecord) ? [] : [{ path: recordPath, content }];
  await applyPlan({ ...plan, writes: [...plan.writes, ...recordWrites] });
  return plan;
}

async function isUntouched(path: string, { sha256 }: Recorded): Promise<boolean> {
  const onDisk = await plainFileAt(path);
  return onDisk instanceof Uint8Array && hashOf(onDisk) === sha256 && !isBakedPage(onDisk);
}
