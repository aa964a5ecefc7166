import { poll } from '../../../shared/base/polling.ts';
import { host } from '../../core/host/host.ts';
import { isDragging } from '../../ui/drag.ts';
import { commitTyping, isDialogOpen } from '../../ui/focus.ts';
import { attempt } from '../../ui/notices.ts';
import { openPaths } from './open-paths.ts';

const LOOK_INTERVAL_MS = 100;

/** Opens what the system hands to the running app, once the artist has finished any dialog or drag. */
export async function openHandedFiles(): Promise<void> {
  while (host.native) {
    const paths = await host.native.nextHandedFiles();
    await poll(() => ({ done: !isDialogOpen() && !isDragging() }), { intervalMs: LOOK_INTERVAL_MS });
    commitTyping();
    await attempt(() => openPaths(paths));
  }
}
