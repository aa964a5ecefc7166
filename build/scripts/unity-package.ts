import { createHash } from 'node:crypto';
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };

/**
 * Scenes and import settings refer to a script by its GUID, which comes from its path in the package. So a script that
 * they can refer to must never move.
 */
function metaOf(path: string, isFolder: boolean): string {
  const guid = createHash('sha256').update(`com.flipbake.runtime/${path}`).digest('hex').slice(0, 32);
  return ['fileFormatVersion: 2', `guid: ${guid}`, ...(isFolder ? ['folderAsset: yes'] : []), ''].join('\n');
}

async function addMetaFiles(root: string, folder = ''): Promise<void> {
  for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
    const path = folder + entry.name;
    // Unity does not see a folder that ends in ~, and warns of a .meta file for one.
    if (!path.endsWith('~')) await writeFile(join(root, `${path}.meta`), metaOf(path, entry.isDirectory()));
    if (entry.isDirectory()) await addMetaFiles(root, `${path}/`);
  }
}

/** Makes the gathered sources a package. */
export async function finishUnityPackage(root: string): Promise<void> {
  for (const name of ['Flipbake.csproj', 'README.md']) await rm(join(root, 'Runtime/Core', name));
  const path = join(root, 'package.json');
  const described = { ...JSON.parse(await readFile(path, 'utf8')), version: manifest.version };
  await writeFile(path, `${JSON.stringify(described, null, 2)}\n`);
  await addMetaFiles(root);
}
