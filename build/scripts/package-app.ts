import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type Configuration } from 'electron-builder';
import { APP_PACKAGE } from '../app-package.ts';
import { ROOT } from '../bundles.ts';

export interface PackageOptions {
  /** The app as a plain folder, and no installer. */
  isFolderOnly: boolean;
  /** The folder of an unpacked Electron, to use instead of a download. */
  electronFolder?: string;
  output?: string;
}

/** Older versions lack the fuse for `file:` pages, and packaging them fails if the configuration names it. */
const FIRST_WITH_FILE_FUSE = 29;

async function usingElectronIn(folder: string): Promise<Configuration> {
  const electronVersion = (await readFile(join(folder, 'version'), 'utf8')).trim().replace(/^v/, '');
  const { grantFileProtocolExtraPrivileges: _, ...olderFuses } = APP_PACKAGE.electronFuses;
  const isOlder = Number.parseInt(electronVersion, 10) < FIRST_WITH_FILE_FUSE;
  return { electronDist: folder, electronVersion, ...(isOlder && { electronFuses: olderFuses }) };
}

/** Packages `dist/` for this system. Gives the app's folder. */
export async function packageApp({ isFolderOnly, electronFolder, output }: PackageOptions): Promise<string> {
  let appFolder = '';
  const config: Configuration = {
    ...APP_PACKAGE,
    ...(output && { directories: { ...APP_PACKAGE.directories, output } }),
    ...(electronFolder && (await usingElectronIn(electronFolder))),
    async afterPack({ appOutDir, packager }) {
      appFolder = appOutDir;
      // electron-builder removes Electron's welcome app only from a download.
      await rm(join(packager.getResourcesDir(appOutDir), 'default_app.asar'), { force: true });
    },
  };
  await build({ projectDir: ROOT, config, dir: isFolderOnly, publish: 'never' });
  return appFolder;
}
