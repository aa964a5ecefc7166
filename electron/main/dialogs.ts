import { homedir } from 'node:os';
import { normalize as native, resolve } from 'node:path';
import { app, type BrowserWindow, dialog, type FileFilter, type OpenDialogOptions } from 'electron';
import { UserError } from '../../shared/base/errors.ts';
import { basename, dirname, normalize } from '../../shared/base/path.ts';
import { settlesWithin } from '../../shared/base/scheduling.ts';
import { freeProjectName } from '../../shared/host/free-name.ts';
import type { FileKind, FilePurpose } from '../../shared/host/messages.ts';
import { ART_EXTENSIONS } from '../../shared/import/formats/art.ts';
import { isProjectPath } from '../../shared/project/paths.ts';
import { PROJECT_EXTENSION } from '../../shared/project/schema.ts';
import { SOUND_EXTENSIONS } from '../../shared/project/sounds.ts';
import { exists, namesIn } from '../disk/files.ts';
import { type Access, grantChosen } from '../disk/services/access.ts';
import type { UserSettings } from '../disk/user-settings.ts';
import { documentsFolder } from './documents.ts';

const FILTERS: Record<FileKind, FileFilter[]> = {
  project: [{ name: 'Flipbake projects', extensions: ['flipbake'] }],
  art: [{ name: 'Art', extensions: ART_EXTENSIONS }],
  sound: [{ name: 'Sounds', extensions: SOUND_EXTENSIONS.flatMap((it) => [it, it.toUpperCase()]) }],
  folder: [],
  destination: [],
  any: [{ name: 'Projects, art and blobs', extensions: ['flipbake', 'flipbin', ...ART_EXTENSIONS] }],
};

const PROPERTIES: Record<FileKind, OpenDialogOptions['properties']> = {
  project: ['openFile'],
  art: ['openFile', 'multiSelections'],
  sound: ['openFile'],
  folder: ['openDirectory', 'multiSelections'],
  destination: ['openDirectory', 'createDirectory'],
  any: ['openFile', 'multiSelections'],
};

const lastFolder = async (settings: UserSettings) => (await settings.read()).lastFolder ?? documentsFolder(app);

const openOptions = async (kind: FileKind, settings: UserSettings): Promise<OpenDialogOptions> => ({
  defaultPath: native(await lastFolder(settings)),
  filters: [...FILTERS[kind], { name: 'All files', extensions: ['*'] }],
  properties: PROPERTIES[kind],
});

const LISTING_WAIT_MS = 2000;

/** A free name in the same folder. The system's dialog would hang on a folder that does not answer, so that is left. */
async function freePath(wanted: string): Promise<string> {
  for (const folder of [dirname(wanted), homedir()]) {
    const listing = namesIn(folder);
    if (await settlesWithin(LISTING_WAIT_MS, listing))
      return resolve(folder, freeProjectName(basename(wanted), await listing));
  }
  return basename(wanted);
}

export async function pickWithoutWindow(settings: UserSettings): Promise<string[]> {
  const { canceled, filePaths } = await dialog.showOpenDialog(await openOptions('any', settings));
  return canceled ? [] : filePaths.map(normalize);
}

/** The innermost folder above `path` that exists. Nothing is looked at unless the editor may read that file. */
async function nearestFolder(path: string, access: Access): Promise<string | undefined> {
  if (!(await access.allows(path, 'art'))) return undefined;
  let folder = dirname(path);
  while (dirname(folder).length < folder.length && !(await exists(folder))) folder = dirname(folder);
  return folder;
}

/** The system's file dialogs. What the user picks in them is what the editor may then read or write. */
export function createDialogs(window: BrowserWindow, access: Access, settings: UserSettings) {
  async function accept(picked: string): Promise<string> {
    const path = normalize(picked);
    grantChosen(access, path);
    await settings.update(() => ({ lastFolder: dirname(path) }));
    return path;
  }

  return {
    async pickFiles({ kind, purpose }: { kind: FileKind; purpose?: FilePurpose }): Promise<string[]> {
      const folder = purpose?.near && (await nearestFolder(purpose.near, access));
      const { canceled, filePaths } = await dialog.showOpenDialog(window, {
        ...(await openOptions(kind, settings)),
        ...(purpose && { title: purpose.title, message: purpose.title }), // macOS shows only the message
        ...(folder && { defaultPath: native(folder) }),
      });
      const paths = canceled ? [] : await Promise.all(filePaths.map(accept));
      if (kind === 'destination') for (const folder of paths) access.grant(folder, 'write');
      return paths;
    },

    async pickSavePath({ suggestion }: { suggestion: string }): Promise<string | null> {
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath: await freePath(resolve(await lastFolder(settings), suggestion)),
        filters: FILTERS.project,
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      });
      if (canceled || !filePath) return null;
      if (isProjectPath(filePath)) return accept(filePath);
      // The dialog asked about replacing the name as typed, not the one with the extension.
      const completed = filePath + PROJECT_EXTENSION;
      if (await exists(completed))
        throw new UserError(`${completed} already exists; to replace it, choose it by name.`);
      return accept(completed);
    },
  };
}
