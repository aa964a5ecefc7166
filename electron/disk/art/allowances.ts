/**
 * What this user has allowed each project to read, and to bake into. It is kept with the user's settings, where no
 * project can bring its own, and in a file for each project, so that commands can run side by side.
 */
import { createHash } from 'node:crypto';
import { z } from 'zod';
import { isEqual } from '../../../shared/base/equality.ts';
import { parseJson } from '../../../shared/base/json.ts';
import { basename, dirname, join } from '../../../shared/base/path.ts';
import { decodeText } from '../../../shared/base/text.ts';
import { writeAtomically } from '../atomic-write.ts';
import { readBytes, realLocation } from '../files.ts';

const allowanceSchema = z.object({
  folders: z.array(z.string()),
  files: z.array(z.string()),
  outputs: z.array(z.string()).optional(),
});
export type Allowance = z.output<typeof allowanceSchema>;

/** The project's own name is not followed if it is a symbolic link, which could borrow another project's allowance. */
export async function allowanceFile(config: string, project: string): Promise<string> {
  const real = join(await realLocation(dirname(project)), basename(project));
  const hash = createHash('sha256').update(real).digest('hex').slice(0, 32);
  return join(config, 'allowed', `${hash}.json`);
}

/** A missing or damaged file allows nothing. */
export async function readAllowance(file: string): Promise<Allowance> {
  try {
    return allowanceSchema.parse(parseJson(decodeText(await readBytes(file), file)));
  } catch {
    return { folders: [], files: [] };
  }
}

/** Adds to what is stored. A failure is no error, since the user is then only asked again. */
export async function extendAllowance(file: string, project: string, more: Allowance): Promise<void> {
  const stored = await readAllowance(file);
  const folders = [...new Set([...stored.folders, ...more.folders])];
  const files = [...new Set([...stored.files, ...more.files])];
  const outputs = [...new Set([...(stored.outputs ?? []), ...(more.outputs ?? [])])];
  const extended = { folders, files, ...(outputs.length > 0 && { outputs }) };
  if (isEqual(extended, stored)) return;
  const content = JSON.stringify({ project, ...extended }, null, 2);
  await writeAtomically([{ path: file, content }]).catch(() => {});
}
