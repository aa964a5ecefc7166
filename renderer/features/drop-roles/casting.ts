/** The files on the screen, and the role that each has. The document changes only when they are confirmed. */

import { create } from 'zustand';
import { groupedBy, largestGroup } from '../../../shared/base/groups.ts';
import { listed, plural } from '../../../shared/base/wording.ts';
import { checkedName } from '../../../shared/project/names.ts';
import { getById } from '../../../shared/project/queries.ts';
import type { AnimationSet } from '../../../shared/project/schema.ts';
import { edit, useEditor } from '../../core/document/editor.ts';
import type { Use } from './guess.ts';
import type { DroppedFile, Offer, Role } from './role.ts';

export interface Entry {
  file: DroppedFile;
  use: Use;
  /** That of its role. A file without one keeps the last that it had, whose `misfit` says why. */
  offer?: Offer;
}

export interface Casting {
  set: AnimationSet;
  roles: readonly Role[];
  /** Whether a file may go on to be imported as new art. */
  offersNewArt: boolean;
  entries: Entry[];
  /** Gets the entries as they were confirmed, or nothing if the screen was cancelled. */
  finish(entries?: Entry[]): void;
}

export const useCasting = create<{ casting?: Casting }>(() => ({}));
const current = () => useCasting.getState().casting;

export function showCasting(casting: Omit<Casting, 'finish'>): Promise<Entry[] | undefined> {
  cancelCasting();
  return new Promise((resolve) => {
    const finish = (entries?: Entry[]) => {
      useCasting.setState({ casting: undefined });
      resolve(entries);
    };
    useCasting.setState({ casting: { ...casting, finish } });
  });
}

export const cancelCasting = () => current()?.finish();

export function closeWithItsProject(): void {
  useEditor.subscribe(({ generation }, before) => generation !== before.generation && cancelCasting());
}

function changeEntries(change: (entry: Entry) => Entry): void {
  const casting = current();
  if (casting) useCasting.setState({ casting: { ...casting, entries: casting.entries.map(change) } });
}

export async function chooseUse(files: readonly DroppedFile[], use: Use): Promise<void> {
  const casting = current();
  if (!casting) return;
  const role = casting.roles.find(({ id }) => id === use);
  const drop = casting.entries.map(({ file }) => file);
  for (const { file, offer: last } of casting.entries.filter((it) => files.includes(it.file) && it.use !== use)) {
    const offer = role ? await role.offer(casting.set, file, drop) : last;
    changeEntries((entry) => (entry.file === file ? { file, use, offer } : entry));
  }
}

export function chooseWay({ file, offer }: Entry, label: string): void {
  const way = offer?.ways?.find((each) => each.way === label);
  changeEntries((entry) => (offer && entry.file === file ? { ...entry, offer: { ...offer, ...way } } : entry));
}

/** The files of one name for different sources make one skin or part, so they are corrected together. */
export function correct({ file, use, offer }: Entry, field: 'name' | 'group', typed: string): void {
  const text = checkedName(typed, [], String);
  const isSibling = (other: Entry) =>
    other.use === use &&
    other.file.source !== file.source &&
    other.offer?.name === offer?.name &&
    other.offer?.group === offer?.group;
  changeEntries((entry) =>
    entry.offer && (entry.file === file || isSibling(entry))
      ? { ...entry, offer: { ...entry.offer, [field]: text } }
      : entry,
  );
}

const addedAs = ({ id }: Role, entries: Entry[]) =>
  entries.flatMap(({ file, use, offer }) => (use === id && offer && !offer.misfit ? { file, offer } : []));

/** Such as "8 skins and 1 part". It is empty if nothing would be added. */
export function describeAdded({ roles, entries }: Casting): string {
  const counts = roles.flatMap((role) => {
    const namesakes = groupedBy(addedAs(role, entries), ({ offer }) => JSON.stringify([offer.group, offer.name]));
    // Files of one name make one, unless they are for the same source.
    const made = [...namesakes.values()].flatMap((files) => largestGroup(files, ({ file }) => file.source));
    return made.length > 0 ? plural(made.length, role.id) : [];
  });
  return counts.length > 0 ? listed(counts) : '';
}

/** Adds every file that has a role, as one undo step. The screen stays if that is refused. */
export function confirmCasting(): void {
  const casting = current();
  if (!casting) return;
  const added = describeAdded(casting);
  if (added) {
    edit(`add ${added}`, (project) => {
      const set = getById(project.sets, casting.set.id);
      const selections = casting.roles.map((role) => {
        const offers = addedAs(role, casting.entries).map(({ offer }) => offer);
        return offers.length > 0 ? role.add(set, offers, project) : undefined;
      });
      return Object.assign({}, ...selections);
    });
  }
  casting.finish(casting.entries);
}
