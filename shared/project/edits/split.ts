import { UserError } from '../../base/errors.ts';
import { toMs } from '../../runtime/time/ticks.ts';
import { idMaker, uniqueName } from '../names.ts';
import { getById } from '../queries.ts';
import type { Animation, AnimationSet, Entry, Frame, Project } from '../schema.ts';
import { playedTicks } from '../timing.ts';
import { copyOf } from './lists.ts';
import { holdToPlay, redirectAttachments } from './playtest.ts';
import { entryIdMaker, namesInSet } from './sets.ts';

type Role = 'intro' | 'loop' | 'outro';

/** The id of each part that has frames. */
export type Parts = { intro?: string; loop: string; outro?: string };

/** The frames of each part, with the durations that easing gave them. */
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
  const parts: [Role, Frame[]][] = [
    ['intro', intro],
    ['loop', frames.slice(start, end)],
    ['outro', outro],
  ];
  return parts.filter(([, own]) => own.length > 0);
}

/** Lists the parts where `entry` is. It becomes the first one's, so whatever led to it still does. */
function chainParts(
  project: Project,
  set: AnimationSet,
  entry: Entry,
  ownName: string,
  parts: [Role, Animation][],
): void {
  const nextId = entryIdMaker(set);
  const taken = namesInSet(project, set, entry);
  const entries = parts.map(([role, animation], index): Entry => {
    const name = uniqueName(`${entry.name ?? ownName} ${role}`, taken);
    taken.push(name);
    return { id: index === 0 ? entry.id : nextId(), animation: animation.id, ...(name !== animation.name && { name }) };
  });
  parts.forEach(([role], index) => {
    const next = { intro: entries[index + 1]?.id, loop: undefined, outro: entry.next }[role];
    if (next) entries[index].next = next;
  });
  set.entries.splice(set.entries.indexOf(entry), 1, ...entries);
  holdToPlay(set.playtest, entry.id, entries[parts.findIndex(([role]) => role === 'outro')]?.id);
}

/**
 * Replaces an animation, in every set, by an endless loop of the frames from the first to the last of `frameIds`,
 * an intro that leads to it, and an outro that leads where the original did. The first part keeps the original's id.
 * No part follows the original's tag, since a frame added to that could belong to any of them.
 */
export function splitAnimation(project: Project, animationId: string, frameIds: readonly string[]): Parts {
  const place = project.animations.indexOf(getById(project.animations, animationId));
  const { origin, repeatFor, ...original } = copyOf(project.animations[place]);
  const nextId = idMaker('a', project.animations);
  const taken = project.animations.map(({ name }) => name);
  const hasTurned = original.repeat !== 1;

  const parts = divide(original, frameIds).map(([role, frames], index): [Role, Animation] => {
    const name = uniqueName(`${original.name} ${role}`, taken);
    taken.push(name);
    const part: Animation = {
      ...original,
      id: index === 0 ? original.id : nextId(),
      name,
      style: role === 'loop' && hasTurned ? original.style : 'loop',
      repeat: role === 'loop' ? 'forever' : 1,
      delay: index === 0 ? original.delay : 0,
      gap: 0,
      easing: 'linear',
      facings: copyOf(original.facings),
      frames,
    };
    return [role, part];
  });

  project.animations.splice(place, 1, ...parts.map(([, part]) => part));
  for (const set of project.sets) {
    for (const entry of set.entries.filter(({ animation }) => animation === animationId)) {
      chainParts(project, set, entry, original.name, parts);
    }
  }
  const ids = Object.fromEntries(parts.map(([role, { id }]) => [role, id])) as Parts;
  redirectAttachments(project, animationId, ids.loop);
  return ids;
}
