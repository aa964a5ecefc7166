/** What each system expects of an app, as plain functions, so that all three can be tested on any one. */
import { posix, win32 } from 'node:path';
import { fileURLToPath } from 'node:url';
import { basename, normalize } from 'pathe';

export type Platform = NodeJS.Platform;

export interface CommandLine {
  argv: readonly string[];
  /** The launcher's folder. */
  cwd: string;
  /** Run as `electron <app>`, so that the first plain argument is the app itself. */
  isFromSource: boolean;
}

/** The files named on a command line, as absolute paths. A Linux desktop names them as `file:` addresses. */
export function fileArguments(platform: Platform, { argv, cwd, isFromSource }: CommandLine): string[] {
  const end = argv.includes('--') ? argv.indexOf('--') : argv.length;
  const isSwitch = (at: number) => at <= end && (argv[at].startsWith('-') || argv[at - 1] === '-r');
  const plain = argv.filter((argument, at) => at > 0 && argument !== '' && !isSwitch(at));
  const { resolve } = platform === 'win32' ? win32 : posix;
  return plain.slice(isFromSource ? 1 : 0).map((file) => normalize(resolve(cwd, withoutScheme(file))));
}

function withoutScheme(file: string): string {
  try {
    return fileURLToPath(file);
  } catch {
    return file;
  }
}

/** On macOS the menu bar names the app and the close button marks unsaved work, so the title is the file alone. */
export function windowTitle(platform: Platform, pageTitle: string, path: string | null): string {
  if (platform !== 'darwin') return pageTitle;
  return path ? basename(path) : 'Untitled';
}

export const outlivesItsWindow = (platform: Platform) => platform === 'darwin';

/** Holding a window open to ask about unsaved work cancels a quit, so this remembers what was to happen. */
export class CloseGuard {
  hasUnsavedWork = false;
  #isQuitting = false;
  #wasHeldFromQuitting = false;

  quitBegan(): void {
    this.#isQuitting = true;
  }

  /** Whether the window, which is about to close, has to stay and ask. */
  holds(): boolean {
    if (!this.hasUnsavedWork) return false;
    this.#wasHeldFromQuitting = this.#isQuitting;
    this.#isQuitting = false;
    return true;
  }

  /** The artist has saved or let go. Gives what was held up. */
  release(): 'quit' | 'close' {
    this.hasUnsavedWork = false;
    return this.#wasHeldFromQuitting ? 'quit' : 'close';
  }
}
