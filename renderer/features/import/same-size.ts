import type { FoundFile } from '../../../shared/import/batch.ts';
import { linkTo } from '../../../shared/import/load-source.ts';
import { mapNameIn } from '../../../shared/import/map-files.ts';
import { stemOf } from '../../../shared/project/paths.ts';
import { linkedFiles, sourcesOf } from '../../../shared/project/queries.ts';
import { currentSet, editor } from '../../core/document/editor.ts';
import { pixels } from '../../core/worker/client.ts';
import type { DroppedArt } from '../drop-roles/index.ts';

/**
 * The new pictures of a drop that have the size of one of the current set's sheets. They are probably its skins or
 * parts, and detecting how to slice fifty of them would take a long time for nothing.
 */
export async function sheetsOfKnownSize(found: FoundFile[]): Promise<DroppedArt[]> {
  const [{ project }, set] = [editor(), currentSet()];
  const sheets = set ? sourcesOf(project, set).filter(({ slicing, sprites }) => slicing && sprites.length > 1) : [];
  // Only the plan can tell which pictures belong to an atlas, and which maps to which of them.
  const needsPlan = ({ kind, path }: FoundFile) => kind === 'description' || mapNameIn(stemOf(path));
  if (sheets.length === 0 || found.some(needsPlan)) return [];
  const linked = new Set(linkedFiles(project));
  const paths = found.flatMap(({ path, kind }) => (kind === 'picture' && !linked.has(path) ? path : []));
  const sizes = await pixels.pngSizes(paths);
  return paths.flatMap((path, at) => {
    const size = sheets.find((sheet) => sheet.size.join() === sizes[at]?.join())?.size;
    return size ? { link: linkTo(path), size, files: [path] } : [];
  });
}
