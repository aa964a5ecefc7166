import type { Host } from '../../shared/host/host.ts';
import { chooseFiles } from './file-choice.ts';
import { server } from './server.ts';

export function createBrowserHost(): Host {
  let hasUnsavedWork = false;
  addEventListener('beforeunload', (event) => {
    if (hasUnsavedWork) event.preventDefault();
  });
  return {
    ...server,
    pickFiles: (kind) => chooseFiles({ kind }),
    pickSavePath: async (suggestion) => (await chooseFiles({ kind: 'project', saveAs: suggestion }))[0] ?? null,
    pathOfDropped: async (file) =>
      server.storeDropped({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }),
    setDocument(_path, edited) {
      hasUnsavedWork = edited;
    },
  };
}
