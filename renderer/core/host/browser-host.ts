import type { Host } from '../../../shared/host/host.ts';
import type { DroppedFile } from '../../../shared/host/messages.ts';
import { stayConnected } from './connection.ts';
import { chooseFiles } from './file-choice.ts';
import { pickSavePath } from './save-path.ts';
import { server } from './server.ts';

export function createBrowserHost(): Host {
  void stayConnected();
  let hasUnsavedWork = false;
  addEventListener('beforeunload', (event) => {
    if (hasUnsavedWork) event.preventDefault();
  });
  return {
    ...server,
    pickFiles: (kind, purpose) => chooseFiles({ kind, purpose }),
    pickSavePath,
    async pathsOfDropped(dropped, folderToUpdate) {
      const [files, unread]: [DroppedFile[], string[]] = [[], []];
      for (const file of dropped) {
        const content = await file.arrayBuffer().catch(() => undefined);
        if (content) files.push({ name: file.name, bytes: new Uint8Array(content) });
        else unread.push(`A browser cannot hand over ${file.name}. For a folder, use File ▸ Import a folder.`);
      }
      const replaceIn = (await server.isServed({ files })) ? undefined : await folderToUpdate(files);
      const { paths, problems } = await server.storeDropped({ files, ...(replaceIn && { replaceIn }) });
      return { paths, problems: [...unread, ...problems] };
    },
    setDocument({ edited, busy }) {
      hasUnsavedWork = edited || busy;
    },
  };
}
