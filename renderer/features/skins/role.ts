/** What the screen for dropped art offers as skins. */

import { addSkins, sheetOf, skinToJoin } from '../../../shared/bake/skins/add-skins.ts';
import { basename } from '../../../shared/base/path.ts';
import { plural } from '../../../shared/base/wording.ts';
import { suggestSkinName } from '../../../shared/project/edits/skins.ts';
import { filesOf } from '../../../shared/project/queries.ts';
import type { SkinSheet } from '../../../shared/project/skins.ts';
import { select } from '../../core/document/editor.ts';
import { notify } from '../../ui/notices.ts';
import type { DroppedFile, Offer, Role } from '../drop-roles/index.ts';

export const SKIN_ROLE: Role<Offer & { sheet: SkinSheet }> = {
  id: 'skin',
  showIfLinked(set, { path }) {
    const owner = set.skins.find(({ sheets }) => sheets.some((sheet) => filesOf(sheet).includes(path)));
    if (!owner) return false;
    select({ skinId: owner.id });
    notify(`${basename(path)} is the skin "${owner.name}" already.`);
    return true;
  },
  offer(set, file, drop) {
    const { link, source, misfit, emptyCells } = file;
    const name = suggestSkinName(link.path, source.path);
    const joins = skinToJoin(set, name, source.id) !== undefined;
    // Without one of its files, a skin would show the set's own art in some animations.
    const isSibling = (other: DroppedFile) =>
      other.isNamesake && other.source !== source && suggestSkinName(other.link.path, other.source.path) === name;
    const lacking = joins || misfit ? undefined : drop.find((other) => other.misfit && isSibling(other));
    const notes = [
      lacking && `Its skin would lack ${basename(lacking.link.path)}.`,
      joins && `It joins the skin ${name}.`,
      emptyCells > 0 && `It leaves ${plural(emptyCells, 'cell')} empty.`,
    ];
    const note = notes.filter(Boolean).join(' ') || undefined;
    return { name, misfit, note, sheet: sheetOf(file), isHeldBack: lacking !== undefined };
  },
  add: (set, offers) => ({ skinId: addSkins(set, offers)[0] }),
};
