/** Plans putting a runtime into a game. It is changed whole or not at all, and no edited or foreign file is harmed. */

import { readdir } from 'node:fs/promises';
import { UserError } from '../../../shared/base/errors.ts';
import { join } from '../../../shared/base/path.ts';
import { decodeText } from '../../../shared/base/text.ts';
import { listed } from '../../../shared/base/wording.ts';
import type { RuntimeChange } from '../../../shared/host/messages.ts';
import { RUNTIMES, type RuntimeId } from '../../../shared/host/runtimes.ts';
import type { FileChange } from '../atomic-write.ts';
import { identityOf, isInside, readBytes } from '../files.ts';
import { hashOf, isPlainName, parseRecord, plainFileAt, recordWrites } from '../output/record.ts';

/** Its names are paths from the runtime's folder, and its group is the version of Flipbake that wrote them. */
const RUNTIME_RECORD = '.flipbake-runtime.json';

export interface RuntimePlan extends RuntimeChange {
  /** For `writeAtomically`. The record is last, so that whatever was cut short can be run again. */
  changes: FileChange[];
}

/** Electron cannot list a folder of its archive recursively. */
async function filesUnder(root: string, folder = ''): Promise<string[]> {
  const entries = await readdir(join(root, folder), { withFileTypes: true });
  const found = entries.map((it) =>
    it.isDirectory() ? filesUnder(root, `${folder}${it.name}/`) : [`${folder}${it.name}`],
  );
  return (await Promise.all(found)).flat().sort();
}

const release = (version: string) => version.split('-')[0];
const isNewer = (a: string, b: string) => release(a).localeCompare(release(b), 'en', { numeric: true }) > 0;

/**
 * Reads the game and changes nothing. `ports` is `dist/ports`. A file that the user edited stays if this version has no
 * change for it. Otherwise this throws, since the rest of the new version may not work without that change.
 */
export async function planRuntime(id: RuntimeId, game: string, ports: string): Promise<RuntimePlan> {
  const { noun, folder: route, sidecar } = RUNTIMES[id];
  const isSidecar = (name: string) => sidecar !== undefined && name.endsWith(sidecar);
  const folder = join(game, route);
  const version = decodeText(await readBytes(join(ports, 'version')), 'version');

  async function fileAt(name: string): Promise<Uint8Array | undefined> {
    const path = join(folder, name);
    const onDisk = (await isInside(game, path)) ? await plainFileAt(path) : 'other';
    if (onDisk !== 'other') return onDisk;
    throw new UserError(`${path} is a folder, or leads elsewhere through a link; remove that, and try again.`);
  }

  const earlier = parseRecord(await fileAt(RUNTIME_RECORD), (name) => name.split('/').every(isPlainName));
  const newer = earlier.find(({ group }) => isNewer(group, version));
  if (newer) return { action: 'newer', version: newer.group, written: [], removed: [], edited: [], changes: [] };
  const wasWritten = (name: string, hash: string) => earlier.some((it) => it.name === name && it.sha256 === hash);

  const names = await filesUnder(join(ports, id));
  const [written, removed, edited, inTheWay]: string[][] = [[], [], [], []];
  const [changes, record] = [[] as FileChange[], [] as typeof earlier];
  let isPresent = false;
  for (const name of names) {
    const [content, onDisk] = [await readBytes(join(ports, id, name)), await fileAt(name)];
    const sha256 = hashOf(content);
    record.push({ name, group: version, sha256 });
    isPresent ||= onDisk !== undefined;
    if (onDisk && (isSidecar(name) || hashOf(onDisk) === sha256)) continue;
    if (!onDisk || wasWritten(name, hashOf(onDisk))) {
      written.push(name);
      changes.push({ path: join(folder, name), content });
    } else (wasWritten(name, sha256) ? edited : inTheWay).push(name);
  }

  // On a disk that ignores letter case, an old name may be a current file.
  const current = new Set(await Promise.all(names.map((name) => identityOf(join(folder, name)))));
  for (const name of new Set(earlier.map((entry) => entry.name))) {
    const onDisk = !current.has(await identityOf(join(folder, name))) && (await fileAt(name));
    if (onDisk) (isSidecar(name) || wasWritten(name, hashOf(onDisk)) ? removed : inTheWay).push(name);
  }
  if (inTheWay.length > 0) {
    const [has, it] = inTheWay.length === 1 ? ['has', 'it'] : ['have', 'them'];
    throw new UserError(
      `The ${noun} cannot be updated, since ${listed(inTheWay)} in ${folder} ${has} changes that would be lost; move ${it} out of the game, and try again.`,
    );
  }

  changes.push(...removed.map((name) => ({ path: join(folder, name), content: null })));
  const action = changes.length === 0 ? 'none' : isPresent ? 'update' : 'install';
  changes.push(...recordWrites(join(folder, RUNTIME_RECORD), record, earlier));
  return { action, version, written, removed, edited, changes };
}
