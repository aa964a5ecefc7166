/** The browser host's Save as: it suggests a free name, and asks before a file is replaced. */

import { foldCase } from '../../../shared/bake/file-names.ts';
import { basename, dirname, isAbsolute, join } from '../../../shared/base/path.ts';
import { settlesWithin } from '../../../shared/base/scheduling.ts';
import { freeProjectName } from '../../../shared/host/free-name.ts';
import { ask } from '../../ui/questions.ts';
import { chooseFiles } from './file-choice.ts';
import { server } from './server.ts';

const LISTING_WAIT_MS = 2000;

/** It starts in the served folder if the wanted one is gone, or does not answer. */
async function freePath(wanted: string): Promise<string> {
  const near = server.listFolder({ path: isAbsolute(wanted) ? dirname(wanted) : undefined }).catch(() => undefined);
  const listing = ((await settlesWithin(LISTING_WAIT_MS, near)) && (await near)) || (await server.listFolder({}));
  const taken = listing.entries.map(({ name }) => name);
  return join(listing.path, freeProjectName(basename(wanted), taken));
}

async function mayWrite(path: string): Promise<boolean> {
  const { entries } = await server.listFolder({ path: dirname(path) });
  if (!entries.some(({ name }) => foldCase(name) === foldCase(basename(path)))) return true;
  const answer = await ask(`Replace ${basename(path)}?`, 'The project that has this name will be lost.', [
    { label: 'Replace', value: 'replace', look: 'danger' },
  ]);
  return answer === 'replace';
}

export async function pickSavePath(suggestion: string): Promise<string | null> {
  const [path] = await chooseFiles({ kind: 'project', saveAs: await freePath(suggestion) });
  if (!path) return null;
  return (await mayWrite(path)) ? path : pickSavePath(path);
}
