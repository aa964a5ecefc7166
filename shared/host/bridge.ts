/**
 * What the desktop app's preload script gives the page. It does not import zod, so that the preload script stays small.
 */
import type { DESKTOP_REQUESTS, Reply } from './messages.ts';

export type DesktopRequestName = keyof typeof DESKTOP_REQUESTS;

export const BRIDGE_NAME = 'flipbakeDesktop';

export const CHANNELS = { request: 'flipbake:request', dropped: 'flipbake:dropped', command: 'flipbake:command' };

/** Sent when the user closes a window that has unsaved work. */
export const CLOSE_COMMAND = 'window.close';

export interface DesktopBridge {
  requests: Record<DesktopRequestName, (input: unknown) => Promise<Reply>>;
  /** Returns a dropped file's path, and allows the editor to read it. Returns null for a file that is not on disk. */
  pathOfDropped(file: File): Promise<string | null>;
  /** Listens for commands from the native menu and the window's close button. */
  onCommand(listener: (command: string) => void): void;
}
