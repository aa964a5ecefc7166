import { UserError } from '../../../shared/base/errors.ts';
import type { Host } from '../../../shared/host/host.ts';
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
    pickFiles: (kind) => chooseFiles({ kind }),
    pickSavePath,
    async pathOfDropped(file) {
      const content = await file.arrayBuffer().catch(() => undefined);
      if (!content)
        throw new UserError(`A browser cannot hand over ${file.name}. For a folder, use File ▸ Import a folder.`);
      return server.storeDropped({ name: file.name, bytes: new Uint8Array(content) });
    },
    setDocument({ edited, busy }) {
      hasUnsavedWork = edited || busy;
    },
  };
}
