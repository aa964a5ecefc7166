/** Reads art within a scope, and follows an atlas to its pages and a frame to its sequence. */
import { UserError } from '../../../shared/base/errors.ts';
import { dirname } from '../../../shared/base/path.ts';
import type { ArtFiles } from '../../../shared/import/formats/art.ts';
import { GODOT_ROOT } from '../../../shared/import/formats/atlas/description.ts';
import { ART_ON_DISK } from './art-files.ts';
import { ArtScope, folderToAllow } from './art-scope.ts';
import { findNamed } from './find-named.ts';
import { godotProjectOf } from './godot-project.ts';
import { locate, spelledOnDisk } from './locate.ts';

/**
 * Finds what an atlas names, among the files in `scope` or around the atlas itself, and admits it. Around a Godot
 * resource lies its Godot project too. If there is none, `refused` is the place elsewhere that was not looked at.
 */
export async function findInScope(
  scope: ArtScope,
  [description, named, kind]: Parameters<ArtFiles['find']>,
  isChosen = (_path: string) => false,
): Promise<{ found?: string; refused?: string }> {
  const real = await locate(description);
  const isInGodot = named?.startsWith(GODOT_ROOT);
  const godotProject = isInGodot ? await godotProjectOf(dirname(real)) : undefined;
  const around = await ArtScope.around(real, godotProject);
  let refused: string | undefined;
  const found = await findNamed(await spelledOnDisk(description), named, kind, async (path) => {
    if (isChosen(path) || (await scope.allows(path)) || (await around.allows(path))) return true;
    // Without its project, a Godot path names no one place that the user could be asked to allow.
    if (godotProject || !isInGodot) refused ??= path;
    return false;
  });
  if (!found) return { refused };
  await scope.admit([found]);
  return { found };
}

/** Lists the files numbered like `path`, and admits them, except for symbolic links that lead to another folder. */
export async function siblingsInScope(scope: ArtScope, path: string): Promise<string[]> {
  const siblings = await ART_ON_DISK.siblings(path);
  await scope.admit(siblings, dirname(await locate(path)));
  return siblings;
}

/** Words how to allow a folder, to follow "to read it,". */
export type WayOut = (folder: string) => string;

const withFlag: WayOut = (folder) => `add --allow "${folder}"`;

export const OUTSIDE_PROJECT = 'leads outside the project’s folder and repository';

export function scopedFiles(scope: ArtScope, wayOut = withFlag): ArtFiles {
  async function refuse(path: string): Promise<never> {
    throw new UserError(`${path} ${OUTSIDE_PROJECT}; to read it, ${wayOut(await folderToAllow(path))}.`);
  }
  const check = async (path: string) => (await scope.allows(path)) || refuse(path);
  return {
    read: (path) => check(path).then(() => ART_ON_DISK.read(path)),
    siblings: (path) => check(path).then(() => siblingsInScope(scope, path)),
    async find(...wanted) {
      const { found, refused } = await findInScope(scope, wanted);
      return refused ? refuse(refused) : found;
    },
  };
}

/** Where the linked files are on the disk, so that output never replaces them. */
export function filesToProtect(scope: ArtScope, linked: readonly string[]): Promise<string[]> {
  return Promise.all(linked.filter((path) => scope.mayLookAt(path)).map(spelledOnDisk));
}
