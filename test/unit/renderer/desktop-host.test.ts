import { setImmediate as nextTask } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { createDesktopHost } from '../../../renderer/core/host/desktop-host.ts';

test.each([
  ['pickFiles', 'art', []],
  ['pickSavePath', 'hero.flipbake', null],
])('files from a second launch wait for the system’s dialog: %s', async (dialog, input, value) => {
  let closeDialog: () => void;
  const requests = {
    [dialog]: () => new Promise((resolve) => (closeDialog = () => resolve({ value }))),
    nextHandedFiles: async () => ({ value: ['/other.flipbake'] }),
  };
  const host = createDesktopHost({ requests });
  const onHanded = vi.fn();
  const handing = host.native.nextHandedFiles().then(onHanded);
  void host[dialog](input);
  await nextTask();
  expect(onHanded).not.toHaveBeenCalled();
  closeDialog();
  await handing;
  expect(onHanded).toHaveBeenCalledWith(['/other.flipbake']);
});
