/** Lists a project: each set with its animations, parts, skins and sheets, and then whatever no set uses. */

import { shallow } from 'zustand/shallow';
import { basename } from '../../../../shared/base/path.ts';
import { searchable } from '../../../../shared/base/text.ts';
import { listed, plural } from '../../../../shared/base/wording.ts';
import { hungSpriteIds, initialEntry, spriteIdsIn, spritesById } from '../../../../shared/project/queries.ts';
import type { Animation, AnimationSet, Project, Source } from '../../../../shared/project/schema.ts';
import { isEndless } from '../../../../shared/project/timing.ts';
import { editor } from '../../../core/document/editor.ts';
import { tellingFolders } from './folders.ts';
import { memoizeLast } from './memoize.ts';
import { type Loose, type Placed, placeIn } from './placing.ts';
import type { AnimationRow, GroupRow, Row, SheetRow, SkinRow } from './rows.ts';
import { slotRowsOf } from './slot-rows.ts';

function howItPlays({ style, repeat, repeatFor }: Animation): string {
  const styleName = { loop: 'loop', pingpong: 'ping-pong', mirror: 'mirror' }[style];
  if (repeatFor !== undefined) return `${styleName} · timed`;
  if (repeat === 'forever') return styleName;
  return repeat === 1 ? 'once' : `${styleName} × ${repeat}`;
}

const spriteCount = ({ sprites }: Source) => sprites.filter(({ retired }) => !retired).length;

/** Each animation's row as it would be in no set, by the animation's id. */
function looseAnimations(project: Project): Map<string, Loose<AnimationRow> & { isEndless: boolean }> {
  const sprites = spritesById(project);
  return new Map(
    project.animations.map((animation) => [
      animation.id,
      {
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
        isEndless: isEndless(animation),
        sharedWith: '',
        sourceIds: [...new Set([...spriteIdsIn([animation])].flatMap((id) => sprites.get(id)?.source.id ?? []))],
      },
    ]),
  );
}

const looseSheets = memoizeLast((sources: Source[]): Loose<SheetRow>[] => {
  const folders = tellingFolders(sources.map(({ path }) => path));
  return sources.map((source) => {
    const { id, path } = source;
    const [name, folder] = [basename(path), folders.get(path) ?? ''];
    const terms = searchable(`${folder}/${name}`);
    return { kind: 'sheet', id, sourceId: id, name, terms, path, folder, spriteCount: spriteCount(source) };
  });
});

function looseSkins({ skins }: AnimationSet): Loose<SkinRow>[] {
  const rows = skins.map(({ id, name, sheets }): Loose<SkinRow> => {
    const files = sheets.map(({ path }) => basename(path)).join(', ');
    return { kind: 'skin', id, skinId: id, name, files, terms: searchable(`${name} ${files}`) };
  });
  return rows.length > 0 ? [{ kind: 'skin', id: '', name: 'No skin', files: '', terms: '' }, ...rows] : [];
}

type Member = Loose<AnimationRow> | Loose<SkinRow> | Loose<SheetRow>;

/** A heading and its members, or nothing if there are none. */
function groupOf(parent: Placed | undefined, name: string, members: Member[], isOpenAtFirst: boolean): Row[] {
  if (members.length === 0) return [];
  const holds = members[0].kind;
  const sourceIds = members.flatMap((member) => (member.kind === 'sheet' ? member.sourceId : []));
  const count = members.filter(({ id }) => id !== '').length;
  const fields = { kind: 'group', id: holds, holds, name, terms: '', count, sourceIds, isOpenAtFirst } as const;
  const heading: GroupRow = placeIn(parent, fields);
  return [heading, ...members.map((member) => placeIn(heading, member) as Row)];
}

const hungSourceIds = (project: Project, set: AnimationSet) =>
  hungSpriteIds(project, set).flatMap((id) => spritesById(project).get(id)?.source.id ?? []);

function listProject(project: Project): Row[] {
  const [animations, sheets] = [looseAnimations(project), looseSheets(project.sources)];
  const homes = new Map<string, AnimationSet[]>();
  for (const set of project.sets) {
    for (const { animation } of set.entries) homes.set(animation, [...(homes.get(animation) ?? []), set]);
  }
  const sheetsById = new Map(sheets.map((sheet) => [sheet.id, sheet]));
  const usedSheets = new Set<string>();
  const isAlone = project.sets.length === 1;

  function entriesOf(set: AnimationSet): Loose<AnimationRow>[] {
    const names = new Map(set.entries.map((entry) => [entry.id, entry.name ?? animations.get(entry.animation)?.name]));
    const initial = initialEntry(set);
    return set.entries.flatMap((entry) => {
      const animation = animations.get(entry.animation);
      if (!animation) return [];
      const [name, nextName] = [entry.name ?? animation.name, names.get(entry.next ?? '')];
      const others = homes.get(entry.animation)?.filter((other) => other !== set) ?? [];
      return {
        ...animation,
        id: entry.id,
        entryId: entry.id,
        name,
        terms: searchable(name),
        isInitial: entry === initial,
        sharedWith: listed(others.map((other) => other.name)),
        ...(nextName !== undefined && {
          nextId: entry.next,
          isStuck: animation.isEndless,
          ending: `${animation.isEndless ? 'never' : 'then'} ${nextName}`,
        }),
      };
    });
  }

  const ofSets = project.sets.flatMap((set): Row[] => {
    const entries = entriesOf(set);
    const sourceIds = new Set([...entries.flatMap((entry) => entry.sourceIds), ...hungSourceIds(project, set)]);
    for (const id of sourceIds) usedSheets.add(id);
    const ownSheets = [...sourceIds].flatMap((id) => sheetsById.get(id) ?? []);
    const heading: Row = {
      kind: 'set',
      key: `set:${set.id}`,
      parents: [],
      setId: set.id,
      setName: set.name,
      name: set.name,
      terms: '',
      count: entries.length,
      sourceIds: [...sourceIds],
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
  });
  const unlisted = [...animations.values()].filter(({ id }) => !homes.has(id));
  const unused = sheets.filter(({ id }) => !usedSheets.has(id));
  return [
    ...ofSets,
    ...groupOf(undefined, 'In no set', unlisted, true),
    ...groupOf(undefined, 'Unused sheets', unused, true),
  ];
}

// These give everything about an animation or a source that any row depends on.
const animationFacts = (animation: Animation) => [
  animation.id,
  animation.name,
  animation.frames.length,
  animation.facings.length,
  howItPlays(animation),
  ...spriteIdsIn([animation]),
];
const sourceFacts = (source: Source) => [source.id, source.path, spriteCount(source)];

function readAlike<Item>(these: Item[], those: Item[], factsOf: (item: Item) => unknown[]): boolean {
  const isAlike = (item: Item, at: number) => item === those[at] || shallow(factsOf(item), factsOf(those[at]));
  return these === those || (these.length === those.length && these.every(isAlike));
}

let last: { project: Project; rows: Row[] } | undefined;

/** Every row, folded away or not. The array is reused until what they say changes, so a drag builds none. */
export function allRows({ project } = editor()): Row[] {
  const kept =
    last?.project.sets === project.sets &&
    readAlike(project.animations, last.project.animations, animationFacts) &&
    readAlike(project.sources, last.project.sources, sourceFacts) &&
    last.rows;
  last = { project, rows: kept || listProject(project) };
  return last.rows;
}
