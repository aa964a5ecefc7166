import { afterEach, expect, test, vi } from 'vitest';

async function keysOn(platform: string) {
  vi.resetModules();
  vi.stubGlobal('navigator', { platform });
  return import('../../../renderer/ui/keys.ts');
}

afterEach(() => void vi.unstubAllGlobals());

const press = (key: string, code: string, held: string) => ({
  key,
  code,
  ctrlKey: held.includes('ctrl'),
  metaKey: held.includes('meta'),
  altKey: held.includes('alt'),
  shiftKey: held.includes('shift'),
});

test.each([
  ['Linux', 'Z', 'KeyZ', 'ctrl shift', 'Mod+Shift+Z'],
  ['Linux', ' ', 'Space', 'shift', 'Shift+Space'],
  ['Linux', 'ArrowLeft', 'ArrowLeft', 'alt', 'Alt+Left'],
  ['Linux', '?', 'Slash', 'shift', '?'],
  ['Linux', '+', 'Equal', 'ctrl shift', 'Mod+Plus'],
  ['Linux', '=', 'Equal', 'ctrl', 'Mod+Plus'],
  ['Linux', '1', 'Digit1', 'shift', '1'],
  ['Linux', 'z', 'KeyY', 'ctrl', 'Mod+Z'],
  ['Linux', 'я', 'KeyZ', 'ctrl', 'Mod+Z'],
  ['Linux', 'z', 'KeyZ', 'meta', 'Other+Z'],
  ['MacIntel', 'z', 'KeyZ', 'meta', 'Mod+Z'],
  ['MacIntel', 'z', 'KeyZ', 'ctrl', 'Other+Z'],
  ['MacIntel', 'Dead', 'KeyI', 'alt', 'Alt+I'],
])('on %s, "%s" from the key %s with %s is %s', async (platform, key, code, held, shortcut) => {
  expect((await keysOn(platform)).shortcutOf(press(key, code, held))).toBe(shortcut);
});

test.each([
  ['Win32', 'Ctrl Shift ←'],
  ['MacIntel', '⌘⇧←'],
])('on %s a shortcut is shown as %s', async (platform, shown) => {
  expect((await keysOn(platform)).showShortcut('Mod+Shift+Left')).toBe(shown);
});

test("shortcuts are respelled for Electron's menus", async () => {
  expect(['Mod+Minus', 'Alt+I'].map((await keysOn('Linux')).toAccelerator)).toEqual(['CmdOrCtrl+-', 'Alt+I']);
});
