import { createDebouncer } from '../../shared/base/scheduling.ts';
import { CLOSE_COMMAND } from '../../shared/host/bridge.ts';
import type { TextAction } from '../../shared/host/host.ts';
import type { Menu } from '../../shared/host/messages.ts';
import { findAction, onActionsChange } from '../core/actions/registry.ts';
import { host } from '../core/host/host.ts';
import { mayCloseWindow } from '../features/closing/index.ts';
import { commitTyping, isDialogOpen } from '../ui/focus.ts';
import { toAccelerator } from '../ui/keys.ts';
import { commandsIn, type MenuCommand, type MenuEntry } from '../ui/menu-entries.ts';
import { attempt } from '../ui/notices.ts';
import { isForText } from './keyboard.ts';
import { menuBar } from './menu-bar.ts';

/** Rebuilding a native menu is slow, so it waits this long for further changes. */
const REBUILD_DELAY_MS = 60;

function textActionFor(id: string): TextAction | undefined {
  const action = findAction(id);
  if (!action) return undefined;
  // Paste always goes through the system, since only its event says whether a file is on the clipboard.
  return action.textAction === 'paste' || isForText(action, document.activeElement) ? action.textAction : undefined;
}

function toItem({ id, label, shortcut, enabled = true, checked }: MenuCommand) {
  const accelerator = shortcut && toAccelerator(shortcut);
  return { command: id, label, accelerator, enabled: enabled || textActionFor(id) !== undefined, checked };
}

function toNative(entry: MenuEntry): Menu['items'][number] {
  if (entry === '-') return 'separator';
  return 'entries' in entry ? { label: entry.label, items: commandsIn(entry.entries).map(toItem) } : toItem(entry);
}

/** Keeps the native menu, if there is one, in step with the actions, and runs what is chosen in it. */
export function connectNativeMenu(): void {
  const { native } = host;
  if (!native) return;

  let sent = '';

  const send = () => {
    const menus = menuBar().map(({ label, entries }) => ({ label, items: entries.map(toNative) }));
    const text = JSON.stringify(menus);
    if (text !== sent) native.setMenus(menus);
    sent = text;
  };
  const { schedule: sendSoon } = createDebouncer(send, REBUILD_DELAY_MS);
  send();
  onActionsChange(sendSoon);
  for (const type of ['focusin', 'input']) addEventListener(type, sendSoon);

  native.onCommand((command) =>
    attempt(async () => {
      const textAction = textActionFor(command);
      if (textAction) native.editText(textAction);
      else if (command === CLOSE_COMMAND) {
        if (await mayCloseWindow()) native.closeWindow();
      } else if (!isDialogOpen() && commitTyping()) {
        await commandsIn(menuBar())
          .find(({ id }) => id === command)
          ?.run();
      }
    }),
  );
}
