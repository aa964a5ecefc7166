/** Guesses what each file of a drop is to a set. */

import { skinToJoin } from '../../../shared/bake/skins/add-skins.ts';
import { namesakesOf, SURE_OVERLAP } from '../../../shared/bake/skins/candidates.ts';
import { dirname } from '../../../shared/base/path.ts';
import { nameOfSource } from '../../../shared/import/batch.ts';
import { actionsIn } from '../../../shared/import/plan/words.ts';
import { suggestSkinName, wordsIn } from '../../../shared/project/edits/skins.ts';
import type { AnimationSet, Source } from '../../../shared/project/schema.ts';
import type { DroppedArt, DroppedFile, RoleId } from './role.ts';

/** `art` goes on to be imported, and `none` is left out. */
export type Use = RoleId | 'art' | 'none';

/** In a set with a sheet for each action, a file that names another action is that action, however alike its poses. */
function namesNewAction({ link }: DroppedArt, sources: Source[]): boolean {
  const known = sources.flatMap((source) => actionsIn(nameOfSource(source)));
  return known.length > 0 && actionsIn(nameOfSource(link)).some((action) => !known.includes(action));
}

/** Whether its name and size make it worth comparing with the sources. */
export function mayGoWith(art: DroppedArt, sources: Source[]): boolean {
  if (namesakesOf(art.link, sources).length > 0) return true;
  return !namesNewAction(art, sources) && sources.some(({ size }) => size.join() === art.size.join());
}

const MAP_WORD = /^(n|nrm|norm|normals?|normalmap|emission|emissive|mask)$/i;

/**
 * Only the last word that the source's name lacks counts, since `mask-red.png` is something to wear. `walk_n.png` may face
 * north, so it must also look like normals or, if those are roughly painted, have the source's outlines.
 */
function isNamedAsMap({ link, source, isNamesake, looksLikeNormals, overlap }: DroppedFile): boolean {
  const words = wordsIn(suggestSkinName(link.path, source.path)).filter((word) => word.toLowerCase() !== 'map');
  const last = words.at(-1) ?? '';
  if (last.toLowerCase() === 'n') return looksLikeNormals || (isNamesake && overlap >= SURE_OVERLAP);
  return MAP_WORD.test(last) && (isNamesake || last.toLowerCase() !== 'mask');
}

/** Hair or armour has less than this share of a body's ink, and another character has more. */
const MOST_PART_INK = 0.62;
/** Another outfit overlaps at least this share of the original's pixels. */
const OUTFIT_OVERLAP = 0.75;
/** Another character overlaps this much. That is enough where a sheet's size can hardly be a coincidence. */
const CHARACTER_OVERLAP = 0.4;

const hasRowsAndColumns = ({ sprites }: Source) =>
  new Set(sprites.map(({ x }) => x)).size > 2 && new Set(sprites.map(({ y }) => y)).size > 2;

/** The role that a file has by its own look, if any. */
export function roleByLook(file: DroppedFile): RoleId | undefined {
  const { source, isOtherSize, isNamesake, overlap, inkShare } = file;
  if (isOtherSize) return (isNamesake || file.looksLikeNormals) && isNamedAsMap(file) ? 'map' : undefined;
  if (isNamedAsMap(file) || (file.looksLikeNormals && overlap > 0)) return 'map';
  if (inkShare > 0 && inkShare < MOST_PART_INK) return 'part';
  return overlap >= (hasRowsAndColumns(source) ? CHARACTER_OVERLAP : OUTFIT_OVERLAP) ? 'skin' : undefined;
}

const skinNameOf = ({ link, source }: DroppedFile) => suggestSkinName(link.path, source.path);

/** A name alone does not make a skin. It only brings a file into one that exists, or that another file looks like. */
export function joinsSkin(set: AnimationSet, file: DroppedFile, skins: readonly DroppedFile[]): boolean {
  const name = skinNameOf(file);
  const isSibling = (other: DroppedFile) => other.source !== file.source && skinNameOf(other) === name;
  return file.isNamesake && (skins.some(isSibling) || skinToJoin(set, name, file.source.id) !== undefined);
}

/** A file that lies among skins was probably meant as one. So it is one if it fits, and is left out if it does not. */
export function amongSkins(file: DroppedFile, skins: readonly DroppedFile[], sources: Source[]): Use {
  const isBeside = skins.some(({ link }) => dirname(link.path) === dirname(file.link.path));
  const sharesASide = file.size.some((side, axis) => side === file.source.size[axis]);
  if (!isBeside || !sharesASide || namesNewAction(file, sources)) return 'art';
  return file.misfit || file.overlap === 0 ? 'none' : 'skin';
}
