/** What the artist can correct on the import screen. Each changes the choices, from which the plan is made again. */

import type {
  ImportChoices,
  ImportPlan,
  PlannedAnimation,
  PlannedSet,
  PlannedSource,
  SourceChoice,
} from '../../../shared/import/plan/plan.ts';
import { namesInSet } from '../../../shared/project/edits/sets.ts';
import { newId } from '../../../shared/project/ids.ts';
import { checkedName } from '../../../shared/project/names.ts';
import { findById } from '../../../shared/project/queries.ts';
import { editor } from '../../core/document/editor.ts';
import { animationsIn, changeChoices, importDraft, sourcePathsOf } from './draft.ts';

type Table = 'sources' | 'sets' | 'animations';
type ChoiceIn<Name extends Table> = NonNullable<ImportChoices[Name]>[string];

function correct<Name extends Table>(table: Name, changes: [key: string, change: ChoiceIn<Name>][]): void {
  const choices = importDraft()?.choices;
  if (!choices) return;
  const merged = changes.map(([key, change]) => [key, { ...choices[table]?.[key], ...change }]);
  changeChoices({ ...choices, [table]: { ...choices[table], ...Object.fromEntries(merged) } });
}

export function correctAnimations(animations: PlannedAnimation[], change: ChoiceIn<'animations'>): void {
  correct(
    'animations',
    animations.map(({ key }) => [key, change]),
  );
}

export function correctSources<Source extends PlannedSource>(
  sources: Source[],
  changeOf: (source: Source) => SourceChoice,
): void {
  correct(
    'sources',
    sources.map((source) => [source.link.path, changeOf(source)]),
  );
}

export function correctFiles(paths: string[], change: SourceChoice): void {
  correct(
    'sources',
    paths.map((path) => [path, change]),
  );
}

export const setInitial = (set: PlannedSet, { key }: PlannedAnimation) =>
  correct('sets', [[set.key, { initial: key }]]);

export function renamePlannedSet(plan: ImportPlan, set: PlannedSet, typed: string): void {
  const others = [...editor().project.sets, ...plan.sets.filter(({ key }) => key !== set.key)];
  const name = checkedName(
    typed,
    others.map(({ name }) => name),
    (name) => `There is already a set named "${name}". To join it, move the animations there.`,
  );
  correct('sets', [[set.key, { name }]]);
}

export function renamePlannedAnimation(set: PlannedSet, animation: PlannedAnimation, typed: string): void {
  const { project } = editor();
  const joined = findById(project.sets, set.key);
  const planned = set.animations.filter(({ key, isLeftOut }) => key !== animation.key && !isLeftOut);
  const taken = [...planned.map(({ name }) => name), ...(joined ? namesInSet(project, joined) : [])];
  const name = checkedName(typed, taken, (name) => `The set "${set.name}" already has an animation named "${name}".`);
  correctAnimations([animation], { name });
}

/** The sets that animations can move to: those of the plan, and then the project's others. */
export function destinationsIn({ sets }: ImportPlan): { key: string; name: string }[] {
  const others = editor().project.sets.filter(({ id }) => !sets.some(({ key }) => key === id));
  return [...sets, ...others.map(({ id, name }) => ({ key: id, name }))];
}

/** Moves animations to the set `key`, or to a new one. */
export function moveToSet(animations: PlannedAnimation[], key = newId()): void {
  const { plan } = importDraft() ?? {};
  if (!plan) return;
  const moved = new Set(animations.map((each) => each.key));
  const staying = sourcePathsOf(animationsIn(plan).filter((each) => !moved.has(each.key)));
  correctAnimations(animations, { set: key });
  // A file that moves whole stays there when it is sliced again.
  correctFiles(
    sourcePathsOf(animations).filter((path) => !staying.includes(path)),
    { set: key },
  );
}
