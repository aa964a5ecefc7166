/** Makes the rows of one set, and those of the animations and sheets in it. */

import { basename } from '../../../../shared/base/path.ts';
import { searchable } from '../../../../shared/base/text.ts';
import { plural } from '../../../../shared/base/wording.ts';
import { initialEntry, spriteIdsIn, spritesById } from '../../../../shared/project/queries.ts';
import type { Animation, AnimationSet, Source } from '../../../../shared/project/schema.ts';
import { isEndless } from '../../../../shared/project/timing.ts';
import { tellingFolders } from './folders.ts';
import { type Loose, type Placed, placeIn } from './placing.ts';
import type { AnimationRow, GroupRow, Row, SetRow, SheetRow, SkinRow } from './rows.ts';
import { slotRowsOf } from './slot-rows.ts';

export function howItPlays({ style, repeat, repeatFor }: Animation): string {
  const styleName = { loop: 'loop', pingpong: 'ping-pong', mirror: 'mirror' }[style];
  if (repeatFor !== undefined) return `${styleName} · timed`;
  if (repeat === 'forever') return styleName;
  return repeat === 1 ? 'once' : `${styleName} × ${repeat}`;
}

export const spriteCount = ({ sprites }: Source) => sprites.filter(({ retired }) => !retired).length;

export type SheetList = { sources: Source[]; byId: Map<string, Loose<SheetRow>> };

/** The sheets' rows as they would be in no set. */
export function listSheets(sources: Source[]): SheetList {
  const folders = tellingFolders(sources.map(({ path }) => path));
  const rows = sources.map((source): Loose<SheetRow> => {
    const { id, path } = source;
    const [name, folder] = [basename(path), folders.get(path) ?? ''];
    const terms = searchable(`${folder}/${name}`);
    return { kind: 'sheet', id, sourceId: id, name, terms, path, folder, spriteCount: spriteCount(source) };
  });
  return { sources, byId: new Map(rows.map((row) => [row.id, row])) };
}

function sourceIdsOf(sheets: SheetList, spriteIds: Iterable<string>): string[] {
  const sprites = spritesById(sheets);
  return [...new Set([...spriteIds].flatMap((id) => sprites.get(id)?.source.id ?? []))];
}

/** An animation's row as it would be in no set. */
export function looseAnimation(animation: Animation, sheets: SheetList): Loose<AnimationRow> {
  return {
    kind: 'animation',
    id: animation.id,
    animationId: animation.id,
    name: animation.name,
    terms: searchable(animation.name),
    length: plural(animation.frames.length, 'frame'),
    ending: howItPlays(animation),
    ways: animation.facings.length,
    isInitial: false,
    isStuck: false,
    sharedWith: '',
    sourceIds: sourceIdsOf(sheets, spriteIdsIn([animation])),
  };
}

function looseSkins({ skins }: AnimationSet): Loose<SkinRow>[] {
  const rows = skins.map(({ id, name, sheets }): Loose<SkinRow> => {
    const files = sheets.map(({ path }) => basename(path)).join(', ');
    return { kind: 'skin', id, skinId: id, name, files, terms: searchable(`${name} ${files}`) };
  });
  return rows.length > 0 ? [{ kind: 'skin', id: '', name: 'No skin', files: '', terms: '' }, ...rows] : [];
}

type Member = Loose<AnimationRow> | Loose<SkinRow> | Loose<SheetRow>;

/** A heading and its members, or nothing if there are none. */
export function groupOf(parent: Placed | undefined, name: string, members: Member[], isOpenAtFirst: boolean): Row[] {
  if (members.length === 0) return [];
  const holds = members[0].kind;
  const sourceIds = members.flatMap((member) => (member.kind === 'sheet' ? member.sourceId : []));
  const count = members.filter(({ id }) => id !== '').length;
  const fields = { kind: 'group', id: holds, holds, name, terms: '', count, sourceIds, isOpenAtFirst } as const;
  const heading: GroupRow = placeIn(parent, fields);
  return [heading, ...members.map((member) => placeIn(heading, member) as Row)];
}

/** All that a set's rows are made from. */
export interface SetFacts {
  set: AnimationSet;
  isAlone: boolean;
  sheets: SheetList;
  /** One for each entry. */
  animations: (Animation | undefined)[];
  /** For each entry, the other sets that list it. Empty if the set shares nothing. */
  sharedWith: string[];
  hungSprites: string[];
}

function entryRows({ set, sheets, animations, sharedWith }: SetFacts): Loose<AnimationRow>[] {
  const names = new Map(set.entries.map((entry, at) => [entry.id, entry.name ?? animations[at]?.name]));
  const initial = initialEntry(set);
  return set.entries.flatMap((entry, at) => {
    const animation = animations[at];
    if (!animation) return [];
    const [name, nextName] = [entry.name ?? animation.name, names.get(entry.next ?? '')];
    return {
      ...looseAnimation(animation, sheets),
      id: entry.id,
      entryId: entry.id,
      name,
      terms: searchable(name),
      isInitial: entry === initial,
      sharedWith: sharedWith[at] ?? '',
      ...(nextName !== undefined && {
        nextId: entry.next,
        isStuck: isEndless(animation),
        ending: `${isEndless(animation) ? 'never' : 'then'} ${nextName}`,
      }),
    };
  });
}

export function listSet(facts: SetFacts): [SetRow, ...Row[]] {
  const { set, isAlone, sheets, hungSprites } = facts;
  const entries = entryRows(facts);
  const sourceIds = [...new Set([...entries.flatMap((entry) => entry.sourceIds), ...sourceIdsOf(sheets, hungSprites)])];
  const ownSheets = sourceIds.flatMap((id) => sheets.byId.get(id) ?? []);
  const heading: SetRow = {
    kind: 'set',
    key: `set:${set.id}`,
    parents: [],
    setId: set.id,
    setName: set.name,
    name: set.name,
    terms: '',
    count: entries.length,
    sourceIds,
    isOpenAtFirst: isAlone,
    portraitId: initialEntry(set)?.animation,
  };
  return [
    heading,
    ...entries.map((entry) => placeIn(heading, entry)),
    ...slotRowsOf(heading, set),
    ...groupOf(heading, 'Skins', looseSkins(set), isAlone),
    ...groupOf(heading, 'Sheets', ownSheets, isAlone),
  ];
}
