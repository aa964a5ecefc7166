import type { Host } from '../../../shared/host/host.ts';

/** The world outside the window: files, dialogs and the native menu. It is undefined until `connectHost` is called. */
export let host: Host;

export function connectHost(given: Host): void {
  host = given;
}
