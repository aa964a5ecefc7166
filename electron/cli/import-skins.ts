/** The option `--skin` of `flipbake import`. */

import { createArtLoader } from '../../shared/bake/art/follow-art.ts';
import { type ImportedSkins, importSkins } from '../../shared/bake/skins/import-skins.ts';
import { UserError } from '../../shared/base/errors.ts';
import { sentenceOf } from '../../shared/check/problem.ts';
import { findSkinWarnings } from '../../shared/check/warnings/find-warnings.ts';
import type { FoundFile } from '../../shared/import/batch.ts';
import { loadSource } from '../../shared/import/load-source.ts';
import type { Project } from '../../shared/project/schema.ts';
import type { ArtScope } from '../disk/art/art-scope.ts';
import { scopedFiles } from '../disk/art/scoped-files.ts';
import { withProgress } from './terminal.ts';

/** A folder of art may hold the skins too. They are not imported a second time, unless they are all that it has. */
export function withoutSkins(found: FoundFile[], skins: FoundFile[]): FoundFile[] {
  const paths = new Set(skins.map(({ path }) => path));
  const rest = found.filter(({ path, folder }) => !folder || !paths.has(path));
  return rest.length > 0 ? rest : found;
}

/**
 * Adds the skins, and prints their warnings. A misfit in a folder is passed over, and returned as a problem. One that
 * was named by itself throws a `UserError`, so that no project is written without it.
 */
export async function addSkinFiles(project: Project, found: FoundFile[], scope: ArtScope): Promise<ImportedSkins> {
  if (found.length === 0 || project.sets.length === 0) return { files: [], problems: [] };
  await scope.admit(found.map(({ path }) => path));
  const disk = scopedFiles(scope);
  const { loadOnce, loadImages } = createArtLoader((source) => loadSource(disk, source));
  const skins = await withProgress('Fitting skins', () => importSkins(project, found, loadOnce, disk));
  const isMissing = ({ path, folder, gives }: FoundFile) => !folder && !gives && !skins.files.includes(path);
  if (skins.problems.length > 0 && found.some(isMissing)) throw new UserError(skins.problems.join('\n'));
  for (const warning of await findSkinWarnings(project, loadImages)) console.error(sentenceOf(warning));
  return skins;
}
