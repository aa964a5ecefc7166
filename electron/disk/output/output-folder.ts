/** The folder that a project's `output` setting names, and what its bakes left in those that it named before. */

import { readdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import { UserError } from '../../../shared/base/errors.ts';
import { basename, contains, dirname, join, relative } from '../../../shared/base/path.ts';
import { resolveLink } from '../../../shared/project/paths.ts';
import { allowanceFile, extendAllowance, readAllowance } from '../art/allowances.ts';
import { folderHolding } from '../art/locate.ts';
import { identityOf, isInside, realLocation } from '../files.ts';
import { configFolder } from '../user-settings.ts';
import { isRecordName, readBakeRecords, removalsOf } from './bake-records.ts';
import { findOwners } from './owners.ts';
import type { Entry } from './record.ts';

/** The folders of version control, with the other spellings that Windows accepts for them. */
const VERSION_CONTROL = /^(\.(git|hg|svn|jj)([. ]*|:.*)|(git|hg|svn|jj)~\d)$/i;

/** In a record, this stands for any folder outside the project's, whose path might reveal the user's name. */
const OUTSIDE = '..';

/** Lets a project bake into the folder that `output` names from now on, for this user. */
export async function allowOutput(project: string, output: string): Promise<void> {
  const folder = resolveLink(dirname(project), output);
  if (await isInside(dirname(project), folder)) return;
  const more = { folders: [], files: [], outputs: [await realLocation(folder)] };
  await extendAllowance(await allowanceFile(configFolder(), project), project, more);
}

/** Whether this user allowed the folder, or someone did who committed the project's bake there to its repository. */
async function isAllowedOutside(project: string, folder: string): Promise<boolean> {
  const { outputs = [] } = await readAllowance(await allowanceFile(configFolder(), project));
  if (outputs.includes(await realLocation(folder))) return true;
  const repository = await folderHolding('.git', dirname(project));
  if (!repository || !(await isInside(repository, folder)) || (await isInside(repository, homedir()))) return false;
  const recorded = [...(await readBakeRecords(folder)).values()].flat();
  const { ownerName } = await findOwners(folder, project, [], []);
  return recorded.some((entry) => entry.output === OUTSIDE && entry.project === ownerName);
}

/** Resolves a project's `output`. The project may be untrusted, so a folder outside its own must have been allowed. */
export async function outputFolder(projectPath: string, output: string): Promise<string> {
  const home = dirname(projectPath);
  const folder = resolveLink(home, output);
  const refusal = (where: string, otherWay = '') =>
    new UserError(
      `${basename(projectPath)} would bake into ${folder}, ${where}; to allow that, name the folder with "flipbake bake -o"${otherWay}.`,
    );
  if (!(await isInside(home, folder)) && !(await isAllowedOutside(projectPath, folder)))
    throw refusal('outside its own folder', ', or choose its game in the Export menu');
  const route = relative(await realLocation(home), await realLocation(folder));
  if (route.split('/').some((name) => VERSION_CONTROL.test(name))) throw refusal('which belongs to version control');
  return folder;
}

/** The real route from a project to `folder`, if that is the one that its `output` names. */
export async function routeToOutput(project: string, output: string, folder: string): Promise<string | undefined> {
  if (resolveLink(dirname(project), output) !== folder) return undefined;
  const [home, real] = [await realLocation(dirname(project)), await realLocation(folder)];
  return contains(home, real) ? relative(home, real) || '.' : OUTSIDE;
}

/** A project may lie in a folder as large as the home folder. */
const FOLDERS_SEARCHED = 5000;

/** The folders in and below `home` that hold a bake's record, nearest first. Links are not followed. */
async function bakedFoldersIn(home: string): Promise<string[]> {
  const [folders, baked] = [[home], [] as string[]];
  for (let at = 0; at < Math.min(folders.length, FOLDERS_SEARCHED); at++) {
    const entries = await readdir(folders[at], { withFileTypes: true }).catch(() => []);
    if (entries.some(({ name }) => isRecordName(name))) baked.push(folders[at]);
    for (const entry of entries) {
      if (entry.isDirectory() && entry.name !== 'node_modules' && !VERSION_CONTROL.test(entry.name))
        folders.push(join(folders[at], entry.name));
    }
  }
  return baked;
}

/**
 * The project's untouched files, and their records, in the folders that its `output` named before it led to `route`.
 * A record says which folder that was, so a copy of one is left alone, and so is a folder that `bake -o` named.
 */
export async function formerOutput(project: string, route: string, art: ReadonlySet<string>) {
  const home = dirname(project);
  const former = { files: [] as string[], records: [] as string[] };
  for (const folder of await bakedFoldersIn(home)) {
    const here = relative(home, folder).normalize('NFC') || '.';
    if ((await identityOf(folder)) === (await identityOf(join(home, route)))) continue;
    const records = await readBakeRecords(folder);
    const recorded = [...records.values()].flat();
    const { ownershipOf } = await findOwners(folder, project, recorded, []);
    const isFormer = (entry: Entry) => entry.output?.normalize('NFC') === here && ownershipOf(entry).is === 'own';
    const keep = async (name: string) =>
      recorded.some((entry) => entry.name === name && !isFormer(entry)) ||
      art.has(await identityOf(join(folder, name)));
    const formerSets = new Map([...records].filter(([, entries]) => entries.length > 0 && entries.every(isFormer)));
    former.files.push(...(await removalsOf(folder, [...formerSets.values()], keep)));
    former.records.push(...[...formerSets.keys()].map((name) => join(folder, name)));
  }
  return former;
}
