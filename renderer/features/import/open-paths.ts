import { isBlobPath } from '../../../shared/bake/blob/read-blob.ts';
import { basename } from '../../../shared/base/path.ts';
import { isProjectPath } from '../../../shared/project/paths.ts';
import { isSoundPath } from '../../../shared/project/sounds.ts';
import { notify } from '../../ui/notices.ts';
import { openProject } from '../project/index.ts';
import { addSounds } from '../sounds/index.ts';
import { openBlob } from '../viewer/index.ts';
import { importArt } from './import-art.ts';

/**
 * Opens the first project among `paths`, then shows the first blob, or else imports the rest as art. If the rest are all
 * sounds, they go on the frame `frameId`, or the one on show.
 */
export async function openPaths(paths: string[], frameId?: string): Promise<void> {
  const [project, ...moreProjects] = paths.filter(isProjectPath);
  if (project && !(await openProject(project))) return;
  if (moreProjects.length > 0) notify(`A window holds one project, so only ${basename(project)} was opened.`);
  const [blob, ...moreBlobs] = paths.filter(isBlobPath);
  const others = paths.filter((path) => !isProjectPath(path) && !isBlobPath(path));
  if (!blob && others.every(isSoundPath)) return addSounds(others, frameId);
  if (!blob) return importArt(others);
  const { files } = await openBlob(blob);
  if (moreBlobs.length > 0 || others.some((path) => !files.includes(path)))
    notify(`Only ${basename(blob)} was opened.`);
}
