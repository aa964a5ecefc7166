/** What the screen for dropped art offers as parts. */

import { basename } from '../../../shared/base/path.ts';
import { addParts, partToJoin } from '../../../shared/import/add-parts.ts';
import { proposePartName, usualDepth } from '../../../shared/import/part-names.ts';
import type { PartSheet } from '../../../shared/project/parts.ts';
import { filesOf, getById, partsOf, sourcesOf } from '../../../shared/project/queries.ts';
import { type AnimationSet, isGrid, type Source } from '../../../shared/project/schema.ts';
import { editor, select } from '../../core/document/editor.ts';
import { notify } from '../../ui/notices.ts';
import type { Offer, Role } from '../drop-roles/index.ts';
import { leavingFlattened } from './outfit.ts';
import { proposeFile, tryOn } from './placing.ts';

const nameIn = ({ slots }: AnimationSet, path: string, body: Source) =>
  proposePartName(
    path,
    body.path,
    slots.map(({ name }) => name),
  );

/** Whether art of this size could be whole rows of a grid's cells, or of larger ones. */
function mayCover({ slicing, size, sprites: [cell] }: Source, [width, height]: Source['size']): boolean {
  if (!cell || !slicing || !isGrid(slicing)) return false;
  return width >= size[0] || (width % cell.width === 0 && height % cell.height === 0 && width > 2 * cell.width);
}

/** A card has room for only the start of a label, and the animations matter most. */
const coverageFirst = (label: string) => label.replace(/^(.*?), on (.*)$/s, 'On $2: $1');

export const PART_ROLE: Role<Offer & { sheet?: PartSheet; drawn?: Set<string> }> = {
  id: 'part',
  groupLabel: 'Slot',
  isWorn: true,
  claims: (set, { link, size }) =>
    sourcesOf(editor().project, set).some((body) => mayCover(body, size) && nameIn(set, link.path, body).isKnown),
  showIfLinked(set, { path }) {
    const owner = partsOf(set).find(({ sheets }) => sheets.some((sheet) => filesOf(sheet).includes(path)));
    if (!owner) return false;
    select({ partId: owner.id });
    notify(`${basename(path)} is the part "${owner.name}" already.`);
    return true;
  },
  async offer(set, { link: { path, sequence, leftOut }, source }) {
    const { choices, isCertain, misfit } = await proposeFile(set, { path, sequence, ...(leftOut && { leftOut }) });
    const sheet = choices.at(0)?.sheet;
    const { slot, name } = nameIn(set, path, sheet ? getById(editor().project.sources, sheet.source) : source);
    if (!sheet) return { name, group: slot, misfit };

    const behind = set.slots.find((each) => each.name === slot)?.behind ?? (usualDepth(slot) ?? 0) < 0;
    const isOpen = sheet.cells || !isCertain;
    const ways = await Promise.all(
      choices.slice(0, isOpen ? undefined : 1).map(async ({ label, sheet }) => {
        const { preview, drawn } = await tryOn(set, sheet, behind);
        return { way: coverageFirst(label), sheet, preview, drawn };
      }),
    );
    const joins = partToJoin(set, { slot, name, sheet }) && `It joins the part ${name}.`;
    const note = isCertain ? joins : 'It could lie elsewhere. Check how it plays.';
    return { name, group: slot, note, ...ways[0], ways: isOpen ? ways : undefined };
  },
  add(set, offers, project) {
    const parts = offers.flatMap(({ group, name, sheet }) => (sheet ? { slot: group ?? name, name, sheet } : []));
    // A sword that covers only the slash would seem to be missing from the walk.
    const drawn = offers.flatMap((offer) => [...(offer.drawn ?? [])]);
    const animationId = drawn.includes(editor().selection.animationId ?? '') ? undefined : drawn.at(0);
    const shown = animationId && { animationId, animationIds: [animationId] };
    return { ...shown, partId: addParts(project, set, parts)[0], ...leavingFlattened() };
  },
};
