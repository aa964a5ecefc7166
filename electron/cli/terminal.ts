import { isAbsolute, relative } from 'pathe';

/** A path as the user would type it from here. */
export function shortPath(path: string): string {
  const route = relative(process.cwd(), path);
  return route.startsWith('..') || isAbsolute(route) ? path : route || '.';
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
