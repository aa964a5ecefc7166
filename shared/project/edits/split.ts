import { UserError } from '../../base/errors.ts';
import { toMs } from '../../runtime/time/ticks.ts';
import { effectIdsIn } from '../effects.ts';
import { newId } from '../ids.ts';
import { uniqueName } from '../names.ts';
import { currentValue, getById } from '../queries.ts';
import type { Animation, AnimationSet, Entry, Frame, Project } from '../schema.ts';
import { playedTicks } from '../timing.ts';
import { redirectHungParts } from './hung-parts.ts';
import { copyOf } from './lists.ts';
import { holdToPlay } from './playtest.ts';
import { namesInSet } from './sets.ts';

type Role = 'intro' | 'loop' | 'outro';

/** The animations that a split made. There is no intro or outro if it would have no frames. */
export type SplitIds = { intro?: string; loop: string; outro?: string };

/** The frames of each section, with easing applied to their durations. */
function divide(animation: Animation, frameIds: readonly string[]): [Role, Frame[]][] {
  const ticks = playedTicks(animation);
  const frames = animation.frames.map((frame, index) => ({ ...frame, duration: toMs(ticks[index]) }));
  const isChosen = ({ id }: Frame) => frameIds.includes(id);
  const [start, end] = [frames.findIndex(isChosen), frames.findLastIndex(isChosen) + 1];
  if (start < 0 || end - start === frames.length) {
    throw new UserError('Select only the frames that should loop. Those before and after become the intro and outro.');
  }
  const outer = [frames.slice(0, start), frames.slice(end)];
  const [intro, outro] = animation.order === 'reverse' ? outer.reverse() : outer;
  const sections: [Role, Frame[]][] = [
    ['intro', intro],
    ['loop', frames.slice(start, end)],
    ['outro', outro],
  ];
  return sections.filter(([, own]) => own.length > 0);
}

/** Replaces `entry` with an entry for each section. The first keeps its id, so references to it still hold. */
function chainSections(
  project: Project,
  set: AnimationSet,
  entry: Entry,
  ownName: string,
  sections: [Role, Animation][],
): void {
  const taken = namesInSet(project, set, entry);
  const entries = sections.map(([role, animation], index): Entry => {
    const name = uniqueName(`${entry.name ?? ownName} ${role}`, taken);
    taken.push(name);
    return { id: index === 0 ? entry.id : newId(), animation: animation.id, ...(name !== animation.name && { name }) };
  });
  sections.forEach(([role], index) => {
    const next = { intro: entries[index + 1]?.id, loop: undefined, outro: entry.next }[role];
    if (next) entries[index].next = next;
  });
  set.entries.splice(set.entries.indexOf(entry), 1, ...entries);
  holdToPlay(set.playtest, entry.id, entries[sections.findIndex(([role]) => role === 'outro')]?.id);
}

/**
 * Splits an animation, in every set, into an intro, an endless loop and an outro. The loop runs from the first to the
 * last of `frameIds`. The intro leads to the loop, and the outro to whatever the original led to. The first section
 * keeps the original's id. None follows the original's tag, since a frame added to that could belong to any of them.
 */
export function splitAnimation(project: Project, animationId: string, frameIds: readonly string[]): SplitIds {
  const place = project.animations.indexOf(getById(project.animations, animationId));
  const { origin, repeatFor, ...original } = copyOf(project.animations[place]);
  if (effectIdsIn(currentValue(project.animations)).has(animationId)) {
    throw new UserError(
      `"${original.name}" is an effect, which plays once and so can have no loop. Split a copy of it.`,
    );
  }
  const taken = project.animations.map(({ name }) => name);
  const hasSeveralCycles = original.repeat !== 1;

  const sections = divide(original, frameIds).map(([role, frames], index): [Role, Animation] => {
    const name = uniqueName(`${original.name} ${role}`, taken);
    taken.push(name);
    const section: Animation = {
      ...original,
      id: index === 0 ? original.id : newId(),
      name,
      style: role === 'loop' && hasSeveralCycles ? original.style : 'loop',
      repeat: role === 'loop' ? 'forever' : 1,
      delay: index === 0 ? original.delay : 0,
      gap: 0,
      easing: 'linear',
      facings: copyOf(original.facings),
      frames,
    };
    return [role, section];
  });

  project.animations.splice(place, 1, ...sections.map(([, section]) => section));
  for (const set of project.sets) {
    for (const entry of set.entries.filter(({ animation }) => animation === animationId)) {
      chainSections(project, set, entry, original.name, sections);
    }
  }
  const ids = Object.fromEntries(sections.map(([role, { id }]) => [role, id])) as SplitIds;
  redirectHungParts(project, animationId, ids.loop);
  for (const { opponent } of project.sets) if (opponent?.animation === animationId) opponent.animation = ids.loop;
  return ids;
}
