/** Puts the desktop app's real disk service behind a mocked `host`, with every request checked as it is in the app. */
import { resolve } from 'pathe';
import { accessByChoice, grantChosen } from '../../../electron/disk/services/access.ts';
import { createDiskService } from '../../../electron/disk/services/disk-service.ts';
import { UserSettings } from '../../../electron/disk/user-settings.ts';
import { answer, connect, DISK_REQUESTS } from '../../../shared/host/messages.ts';

/** Calling it again is a restart: only the files remain. */
export function startHost(host: object, folder: string) {
  const access = accessByChoice();
  const settings = new UserSettings(`${folder}/.config`);
  const disk = createDiskService({ access, settings, open: [], sample: { from: '', to: '' }, runtime: '' });
  Object.assign(
    host,
    connect(DISK_REQUESTS, (name, input) => answer(DISK_REQUESTS, disk, name, input)),
  );
  return {
    choose(name: string) {
      grantChosen(access, resolve(folder, name));
      return resolve(folder, name);
    },
  };
}
