import { UserError } from '../../../shared/base/errors.ts';
import { basename, dirname } from '../../../shared/base/path.ts';
import { isProjectPath } from '../../../shared/project/paths.ts';
import { isInside, realLocation } from '../files.ts';

/** The file that saving a project replaces. A symbolic link is followed only to a project within the same folder. */
export async function savingLocation(path: string): Promise<string> {
  const target = await realLocation(path);
  if (isProjectPath(target) && (await isInside(dirname(path), target))) return target;
  throw new UserError(
    `${basename(path)} is a link to ${target}, which is not a project in its folder; save under another name, or open that file itself.`,
  );
}
