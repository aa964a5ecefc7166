import { addSkin, setSkinSheet } from '../../project/edits/skins.ts';
import { getById } from '../../project/queries.ts';
import type { AnimationSet, Skin } from '../../project/schema.ts';
import type { SkinSheet } from '../../project/skins.ts';
import type { Candidate } from './candidates.ts';

/** The order of a file's drawings is recorded only if it fits. */
export const sheetOf = ({ sheet, misfit, drawings }: Candidate): SkinSheet => (misfit ? sheet : { ...sheet, drawings });

const lacks = ({ sheets }: Skin, sourceId: string) => sheets.every(({ source }) => source !== sourceId);

/** The skin that a file of this name would join: one of files, with none for that source. */
export const skinToJoin = (set: AnimationSet, name: string, sourceId: string) =>
  set.skins.find((skin) => skin.name === name && skin.sheets.length > 0 && lacks(skin, sourceId));

/** Files of one name make one skin, if they are for different sources. Returns the id of each file's skin. */
export function addSkins(set: AnimationSet, files: readonly { name: string; sheet: SkinSheet }[]): string[] {
  // A new skin's name may have been numbered, so it is also known by the name that was wanted.
  const added: { name: string; skin: Skin }[] = [];
  return files.map(({ name, sheet }) => {
    const skin =
      skinToJoin(set, name, sheet.source) ??
      added.find((each) => each.name === name && lacks(each.skin, sheet.source))?.skin;
    if (skin) setSkinSheet(skin, sheet);
    else added.push({ name, skin: getById(set.skins, addSkin(set, name, sheet)) });
    return (skin ?? added[added.length - 1].skin).id;
  });
}
