import type { DesktopBridge } from '../../../shared/host/bridge.ts';
import type { Host } from '../../../shared/host/host.ts';
import { connect, DESKTOP_REQUESTS, type Dropped } from '../../../shared/host/messages.ts';

export function createDesktopHost(bridge: DesktopBridge): Host {
  const main = connect(DESKTOP_REQUESTS, (name, input) => bridge.requests[name](input));
  /**
   * Settles once the system's file dialog has closed. Handed files wait for it, so that the choice goes to the right
   * project.
   */
  let choosing: Promise<unknown> | undefined;
  function inDialog<Choice>(choice: Promise<Choice>): Promise<Choice> {
    choosing = Promise.allSettled([choosing, choice]);
    return choice;
  }
  return {
    ...main,
    pickFiles: (kind, purpose) => inDialog(main.pickFiles({ kind, purpose })),
    pickSavePath: (suggestion) => inDialog(main.pickSavePath({ suggestion })),
    async pathsOfDropped(drop) {
      const dropped: Dropped = { paths: [], problems: [], passedOver: [] };
      for (const file of [...drop.files]) {
        const path = await bridge.pathOfDropped(file);
        if (path) dropped.paths.push(path);
        else dropped.problems.push(`${file.name} is not a file on disk; save it somewhere and drop it from there.`);
      }
      return dropped;
    },
    setDocument: (state) => void main.setDocument(state),
    native: {
      setMenus: (menus) => void main.setMenus({ menus }),
      onCommand: (listener) => bridge.onCommand(listener),
      closeWindow: () => void main.closeWindow({}),
      showInFolder: (path) => main.showInFolder({ path }),
      nextHandedFiles: () => main.nextHandedFiles({}).finally(() => choosing),
      editText: (action) => void main.editText({ action }),
    },
  };
}
