import { CLOSE_COMMAND } from '../../shared/host/bridge.ts';
import type { TextAction } from '../../shared/host/host.ts';
import type { Menu } from '../../shared/host/messages.ts';
import { mayCloseWindow } from '../files/closing.ts';
import { host } from '../host/host.ts';
import { attempt } from '../state/notices.ts';
import { commitTyping, hasTextToUndo, isDialogOpen, isTextField } from '../ui/focus.ts';
import { commandsIn, type MenuCommand, type MenuEntry } from '../ui/menu-entries.ts';
import { HISTORY_ACTIONS } from './history-actions.ts';
import { toAccelerator } from './keys.ts';
import { menuBar } from './menus.ts';
import { onActionsChange } from './table.ts';

/** In a text field these items act on the text. On macOS that is also how their keys reach it. */
const TEXT_ACTIONS: Record<string, TextAction> = {
  'edit.undo': 'undo',
  'edit.redo': 'redo',
  'frames.cut': 'cut',
  'frames.copy': 'copy',
  'frames.paste': 'paste',
  'frames.selectAll': 'selectAll',
};

/** Rebuilding a native menu is slow, so changes are gathered first. */
const REBUILD_DELAY_MS = 60;

function textActionFor(id: string): TextAction | undefined {
  const isForText = (id in HISTORY_ACTIONS ? hasTextToUndo : isTextField)(document.activeElement);
  // Paste always goes through the system, since only its event says whether a file is on the clipboard.
  return isForText || id === 'frames.paste' ? TEXT_ACTIONS[id] : undefined;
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
  let timer: number | undefined;
  const send = () => {
    const menus = menuBar().map(({ label, entries }) => ({ label, items: entries.map(toNative) }));
    const text = JSON.stringify(menus);
    if (text !== sent) native.setMenus(menus);
    sent = text;
  };
  const sendSoon = () => {
    clearTimeout(timer);
    timer = window.setTimeout(send, REBUILD_DELAY_MS);
  };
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
