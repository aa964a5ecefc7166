/** In the Play-test view the arrows, letters, digits, Space and Enter are the game's, unless a modifier is held. */

import { changeBinding } from '../../../shared/project/edits/playtest.ts';
import { isTextField, lastFocusCameFromPointer } from '../../ui/focus.ts';
import { shortcutOf } from '../../ui/keys.ts';
import { notify } from '../../ui/notices.ts';
import { editPlaytest } from './edits.ts';
import { game } from './game.ts';
import { currentSetup, playtest, setPlaytest } from './playtest-state.ts';
import { BINDABLE_KEYS } from './rules/controls.ts';
import { isArrow } from './rules/steering.ts';

/** Maps each held key's `code` to its name, because the character that a key types can change before its release. */
const keysDown = new Map<string, string>();

/** Some layouts need Shift for digits, so digits are read from the key's position. */
function keyOf(event: KeyboardEvent): string {
  const shortcut = shortcutOf(event).replace('Shift+', '');
  return shortcut.includes('+') ? shortcut : (/^Digit(\d)$/.exec(event.code)?.[1] ?? shortcut);
}

function isBound(key: string): boolean {
  const { keys = [], jump } = currentSetup()?.controls ?? {};
  return keys.some((binding) => binding.key === key) || jump?.keys.includes(key) === true;
}

function claim(event: KeyboardEvent): true {
  event.preventDefault();
  event.stopPropagation();
  return true;
}

/** Gives the key to the binding that waits for one, if any does. Returns whether it took the press. */
export function takeKeyToRebind(event: KeyboardEvent): boolean {
  const { rebinding } = playtest();
  if (rebinding === undefined || ['Tab', 'Shift', 'Control', 'Alt', 'Meta'].includes(event.key)) return false;
  if (event.repeat) return claim(event);
  const key = keyOf(event);
  if (BINDABLE_KEYS.includes(key)) {
    const shown = currentSetup()?.controls.keys ?? [];
    if (key !== rebinding) editPlaytest('change key', (saved) => changeBinding(saved, shown, rebinding, { key }));
    keysDown.set(event.code, key); // so that letting go of Space does not click the button again
  } else if (key !== 'Escape') notify('That key steers, or is the editor’s. Choose a letter, a digit, Space or Enter.');
  setPlaytest({ rebinding: undefined });
  return claim(event);
}

/** Returns whether the press was the game's. */
export function takeKeyToPlay(event: KeyboardEvent): boolean {
  const target = event.target as Element;
  const key = keyOf(event);
  const isTyping = isTextField(target) || (target.matches('select') && !lastFocusCameFromPointer());
  const scrollsLog = target.matches('.event-log') && isArrow(key) && !lastFocusCameFromPointer();
  // Shift with an unbound letter goes to the editor, so that the skin can be changed during play.
  const isEditors = shortcutOf(event) === `Shift+${key}` && /^[A-Z]$/.test(key) && !isBound(key);
  if (isTyping || scrollsLog || isEditors || !(isArrow(key) || BINDABLE_KEYS.includes(key))) return false;
  if (!event.repeat) {
    keysDown.set(event.code, key);
    game.setKey(key, true);
  }
  return claim(event);
}

/** Returns the function that stops listening. */
export function listenForReleases(): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const releaseAll = () => {
    keysDown.clear();
    game.releaseKeys();
  };
  const onKeyUp = (event: KeyboardEvent) => {
    // macOS reports no key that is let go while Cmd is down.
    if (event.key === 'Meta') releaseAll();
    const key = keysDown.get(event.code);
    if (key === undefined) return;
    event.preventDefault();
    keysDown.delete(event.code);
    game.setKey(key, false);
  };
  addEventListener('keyup', onKeyUp, { signal, capture: true });
  addEventListener('blur', releaseAll, { signal });
  return () => {
    listening.abort();
    releaseAll();
  };
}
