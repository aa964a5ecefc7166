/**
 * The behaviour that differs between Windows, macOS and Linux. The platform is a parameter, so that tests can try all
 * three.
 */
import { posix, win32 } from 'node:path';
import { fileURLToPath } from 'node:url';
import { basename } from '../../shared/base/path.ts';
import { absolutePath } from '../disk/files.ts';

export type Platform = NodeJS.Platform;

export interface CommandLine {
  argv: readonly string[];
  /** The working folder of the process that started the app. */
  cwd: string;
  /** Run as `electron <app>`, so that the first plain argument is the app itself. */
  isFromSource: boolean;
}

/** The files named on a command line, as absolute paths. A Linux desktop names them as `file:` addresses. */
export function fileArguments(platform: Platform, { argv, cwd, isFromSource }: CommandLine): string[] {
  const end = argv.includes('--') ? argv.indexOf('--') : argv.length;
  const isSwitch = (at: number) => at <= end && (argv[at].startsWith('-') || argv[at - 1] === '-r');
  const plain = argv.filter((argument, at) => at > 0 && argument !== '' && !isSwitch(at));
  const system = platform === 'win32' ? win32 : posix;
  return plain.slice(isFromSource ? 1 : 0).map((file) => absolutePath(withoutScheme(file), cwd, system));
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
