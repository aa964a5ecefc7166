import { isEqual } from '../../base/equality.ts';
import { dirname } from '../../base/path.ts';
import { newId } from '../ids.ts';
import { checkedName, uniqueName } from '../names.ts';
import { sheetsOf } from '../other-art.ts';
import { stemOf } from '../paths.ts';
import { getById } from '../queries.ts';
import type { AnimationSet, Project, Skin } from '../schema.ts';
import type { SkinSheet } from '../skins.ts';
import { copyOf, removeWhere } from './lists.ts';

/** The words and numbers of a name, however they are joined. */
export const wordsIn = (name: string): string[] => name.match(/\p{Lu}?[\p{Ll}\p{M}]+|[\p{L}\p{M}]+|\p{N}+/gu) ?? [];

const wordsOf = (path: string) => wordsIn(stemOf(path));

function wordsApart(path: string, other: string): string {
  const shared = new Set(wordsOf(other).map((word) => word.toLowerCase()));
  const apart = wordsOf(path).filter((word) => !shared.has(word.toLowerCase()));
  return apart.length > 0 && apart.length === wordsOf(path).length ? stemOf(path).trim() : apart.join('-');
}

/**
 * The words in a skin's file name that the replaced file's name lacks. If there are none, it compares their folders.
 */
export function suggestSkinName(path: string, replacedPath: string): string {
  return wordsApart(path, replacedPath) || wordsApart(dirname(path), dirname(replacedPath)) || 'skin';
}

/** Adds a skin, numbering its name if that is taken. Whether the sheet fits is for the caller to check. Returns its id. */
export function addSkin(set: AnimationSet, wantedName: string, sheet: SkinSheet): string {
  const id = newId();
  const taken = set.skins.map(({ name }) => name);
  set.skins.push({ id, name: uniqueName(wantedName, taken), sheets: [sheet] });
  return id;
}

/** Adds a copy of a skin just after it, or a skin that changes nothing yet. The name is numbered if it is taken. */
export function copySkin(set: AnimationSet, from: Skin | undefined, wantedName: string): Skin {
  const taken = set.skins.map(({ name }) => name);
  const copy = { sheets: [], ...(from && copyOf(from)), id: newId(), name: uniqueName(wantedName, taken) };
  const place = from ? set.skins.findIndex(({ id }) => id === from.id) + 1 : set.skins.length;
  set.skins.splice(place, 0, copy);
  return set.skins[place];
}

/** Both colours are in lower case. Changing one to itself takes its change away. */
export function changeColor(skin: Skin, from: string, to: string): void {
  const others = skin.colors?.filter((change) => change.from.toLowerCase() !== from) ?? [];
  skin.colors = from === to ? others : [...others, { from, to }].sort((a, b) => (a.from < b.from ? -1 : 1));
}

export function renameSkin(set: AnimationSet, skinId: string, typed: string): void {
  const taken = set.skins.filter(({ id }) => id !== skinId).map(({ name }) => name);
  const clash = (name: string) => `The set "${set.name}" already has a skin named "${name}".`;
  getById(set.skins, skinId).name = checkedName(typed, taken, clash);
}

/** Gives a skin a file for one more source, or another file for a source that it replaces already. */
export function setSkinSheet(skin: Skin, sheet: SkinSheet): void {
  const place = skin.sheets.findIndex(({ source }) => source === sheet.source);
  skin.sheets[place < 0 ? skin.sheets.length : place] = sheet;
}

/** Records the drawings of a sheet that is known to be in step with its source. */
export function recordSkinOrder(sheet: SkinSheet, drawings: NonNullable<SkinSheet['drawings']>): void {
  if (!isEqual(drawings, sheet.drawings)) sheet.drawings = drawings;
  delete sheet.unconfirmed;
}

/** Notes that a source's drawings have changed places, so that its skins and parts must show that theirs have too. */
export function doubtSkinOrders({ sets }: Project, sourceId: string): void {
  for (const sheet of sets.flatMap(sheetsOf)) if (sheet.source === sourceId) sheet.unconfirmed = true;
}

export function removeSkin(set: AnimationSet, skinId: string): void {
  removeWhere(set.skins, ({ id }) => id === skinId);
}

/** Removes a skin's file for a source. A skin that is left as a mere copy of its set is removed too. */
export function removeSkinSheet(set: AnimationSet, skinId: string, sourceId: string): void {
  const { sheets, colors, outfit } = getById(set.skins, skinId);
  if (!sheets.some(({ source }) => source === sourceId)) return;
  removeWhere(sheets, ({ source }) => source === sourceId);
  if (sheets.length === 0 && !colors?.length && !outfit) removeSkin(set, skinId);
}
