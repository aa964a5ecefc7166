/** Plans an import, for both the editor and `flipbake import`. `docs/internals/importing.md` gives the rules. */

import { naming } from '../../base/errors.ts';
import { groupedBy } from '../../base/groups.ts';
import { basename } from '../../base/path.ts';
import { listed, quoted } from '../../base/wording.ts';
import { createProject, namesInSet } from '../../project/edits/sets.ts';
import { uniqueName } from '../../project/names.ts';
import { findById } from '../../project/queries.ts';
import type { Project } from '../../project/schema.ts';
import { bakedName } from '../../project/skins.ts';
import { type FoundFile, type ImportNote, problemWith } from '../batch.ts';
import { planAnimations } from './animations.ts';
import { applyPlan } from './apply-plan.ts';
import { findCopies } from './copies.ts';
import { arrangementOf, draftsOf } from './drafts.ts';
import type { DropReader } from './drop-reader.ts';
import { type Located, locate, type Member } from './members.ts';
import { placePivots } from './pivots.ts';
import type { Destination, ImportChoices, ImportPlan, PlannedSet, PlannedSource } from './plan.ts';
import { type Group, groupIntoSets, setOfFolder } from './sets.ts';
import { choiceFor, type Study } from './study.ts';
import { studyDrop } from './study-drop.ts';
import { restingName } from './words.ts';

/** Studies a drop as a whole. A file that cannot be imported becomes a problem in the notes, and stops no other. */
export async function planImport(
  found: readonly FoundFile[],
  reader: DropReader,
  destination: Destination,
  choices: ImportChoices = {},
): Promise<ImportPlan> {
  const { project } = destination;
  const { studies, linked, previews, firstNumbered, notes } = await studyDrop(found, reader, project, choices);
  const folders = new Map(found.map(({ path, folder }) => [path, folder]));
  const subjects = studies.map((study) => ({
    ...study,
    clips: study.animated?.clips,
    folder: folders.get(study.link.path),
  }));
  const { located, known } = locate(subjects, project);
  const copies = [...findCopies(located, known)].filter((path) => choiceFor(choices, path).isLeftOut !== false);
  const joined = new Map(located.map((file) => [file.path, setOfFolder(file, known, destination)]));

  const sources: PlannedSource[] = [];
  const members: Member[] = [];
  for (const [index, file] of located.entries()) {
    if (copies.includes(file.path)) continue;
    try {
      const isAlone = studies.length === 1 && !joined.get(file.path);
      const planned = await naming(basename(file.path), () => planSource(studies[index], file, isAlone, choices));
      sources.push({ ...planned.source, firstNumbered: firstNumbered.get(file.path) });
      members.push(...planned.members);
      notes.push(...planned.notices.map((text) => noteOn([file.path], text)));
    } catch (error) {
      notes.push(problemWith(file.path, error));
    }
  }

  const groups = withChosenSets(groupIntoSets(members, joined, destination), project, choices);
  const names = setNames(groups, project, choices);
  const siblingsIn = ({ joins }: Group) => known.filter((source) => joins && source.sets.includes(joins));
  const byPath = new Map(sources.map((source) => [source.link.path, source]));
  for (const group of groups) await placePivots(group.members, siblingsIn(group), byPath, reader);
  const sets = groups.map((group, index): PlannedSet => {
    const { key, joins } = group;
    const siblings = siblingsIn(group);
    const { animations, numbered } = planAnimations(group, siblings, joins ? namesInSet(project, joins) : [], choices);
    for (const [path, own] of groupedBy(numbered, ({ path }) => path)) {
      notes.push(
        noteOn([path], `Names that the set already has were numbered: ${listed(own.map(({ name }) => quoted(name)))}.`),
      );
    }
    const wanted = animations.filter(({ isLeftOut }) => !isLeftOut);
    const isProposed = !joins?.entries.length && (choices.isReviewed || group.members.length > 1);
    const resting = isProposed ? restingName(wanted.map(({ name }) => name)) : undefined;
    const initial =
      wanted.find((it) => it.key === choices.sets?.[key]?.initial) ?? wanted.find(({ name }) => name === resting);
    return { key, name: names[index], isNew: !joins, animations, initial: initial?.key };
  });

  if (previews.length > 0) notes.push(noteOn(previews, 'Previews were left out.'));
  if (copies.length > 0) notes.push(noteOn(copies, 'Copies of animations that other files hold were left out.'));
  return { sets, sources, linked, passedOver: [...previews, ...copies], notes, frameMs: choices.frameMs };
}

