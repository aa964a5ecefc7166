/** The rules of a project that span more than one field, and so are not in its schema. */
import type { Field, Fields, ListRule } from '../declarations.ts';
import { oppositeOf } from '../facings.ts';
import { firstDuplicate } from '../names.ts';
import { describePlace, PROJECT_FIELDS, walk } from '../places.ts';
import { entryName, facingsToDraw, partsOf } from '../queries.ts';
import { referencesIn, targetsIn } from '../references.ts';
import type { Animation, AnimationSet, Project } from '../schema.ts';
import { timingProblem } from '../timing.ts';

type Problems = Generator<string, void, undefined>;

function* repeated(what: string, values: string[]): Problems {
  const duplicate = firstDuplicate(values);
  if (duplicate !== undefined) yield `${what} "${duplicate}"`;
}

/** The first list that repeats a key, or a name that must be unique. */
function repeatedRecord(project: Project): string | undefined {
  let problem: string | undefined;
  const projectWide = new Map<string, Set<unknown>>();
  const isChecked = ({ list }: Field) => list && !list.mayRepeat;
  walk(project, PROJECT_FIELDS, isChecked, (holder, { name, list }) => {
    const { kind, key, isProjectWide, hasUniqueNames } = list as ListRule;
    const items = holder.value[name] as Fields[];
    if (problem || (items.length < 2 && !isProjectWide)) return;
    const check = (fields: string[], seen = new Set<unknown>()) => {
      const keyOf = (item: Fields) => fields.map((field) => item[field]).join(' ');
      const twice = items.find((item) => seen.size === seen.add(keyOf(item)).size);
      if (!twice) return;
      const owner = (!isProjectWide && describePlace(project, holder)) || 'the project';
      problem ??= `${owner} has two ${name} with the ${fields.join(' and ')} "${keyOf(twice)}"`;
    };
    if (isProjectWide && !projectWide.has(kind)) projectWide.set(kind, new Set());
    check(key, projectWide.get(kind));
    if (hasUniqueNames) check(['name']);
  });
  return problem;
}

function missingTarget(project: Project): string | undefined {
  const targetOf = targetsIn(project);
  const stray = referencesIn(project).find((reference) => !reference.mayDangle && !targetOf(reference));
  return stray && `${describePlace(project, stray.holder)} refers to the missing ${stray.kind} "${stray.id}"`;
}

function* animationProblems(animation: Animation): Problems {
  const label = `animation "${animation.name}"`;
  const timing = timingProblem(animation);
  if (timing) yield `${label} ${timing}`;
  yield* repeated(
    `${label} has two facings named`,
    animation.facings.map(({ name }) => name),
  );

  const drawn = facingsToDraw(animation);
  for (const { name, mirrors } of animation.facings) {
    if (!mirrors) continue;
    if (mirrors !== oppositeOf(name)) yield `${label} mirrors ${name} from ${mirrors}, which is not its opposite`;
    if (!drawn.includes(mirrors)) yield `${label} mirrors ${name} from ${mirrors}, which is not drawn`;
  }
  for (const [index, { poses }] of animation.frames.entries()) {
    const frame = `frame ${index + 1} of ${label}`;
    if (poses.length !== drawn.length || !drawn.every((facing) => poses.some((pose) => pose.facing === facing))) {
      yield `${frame} needs ${drawn[0] ? `one pose for each of ${drawn.join(', ')}` : 'one pose, with no facing'}`;
    }
  }
}

function* setProblems(project: Project, { name, entries, slots, playtest }: AnimationSet): Problems {
  const entryNames = entries.map((entry) => entryName(project, entry));
  yield* repeated(`set "${name}" has two animations named`, entryNames);
  const label = `set "${name}", playtest`;
  for (const { key, hold, release } of playtest.keys ?? []) {
    if (release && !hold) yield `${label} has a release for the key "${key}", which is not held`;
  }
  for (const part of partsOf({ slots })) {
    const { hung, sheets } = part;
    const subject = `set "${name}", part "${part.name}"`;
    if (hung && sheets.length > 0) yield `${subject} has both sheets and a point to hang on`;
    if (hung && !hung.sprite === !hung.animation) yield `${subject} must hang either a sprite or an animation`;
  }
}

function* projectProblems(project: Project): Problems {
  for (const animation of project.animations) yield* animationProblems(animation);
  for (const set of project.sets) yield* setProblems(project, set);
}

/** The first broken rule, as a clause. Checking stops there, because later rules rely on earlier ones. */
export function integrityProblem(project: Project): string | undefined {
  return repeatedRecord(project) ?? missingTarget(project) ?? projectProblems(project).next().value ?? undefined;
}

/** As `integrityProblem`, for the rules that an animation must keep whatever the rest of the project holds. */
export function animationProblem(animation: Animation): string | undefined {
  return animationProblems(animation).next().value ?? undefined;
}
