/** Shortcuts are text, such as `Mod+Shift+Z`: modifiers in the order Mod, Alt, Shift, then one key. */
const IS_MAC = /Mac/.test(globalThis.navigator?.platform ?? '');

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** Ctrl, or Cmd on macOS. */
export function hasMod(event: Pick<KeyPress, 'ctrlKey' | 'metaKey'>): boolean {
  return IS_MAC ? event.metaKey : event.ctrlKey;
}

const KEY_NAMES: Record<string, string> = {
  ' ': 'Space',
  '+': 'Plus',
  '=': 'Plus',
  '-': 'Minus',
  ArrowLeft: 'Left',
  ArrowRight: 'Right',
  ArrowUp: 'Up',
  ArrowDown: 'Down',
};

export function shortcutOf(event: KeyPress): string {
  // Cyrillic layouts, and Option on macOS, type other characters from the letter keys. Then the key's position is used.
  const place = /^Key([A-Z])$/.exec(event.code)?.[1];
  const typed = place && !/^[ -~]$/.test(event.key) ? place : event.key;
  const key = KEY_NAMES[typed] ?? (typed.length === 1 ? typed.toUpperCase() : typed);
  // Which symbols need Shift depends on the layout, so their shortcuts leave Shift out.
  const isSymbol = /^[^a-z ]$/i.test(typed);
  const otherModifier = IS_MAC ? event.ctrlKey : event.metaKey;
  return [
    otherModifier && 'Other',
    hasMod(event) && 'Mod',
    event.altKey && 'Alt',
    event.shiftKey && !isSymbol && 'Shift',
    key,
  ]
    .filter(Boolean)
    .join('+');
}

const SHOWN_AS: Record<string, string> = {
  Mod: IS_MAC ? '⌘' : 'Ctrl',
  Alt: IS_MAC ? '⌥' : 'Alt',
  Shift: IS_MAC ? '⇧' : 'Shift',
  Left: '←',
  Right: '→',
  Up: '↑',
  Down: '↓',
  Plus: '+',
  Minus: '−',
  Escape: 'Esc',
};

export const MOD_NAME = SHOWN_AS.Mod;

export function showShortcut(shortcut: string): string {
  return shortcut
    .split('+')
    .map((part) => SHOWN_AS[part] ?? part)
    .join(IS_MAC ? '' : ' ');
}

/** Converts a shortcut to the form that Electron's menus take. */
export function toAccelerator(shortcut: string): string {
  return shortcut.replace('Mod', 'CmdOrCtrl').replace('Minus', '-');
}
