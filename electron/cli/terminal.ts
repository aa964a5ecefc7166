import { contains, relative } from '../../shared/base/path.ts';

/** A path as the user would type it from here. */
export function shortPath(path: string): string {
  return contains(process.cwd(), path) ? relative(process.cwd(), path) || '.' : path;
}

/** Says what is going on while `work` runs, on a terminal only, and wipes the line afterwards. */
export async function withProgress<Result>(
  label: string,
  work: (showDetail: (detail: string) => void) => Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY) return work(() => {});
  process.stderr.write(`${label}…`);
  try {
    return await work((detail) => process.stderr.write(`\r${label}… ${detail}`));
  } finally {
    process.stderr.clearLine(0);
    process.stderr.cursorTo(0);
  }
}

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Puts off Ctrl+C until `work` is done. If something else is listening for it, that decides. */
export async function uninterrupted(work: () => Promise<void>): Promise<void> {
  let received: NodeJS.Signals | undefined;
  const putOff = (signal: NodeJS.Signals) => {
    received = signal;
  };
  const signals = STOP_SIGNALS.filter((signal) => process.listenerCount(signal) === 0);
  for (const signal of signals) process.on(signal, putOff);
  try {
    await work();
  } finally {
    for (const signal of signals) process.off(signal, putOff);
    if (received) process.kill(process.pid, received);
  }
}
