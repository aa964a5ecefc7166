/**
 * Runs before each file that tests the editor, whose stores last as long as their modules do. It gives the file modules,
 * globals and timers of its own, as a new process would, in a tenth of the time.
 */
import { afterAll, vi } from 'vitest';

vi.unstubAllGlobals();
vi.resetModules();

const timers: NodeJS.Timeout[] = [];
for (const name of ['setTimeout', 'setInterval'] as const) {
  const start = globalThis[name];
  vi.stubGlobal(name, (...given) => {
    timers.push(start(...given));
    return timers.at(-1);
  });
}

afterAll(() => {
  vi.useRealTimers();
  for (const timer of timers) clearTimeout(timer);
});
