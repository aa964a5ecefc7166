import { recordSkinOrder } from '../../project/edits/skins.ts';
import { sourcesOf } from '../../project/queries.ts';
import type { Project } from '../../project/schema.ts';
import { sheetFor, withSheet } from '../../project/skins.ts';
import { rememberParts } from './part-sprites.ts';
import type { LoadImages } from './set-sprites.ts';
import { drawingsToRemember, hashDrawings } from './skin-order.ts';

/** Records the order of each skin's and part's drawings, as the editor does. Call it only once a bake has found that they fit. */
export async function rememberSkins(project: Project, loadImages: LoadImages): Promise<void> {
  await rememberParts(project, loadImages);
  for (const set of project.sets) {
    for (const source of sourcesOf(project, set)) {
      const cells = source.sprites.filter(({ retired }) => !retired);
      for (const sheet of set.skins.flatMap((skin) => sheetFor(source, skin) ?? [])) {
        const now = hashDrawings(await loadImages(withSheet(source, sheet)), cells);
        recordSkinOrder(sheet, drawingsToRemember(sheet.drawings ?? {}, now));
      }
    }
  }
}
