/** The names that a Godot scene can hold, for those that an artist gave. */

import type { Notices } from '../../../base/notices.ts';
import { quoted } from '../../../base/wording.ts';
import { angleOf } from '../../../runtime/time/controls.ts';
import type { Facing } from '../../../runtime/time/options.ts';
import type { Sequence } from '../../flatten/flat-set.ts';

/** From `String::validate_node_name` and `AnimationLibrary::is_valid_animation_name`. Godot drops a byte-order mark. */
export const NOT_IN_NODES = /[.:@/"%\ufeff]/g;
export const NOT_IN_ANIMATIONS = /[/:,[\ufeff]/g;

/** Maps each name to a distinct one with nothing `forbidden`. A name that Godot allows is kept, unless it is `reserved`. */
export function allowedNames(
  names: string[],
  forbidden: RegExp,
  notices?: Notices,
  reserved = '',
): Map<string, string> {
  const cleaned = (name: string) => name.replace(forbidden, '_');
  const isAllowed = (name: string) => name === cleaned(name) && name !== reserved;
  const taken = new Set([reserved, ...names.filter(isAllowed)]);
  const allowed = (name: string) => {
    if (isAllowed(name)) return name;
    let free = cleaned(name);
    for (let count = 2; taken.has(free); count++) free = `${cleaned(name)}_${count}`;
    taken.add(free);
    notices?.addItem('Godot does not allow some names, so they were changed', `${quoted(name)} is ${quoted(free)}`);
    return free;
  };
  return new Map(Array.from(new Set(names), (name) => [name, allowed(name)]));
}

/** The sequence of an animation that a character shows after it faced one way. Undefined if none was exported. */
export function sequenceFacing<Run extends Sequence>(runs: Run[], animation?: string, from?: Facing): Run | undefined {
  const turnTo = ({ facing }: Run) => {
    const turn = facing && from ? Math.abs(angleOf(facing) - angleOf(from)) : 0;
    return Math.min(turn, 360 - turn);
  };
  return runs.filter((run) => run.animation === animation).sort((a, b) => turnTo(a) - turnTo(b))[0];
}
