import { contains, relative } from '../../shared/base/path.ts';

/** A path as the user would type it from here. */
export function shortPath(path: string): string {
  return contains(process.cwd(), path) ? relative(process.cwd(), path) || '.' : path;
}

/** Says what is going on while `work` runs, on a terminal only, and wipes the line afterwards. */
export async function withProgress<Result>(label: string, work: () => Promise<Result>): Promise<Result> {
  if (!process.stderr.isTTY) return work();
  process.stderr.write(`${label}…`);
  try {
    return await work();
  } finally {
    process.stderr.clearLine(0);
    process.stderr.cursorTo(0);
  }
}
