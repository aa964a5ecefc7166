/** Plans an import, for both the editor and `flipbake import`. `docs/internals/importing.md` gives the steps. */

import { naming } from '../../base/errors.ts';
import { groupedBy } from '../../base/groups.ts';
import { basename } from '../../base/path.ts';
import { listed, quoted } from '../../base/wording.ts';
import { namesInSet } from '../../project/edits/sets.ts';
import { standingIn } from '../../slice/register/standing.ts';
import { ownerOfMeta } from '../art-kind.ts';
import { type FoundFile, type ImportNote, problemWith } from '../batch.ts';
import { planAnimations, withShortLabels } from './animations.ts';
import { setNames, withChosenSets } from './chosen-sets.ts';
import { findCopies } from './copies.ts';
import { arrangementsOf } from './drafts.ts';
import type { DropReader } from './drop-reader.ts';
import { locate, type Member } from './members.ts';
import { findNormalMaps } from './normal-maps.ts';
import { placePivots } from './pivots.ts';
import type { Destination, ImportChoices, ImportPlan, PlannedAnimation, PlannedSet, PlannedSource } from './plan.ts';
import { planSource } from './plan-source.ts';
import { type Group, groupIntoSets, setOfFolder } from './sets.ts';
import { choiceFor } from './study.ts';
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
  const { studies: all, linked, previews, firstNumbered, notes } = await studyDrop(found, reader, project, choices);
  const normalMaps = await findNormalMaps(all, reader);
  const isMap = new Set(normalMaps.values());
  const studies = all.filter((study) => !isMap.has(study));
  const { located, known } = locate(studies, found, project);
  const copies = [...findCopies(located, known)].filter((path) => choiceFor(choices, path).isLeftOut !== false);
  const joined = new Map(located.map((file) => [file.path, setOfFolder(file, known, destination)]));
  const isAlone = located.length === 1 && !joined.get(located[0].path);
  const arrangements = arrangementsOf(
    studies,
    located.map(({ label }) => label),
    isAlone,
    choices,
  );

  const unitySheets = new Set(found.filter(({ gives }) => gives === 'slicing').map(({ path }) => ownerOfMeta(path)));
  const sources = new Map<string, PlannedSource>();
  const members: Member[] = [];
  for (const [at, file] of located.entries()) {
    if (copies.includes(file.path)) continue;
    try {
      const planned = await naming(basename(file.path), () => planSource(studies[at], file, arrangements[at], choices));
      const slicedByMeta = unitySheets.has(ownerOfMeta(file.path)) ? ownerOfMeta(file.path) : undefined;
      const map = normalMaps.get(studies[at]);
      const normals = map && {
        link: { ...map.link, key: undefined, slicing: undefined },
        size: map.size,
        files: map.files,
      };
      sources.set(file.path, { ...planned.source, firstNumbered: firstNumbered.get(file.path), slicedByMeta, normals });
      if (map) notes.push(noteOn([map.link.path], 'Taken as the normal map of the art of that name.'));
      members.push(...planned.members);
      notes.push(...planned.notices.map((text) => noteOn([file.path], text)));
    } catch (error) {
      notes.push(problemWith(file.path, error));
    }
  }

  const siblingsIn = ({ joins }: Group) => known.filter((source) => joins && source.sets.includes(joins));
  const proposed = groupIntoSets(members, joined, destination).map((group) =>
    withShortLabels(group, siblingsIn(group)),
  );
  const groups = withChosenSets(proposed, project, choices);
  const names = setNames(groups, project, choices);
  const sets: PlannedSet[] = [];
  for (const [at, group] of groups.entries()) {
    const { key, joins } = group;
    const registered = group.members.filter(({ isGuest }) => !isGuest);
    await placePivots(registered, joins ? standingIn(project, joins) : [], sources, reader);
    const { animations, numbered } = planAnimations(group, joins ? namesInSet(project, joins) : [], choices);
    sets.push({ key, name: names[at], isNew: !joins, animations, initial: initialOf(group, animations, choices) });
    for (const [path, own] of groupedBy(numbered, ({ path }) => path)) {
      notes.push(
        noteOn([path], `Names that the set already has were numbered: ${listed(own.map(({ name }) => quoted(name)))}.`),
      );
    }
  }

  if (previews.length > 0) notes.push(noteOn(previews, 'Previews were left out.'));
  if (copies.length > 0) notes.push(noteOn(copies, 'Copies of animations that other files hold were left out.'));
  const passedOver = [...previews, ...copies];
  return { sets, sources: [...sources.values()], linked, passedOver, notes: merged(notes), frameMs: choices.frameMs };
}

/** A set that has animations keeps its initial one. So does a single file, whose author put its tags in order. */
function initialOf({ key, joins, members }: Group, animations: PlannedAnimation[], choices: ImportChoices) {
  const wanted = animations.filter(({ isLeftOut }) => !isLeftOut);
  const isProposed = !joins?.entries.length && (choices.isReviewed || members.length > 1);
  const resting = isProposed ? restingName(wanted.map(({ name }) => name)) : undefined;
  const chosen = wanted.find((animation) => animation.key === choices.sets?.[key]?.initial);
  return (chosen ?? wanted.find(({ name }) => name === resting))?.key;
}

function noteOn(paths: string[], text: string): ImportNote {
  return { file: listed(paths.map((path) => basename(path))), text, isProblem: false };
}

/** Says once what holds for several files. */
function merged(notes: ImportNote[]): ImportNote[] {
  return [...groupedBy(notes, ({ text }) => text).values()].map((same) => ({
    ...same[0],
    file: listed(same.map(({ file }) => file)),
  }));
}
