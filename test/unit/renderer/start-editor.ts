/** Connects the editor's real state and actions to a host and a worker of the test's choosing, with no window. */

import { vi } from 'vitest';
import { accessByChoice, grantChosen } from '../../../electron/disk/services/access.ts';
import { createDiskService } from '../../../electron/disk/services/disk-service.ts';
import { UserSettings } from '../../../electron/disk/user-settings.ts';
import { connectEditor } from '../../../renderer/app/connect.ts';
import { resolve } from '../../../shared/base/path.ts';
import { answer, connect, DISK_REQUESTS } from '../../../shared/host/messages.ts';

/**
 * `host` and `worker` need only the functions that the test reaches. No feature is started, so nothing polls: a test
 * calls the start-up functions that it is about.
 */
export function startEditor({ host = {}, worker = {} } = {}) {
  // A page with no dialog open and nothing focused.
  vi.stubGlobal('document', { activeElement: null, querySelector: () => null });
  vi.stubGlobal('HTMLInputElement', class {});
  connectEditor(host, () => ({ work: worker, terminate() {} }));
}

/** The desktop app's disk service, with each request checked as it is in the app. A second one is as after a restart. */
export function diskHost(folder: string, ports = '') {
  const access = accessByChoice();
  const settings = new UserSettings(`${folder}/.config`);
  const disk = createDiskService({ access, settings, open: [], sample: { from: '', to: '' }, runtime: '', ports });
  return {
    host: connect(DISK_REQUESTS, (name, input) => answer(DISK_REQUESTS, disk, name, input)),
    /** Grants a file, as choosing it in a dialog does. Returns its path. */
    choose(name: string) {
      grantChosen(access, resolve(folder, name));
      return resolve(folder, name);
    },
  };
}
