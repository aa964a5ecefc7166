/** Edits of a set's play-test settings, and updates to them when something that they refer to changes. */
import { type Binding, bindingSchema, type Playtest, playtestSchema } from '../schema.ts';
import { checked } from './checks.ts';

export function setGroundSpeed(playtest: Playtest, speed: number): void {
  playtest.speed = checked('The speed', playtestSchema.shape.speed, speed);
}

export function setJumpHeight(playtest: Playtest, height: number): void {
  playtest.jumpHeight = checked('The height', playtestSchema.shape.jumpHeight, height);
}

export function setGravity(playtest: Playtest, gravity: number): void {
  playtest.gravity = checked('Gravity', playtestSchema.shape.gravity, gravity);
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

/**
 * Makes an entry's keys held ones. It is for an entry that leads into an endless loop, which releasing the key ends.
 */
export function holdToPlay(playtest: Playtest, entryId: string, release: string | undefined): void {
  for (const binding of playtest.keys ?? []) {
    if (binding.entry === entryId) Object.assign(binding, { hold: true }, release && { release });
  }
}
