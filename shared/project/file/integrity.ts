/** The rules of a project that span more than one field, and so are not in its schema. */
import { oppositeOf } from '../facings.ts';
import { firstDuplicate } from '../names.ts';
import { entryName, facingsToDraw, findById, type SpriteIndex, spritesById } from '../queries.ts';
import type { Animation, AnimationSet, Frame, Project } from '../schema.ts';
import { timingProblem } from '../timing.ts';

type Problems = Generator<string, void, undefined>;

function* repeated(what: string, values: string[]): Problems {
  const duplicate = firstDuplicate(values);
  if (duplicate !== undefined) yield `${what} "${duplicate}"`;
}

const ids = (items: { id: string }[]) => items.map((item) => item.id);
const names = (items: { name: string }[]) => items.map((item) => item.name);

function* animationProblems(animation: Animation): Problems {
  const label = `animation "${animation.name}"`;
  const timing = timingProblem(animation);
  if (timing) yield `${label} ${timing}`;
  yield* repeated(`${label} has two frames with the id`, ids(animation.frames));
  yield* repeated(`${label} has two facings named`, names(animation.facings));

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
    for (const pose of poses) {
      yield* repeated(`${frame} has two boxes named`, names(pose.boxes));
      yield* repeated(`${frame} has two points named`, names(pose.points));
      for (const box of pose.boxes) yield* repeated(`${frame} has a box with two values named`, names(box.values));
    }
  }
}

function* missingArt(project: Project, animation: Animation, spriteIds: SpriteIndex): Problems {
  const label = `animation "${animation.name}"`;
  const lacksSource = ({ origin }: Animation | Frame) => origin && !findById(project.sources, origin.source);
  if (lacksSource(animation)) yield `${label} comes from a source that is missing`;
  for (const [index, frame] of animation.frames.entries()) {
    if (lacksSource(frame)) yield `frame ${index + 1} of ${label} comes from a source that is missing`;
    for (const { sprite } of frame.poses) {
      if (sprite && !spriteIds.has(sprite)) yield `frame ${index + 1} of ${label} shows the missing sprite "${sprite}"`;
    }
  }
}

function* setProblems(project: Project, set: AnimationSet): Problems {
  const label = `set "${set.name}"`;
  yield* repeated(`${label} has two entries with the id`, ids(set.entries));
  for (const { animation } of set.entries) {
    if (!findById(project.animations, animation)) yield `${label} lists the missing animation "${animation}"`;
  }
  if (set.initial && !findById(set.entries, set.initial)) yield `${label} starts on the missing entry "${set.initial}"`;
  const entryNames = set.entries.map((entry) => entryName(project, entry));
  yield* repeated(`${label} has two animations named`, entryNames);
  yield* repeated(`${label} has two skins with the id`, ids(set.skins));
  yield* repeated(`${label} has two skins named`, names(set.skins));
  for (const { name, sheets } of set.skins) {
    yield* repeated(
      `skin "${name}" of ${label} has two files for the source`,
      sheets.map(({ source }) => source),
    );
    const stray = sheets.find((sheet) => !findById(project.sources, sheet.source));
    if (stray) yield `skin "${name}" of ${label} replaces the missing source "${stray.source}"`;
  }
}

function* playtestProblems(project: Project, set: AnimationSet, spriteIds: SpriteIndex): Problems {
  const label = `the play-test of set "${set.name}"`;
  const { standing, moving, keys = [], attachments } = set.playtest;
  for (const id of [standing, moving, ...keys.flatMap(({ entry, release }) => [entry, release])]) {
    if (id && !findById(set.entries, id)) yield `${label} plays the missing entry "${id}"`;
  }
  for (const { key, hold, release } of keys) {
    if (release && !hold) yield `${label} has a release for the key "${key}", which is not held`;
  }
  for (const { point, sprite, animation } of attachments) {
    if (!sprite === !animation) yield `${label} must hang either a sprite or an animation on "${point}"`;
    if (sprite && !spriteIds.has(sprite)) yield `${label} hangs the missing sprite "${sprite}"`;
    if (animation && !findById(project.animations, animation))
      yield `${label} hangs the missing animation "${animation}"`;
  }
  yield* repeated(
    `${label} has two bindings for the key`,
    keys.map(({ key }) => key),
  );
  yield* repeated(
    `${label} hangs two things on the point`,
    attachments.map(({ point }) => point),
  );
}

function* projectProblems(project: Project): Problems {
  yield* repeated('two sources have the id', ids(project.sources));
  yield* repeated('two sprites have the id', ids(project.sources.flatMap((source) => source.sprites)));
  yield* repeated('two animations have the id', ids(project.animations));
  yield* repeated('two animations are named', names(project.animations));
  yield* repeated('two sets have the id', ids(project.sets));
  yield* repeated('two sets are named', names(project.sets));
  yield* repeated(
    'two lanes are for the',
    project.lanes.map(({ kind, name }) => `${kind} ${name}`),
  );
  const spriteIds = spritesById(project);
  for (const animation of project.animations) {
    yield* animationProblems(animation);
    yield* missingArt(project, animation, spriteIds);
  }
  for (const set of project.sets) yield* setProblems(project, set);
  for (const set of project.sets) yield* playtestProblems(project, set, spriteIds);
}

/** The first broken rule, as a clause. Checking stops there, because later rules rely on earlier ones. */
export function integrityProblem(project: Project): string | undefined {
  return projectProblems(project).next().value ?? undefined;
}

/** As `integrityProblem`, for the rules that an animation must keep whatever the rest of the project holds. */
export function animationProblem(animation: Animation): string | undefined {
  return animationProblems(animation).next().value ?? undefined;
}
