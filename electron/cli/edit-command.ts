import { spawn } from 'node:child_process';
import { stat } from 'node:fs/promises';
import { isBlobPath, parseBlob } from '../../shared/bake/blob/read-blob.ts';
import { dirname, join } from '../../shared/base/path.ts';
import { isProjectPath } from '../../shared/project/paths.ts';
import { absolutePath, diskError, readBytes } from '../disk/files.ts';
import { linksInProject } from '../disk/project/project-links.ts';
import { configFolder, UserSettings } from '../disk/user-settings.ts';
import { createFolderService } from '../edit-server/folder-service.ts';
import { Presence } from '../edit-server/presence.ts';
import { rejoiningFor } from '../edit-server/rejoining.ts';
import { startEditServer } from '../edit-server/server.ts';
import { type AllowFlag, trustOf } from './allowing.ts';
import { inDist } from './dist.ts';

export async function editCommand(
  target: string,
  options: { open: boolean; port?: number } & AllowFlag,
): Promise<void> {
  const path = absolutePath(target);
  const info = await stat(path).catch((error) => Promise.reject(diskError('open', path, error)));
  if (info.isFile() && isProjectPath(path)) linksInProject(await readBytes(path), path);
  if (info.isFile() && isBlobPath(path)) parseBlob(await readBytes(path), path);
  const root = info.isDirectory() ? path : dirname(path);

  const presence = new Presence();
  const service = createFolderService(
    root,
    {
      settings: new UserSettings(configFolder()),
      open: info.isDirectory() ? [] : [path],
      sample: { from: inDist('sample'), to: join(root, 'flipbake-sample') },
      runtime: inDist('standalone'),
      ports: inDist('ports'),
      served: { root, isOpen: (page) => presence.has(page) },
    },
    trustOf(options),
  );
  const rejoining = await rejoiningFor(root, configFolder());
  const bundleFolder = inDist('editor');
  const url = await startEditServer({ bundleFolder, service, presence, rejoining, port: options.port });
  console.log(`Flipbake is editing ${root} (Ctrl+C stops it). Open:\n${url}`);
  if (options.open) openInBrowser(url);
}

/** The address is printed anyway, so a machine with no browser is no error. */
function openInBrowser(url: string): void {
  const opener = { darwin: 'open', win32: 'explorer' }[process.platform as string] ?? 'xdg-open';
  spawn(opener, [url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}
