/** Edits of a set's play-test settings, and updates to them when something that they refer to changes. */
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

export function setGroundSpeed(playtest: Playtest, speed: number): void {
  playtest.speed = checked('The speed', playtestSchema.shape.speed, speed);
}

/**
 * Changes the binding of `key`. `shown` is the bindings in use, which may be guessed; all of them are saved. If another
 * binding has the new key, the two exchange keys.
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

/** Attaches a sprite or an animation to a point. Without `attached`, it clears the point. */
export function attachToPoint(playtest: Playtest, point: string, attached?: Omit<Attachment, 'point'>): void {
  removeWhere(playtest.attachments, (attachment) => attachment.point === point);
  if (attached) playtest.attachments.push({ point, ...attached });
}

/** In every set, copies the attachment of the point `from` to the point `to`, unless `to` has one. */
export function copyAttachments(project: Project, from: string, to: string): void {
  for (const { attachments } of project.sets.map((set) => set.playtest)) {
    const attached = attachments.find(({ point }) => point === from);
    if (attached && !attachments.some(({ point }) => point === to)) attachments.push({ ...attached, point: to });
  }
}

/** Removes the matching attachments from every set. */
export function removeAttachments(project: Project, shouldRemove: (attachment: Attachment) => boolean): void {
  for (const { playtest } of project.sets) removeWhere(playtest.attachments, shouldRemove);
}

/** In every set, replaces one attached animation with another. */
export function redirectAttachments(project: Project, fromId: string, toId: string): void {
  for (const attached of project.sets.flatMap(({ playtest }) => playtest.attachments)) {
    if (attached.animation === fromId) attached.animation = toId;
  }
}

/**
 * Makes an entry's keys held ones. It is for an entry that leads into an endless loop, which releasing the key ends.
 */
export function holdToPlay(playtest: Playtest, entryId: string, release: string | undefined): void {
  for (const binding of playtest.keys ?? []) {
    if (binding.entry === entryId) Object.assign(binding, { hold: true }, release && { release });
  }
}
