/** Names the animations of one set, and proposes how they play. */

import { groupedBy } from '../../base/groups.ts';
import { basename } from '../../base/path.ts';
import { uniqueName } from '../../project/names.ts';
import { stemOf } from '../../project/paths.ts';
import type { Facing } from '../../runtime/time/options.ts';
import { roleInName } from '../../slice/facing-layouts.ts';
import type { Draft } from './drafts.ts';
import type { Located, Member } from './members.ts';
import { shortNames } from './names.ts';
import type { ImportChoices, PlannedAnimation } from './plan.ts';
import type { Group } from './sets.ts';
import { hasAction, nameKey, namesOneShot } from './words.ts';

interface Named extends Draft {
  name: string;
  member: Member;
}

/** Shortens the members' labels. `siblings` are the sources that the set has already. */
export function withShortLabels(group: Group, siblings: readonly Located[]): Group {
  const { members, name, joins } = group;
  const files = [...members, ...siblings].filter(({ tags, label }) => tags.length === 0 || hasAction(label));
  const owners = members[0].folder || joins ? [name, basename(members[0].home)] : [];
  const short = shortNames(
    files.map(({ label }) => label),
    ...owners,
  );
  const shortOf = new Map(files.map((file, at) => [file, short[at]]));
  return { ...group, members: members.map((member) => ({ ...member, shortLabel: shortOf.get(member) })) };
}

/** `taken` are the names that the set lists already. Those that had to be numbered are returned too. */
export function planAnimations({ members }: Group, taken: readonly string[], choices: ImportChoices) {
  const named = nameDrafts(members, taken, choices);
  const drafts = choices.isReviewed ? withFacings(named) : named;
  const choiceOf = ({ key }: Draft) => choices.animations?.[key] ?? {};
  const used = new Set(taken);
  const numbered: { path: string; name: string }[] = [];
  // A name that the artist typed is never the one to give way.
  const rank = (draft: Named) => (choiceOf(draft).isLeftOut ? 2 : choiceOf(draft).name?.trim() ? 0 : 1);
  const names = new Map<Named, string>();
  for (const draft of drafts.toSorted((a, b) => rank(a) - rank(b))) {
    const { name: typed, isLeftOut } = choiceOf(draft);
    const wanted = uniqueName(typed?.trim() || draft.name.trim() || 'animation', []);
    const name = isLeftOut ? wanted : uniqueName(wanted, used);
    if (name !== wanted) numbered.push({ path: draft.member.path, name });
    names.set(draft, name);
    used.add(name);
  }
  const animations = drafts.map((draft): PlannedAnimation => {
    const { key, tracks, style } = draft;
    const isProposed = choices.isReviewed && !draft.isStated && namesOneShot(draft.name);
    const { playsOnce = isProposed || undefined, isLeftOut = false } = choiceOf(draft);
    const once = style === 'loop' ? 1 : 2;
    const repeat = playsOnce === undefined ? draft.repeat : playsOnce ? once : 'forever';
    return { key, name: names.get(draft) as string, tracks, style, repeat, isLeftOut };
  });
  return { animations, numbered };
}

function nameDrafts(members: readonly Member[], taken: readonly string[], choices: ImportChoices): Named[] {
  const shortOf = ({ label, shortLabel = label }: Member) => shortLabel;
  const namesakes = groupedBy(members, shortOf);
  const namesIn = (member: Member) =>
    member.drafts.flatMap(({ tag = shortOf(member), isBorrowed }) => (isBorrowed ? [] : tag));
  const uses = groupedBy([...taken, ...members.flatMap(namesIn)], nameKey);
  const usesOf = (name: string) => uses.get(nameKey(name))?.length ?? 0;
  const hasCompany = members.length > 1 || taken.length > 0;

  return members.flatMap((member) => {
    const own = namesakes.get(shortOf(member))?.length === 1 ? shortOf(member) : member.label;
    const nameOf = ({ tag }: Draft) => {
      if (tag === undefined) return own;
      if (member.isLines)
        return hasCompany ? `${choices.everySource?.arrangement ? stemOf(member.path) : own} ${tag}` : tag;
      // `Run.aseprite` and `Idle.aseprite` may each have a tag such as `Loop`.
      if (!hasAction(member.label) || usesOf(tag) <= 1) return tag;
      return member.drafts.length === 1 ? own : `${own} ${tag}`;
    };
    const drafts = member.drafts.filter(({ tag = '', isBorrowed }) => !isBorrowed || usesOf(tag) === 0);
    return drafts.map((draft) => ({ ...draft, name: nameOf(draft), member }));
  });
}

/** `jump_up` and `jump_down` are two actions, so facings need both sides, or a side with both up and down. */
function areFacings(facings: (Facing | undefined)[]): boolean {
  const has = (facing: Facing) => facings.includes(facing);
  const isDistinct = new Set(facings).size === facings.length && !facings.includes(undefined);
  return isDistinct && ((has('left') && has('right')) || (has('up') && has('down') && (has('left') || has('right'))));
}

/** Makes one animation of files such as `walk_left` and `walk_right`, if they are equally long and have no timing. */
function withFacings(drafts: Named[]): Named[] {
  const isPlain = ({ tag, member }: Named) => tag === undefined && ['sheet', 'sequence'].includes(member.form);
  const actions = groupedBy(drafts, (draft) => (isPlain(draft) ? roleInName(draft.name).action.toLowerCase() : draft));
  return [...actions.values()].flatMap((sides) => {
    const roles = sides.map(({ name }) => roleInName(name));
    const lengths = new Set(sides.map(({ tracks }) => tracks[0].cutouts.length));
    if (lengths.size > 1 || !areFacings(roles.map(({ facing }) => facing))) return sides;
    const tracks = sides.map(({ tracks: [{ source, cutouts }] }, at) => ({
      source,
      cutouts,
      facing: roles[at].facing,
    }));
    return { ...sides[0], name: roles[0].action, tracks };
  });
}