const noteOn = (paths: string[], text: string): ImportNote => ({
  file: listed(paths.map((path) => basename(path))),
  text,
  isProblem: false,
});

/** Throws a `UserError` if its animations cannot be made, as when one would last too long. */
function planSource(study: Study, file: Located, isAlone: boolean, choices: ImportChoices) {
  const { notices, sheet, ...facts } = study;
  const arrangement = arrangementOf(study, file.label, isAlone, choices);
  const layout = arrangement === 'layout' ? sheet?.layout : undefined;
  const source: PlannedSource = {
    ...facts,
    pivots: study.cutouts.map((_, index) => study.animated?.frames[index].pivot ?? layout?.pivot),
    sheet: sheet && arrangement && { ...sheet, arrangement, layout: sheet.layout?.name },
  };
  const characters = draftsOf(study, arrangement);
  const animations = characters.flat().map((draft) => ({ ...draft, name: draft.tag ?? file.label, isLeftOut: false }));
  const trial = { key: '', name: '', isNew: true, animations };
  applyPlan(createProject(), { sources: [source], sets: [trial], frameMs: choices.frameMs });

  const sharesSheet = characters.length > 1;
  const members = characters.map(
    (drafts, at): Member => ({
      ...file,
      key: `${file.path}#${at}`,
      label: sharesSheet ? `${file.label} ${at + 1}` : file.label,
      drafts,
      isLines: arrangement === 'row' || arrangement === 'column',
      sharesSheet,
    }),
  );
  return { source, members, notices: layout?.note ? [...notices, layout.note] : notices };
}

/** Moves the sources that the artist has put in another set. */
function withChosenSets(proposed: Group[], project: Project, choices: ImportChoices): Group[] {
  const groups = new Map(proposed.map((group): [string, Group] => [group.key, { ...group, members: [] }]));
  for (const { key: own, members } of proposed) {
    for (const member of members) {
      const key = choiceFor(choices, member.path).set ?? own;
      const joins = findById(project.sets, key);
      if (!groups.has(key)) groups.set(key, { key, name: joins?.name ?? member.label, joins, members: [] });
      groups.get(key)?.members.push(member);
    }
  }
  return [...groups.values()].filter(({ members }) => members.length > 0);
}

/** The new sets' names differ from all others by more than letter case, since they name the baked files. */
function setNames(groups: Group[], { sets }: Project, choices: ImportChoices): string[] {
  const baked = sets.flatMap((set) => [set.name, ...set.skins.map((skin) => bakedName(set, skin))]);
  const taken = new Set(baked.map((name) => name.toLowerCase()));
  const counts = groupedBy([...baked, ...groups.filter(({ joins }) => !joins).map(({ name }) => name)], (name) =>
    name.toLowerCase(),
  );
  return groups.map(({ key, name, qualifier, joins }) => {
    if (joins) return name;
    const isShared = qualifier && counts.get(name.toLowerCase())?.length !== 1;
    const wanted = choices.sets?.[key]?.name?.trim() || (isShared ? `${qualifier} ${name}` : name).trim() || 'set';
    const tried = new Set<string>();
    let free = uniqueName(wanted, tried);
    while (taken.has(free.toLowerCase())) free = uniqueName(wanted, tried.add(free));
    taken.add(free.toLowerCase());
    return free;
  });
}
