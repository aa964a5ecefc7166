/** Edits of how a set is play-tested, and the repairs that keep that in step with the rest of the project. */
import { spritesById } from '../queries.ts';
import {
  type Attachment,
  type Binding,
  bindingSchema,
  type Playtest,
  type Project,
  playtestSchema,
} from '../schema.ts';
import { checked } from './checks.ts';
import { removeWhere } from './lists.ts';

const ROLES = ['standing', 'moving'] as const;

export function setGroundSpeed(playtest: Playtest, speed: number): void {
  playtest.speed = checked('The speed', playtestSchema.shape.speed, speed);
}

/**
 * Changes one of `shown`, the bindings in force, and keeps them all, so that they are guessed no longer.
 * If another binding has the new key, the two trade keys.
 */
export function changeBinding(
  playtest: Playtest,
  shown: readonly Binding[],
  key: string,
  changes: Partial<Binding>,
): void {
  playtest.keys = shown.map((binding) => {
    if (binding.key !== key) return binding.key === changes.key ? { ...binding, key } : binding;
    const { release, ...changed } = checked('The key', bindingSchema, { ...binding, ...changes });
    return changed.hold && release ? { ...changed, release } : changed;
  });
}

/** With nothing to hang, it bares the point. */
export function attachToPoint(playtest: Playtest, point: string, hung?: Omit<Attachment, 'point'>): void {
  removeWhere(playtest.attachments, (attachment) => attachment.point === point);
  if (hung) playtest.attachments.push({ point, ...hung });
}

/** In every set, what hangs on the point `from` hangs on `to` as well, unless something does already. */
export function copyAttachments(project: Project, from: string, to: string): void {
  for (const { attachments } of project.sets.map((set) => set.playtest)) {
    const hung = attachments.find(({ point }) => point === from);
    if (hung && !attachments.some(({ point }) => point === to)) attachments.push({ ...hung, point: to });
  }
}

/** Takes things off their points, in every set. */
export function removeAttachments(project: Project, doomed: (attachment: Attachment) => boolean): void {
  for (const { playtest } of project.sets) removeWhere(playtest.attachments, doomed);
}

/** Call once sprites are gone, before their ids can be given to others. */
export function detachMissingSprites(project: Project): void {
  removeAttachments(project, ({ sprite }) => sprite !== undefined && !spritesById(project).has(sprite));
}

/** In every set, an animation hangs wherever another did. */
export function redirectAttachments(project: Project, fromId: string, toId: string): void {
  for (const hung of project.sets.flatMap(({ playtest }) => playtest.attachments)) {
    if (hung.animation === fromId) hung.animation = toId;
  }
}

/** For an entry that now leads into an endless loop, which only letting go of its key can end. */
export function holdToPlay(playtest: Playtest, entryId: string, release: string | undefined): void {
  for (const binding of playtest.keys ?? []) {
    if (binding.entry === entryId) Object.assign(binding, { hold: true }, release && { release });
  }
}

/** A role whose entry is gone is guessed again. */
export function forgetEntries(playtest: Playtest, removed: ReadonlySet<string | undefined>): void {
  for (const role of ROLES) if (removed.has(playtest[role] ?? undefined)) delete playtest[role];
  removeWhere(playtest.keys ?? [], ({ entry }) => removed.has(entry));
  for (const binding of playtest.keys ?? []) if (removed.has(binding.release)) delete binding.release;
}

export function redirectEntry(playtest: Playtest, fromId: string, toId: string): void {
  for (const role of ROLES) if (playtest[role] === fromId) playtest[role] = toId;
  for (const binding of playtest.keys ?? []) {
    if (binding.entry === fromId) binding.entry = toId;
    if (binding.release === fromId) binding.release = toId;
  }
}
