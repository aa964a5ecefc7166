import type { Host } from '../../../shared/host/host.ts';
import { stayConnected } from './connection.ts';
import { chooseFiles } from './file-choice.ts';
import { readDrop } from './read-drop.ts';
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
    async pathsOfDropped(drop, folderToUpdate) {
      const { files, problems } = await readDrop(drop);
      const replaceIn = (await server.isServed({ files })) ? undefined : await folderToUpdate(files);
      const stored = await server.storeDropped({ files, ...(replaceIn && { replaceIn }) });
      return { ...stored, problems: [...problems, ...stored.problems] };
    },
    setDocument({ edited, busy }) {
      hasUnsavedWork = edited || busy;
    },
  };
}
