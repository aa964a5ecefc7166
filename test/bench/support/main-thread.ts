/** What a page's main thread spends, as Chromium itself accounts for it. */
import type { Page } from '@playwright/test';

/** The milliseconds of processor time that the main thread uses during `work`: script, style, layout and painting. */
export async function mainThreadMs(page: Page, work: () => Promise<unknown>): Promise<number> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async () => {
    const { metrics } = await devTools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN);
  };
  const before = await read();
  await work();
  const used = (await read()) - before;
  await devTools.detach();
  return used;
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds by the clock, and of the thread's processor time. */
  dur?: number;
  tdur?: number;
  /** When it happened, in microseconds of the thread's processor time. */
  tts?: number;
  args: { name?: string; data?: { type?: string } };
}

/** The longest task of the main thread during `work`, in milliseconds by the clock and of processor time. */
export async function longestTask(page: Page, work: () => Promise<unknown>) {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await work();
  const events: TraceEvent[] = JSON.parse(String(await browser?.stopTracing())).traceEvents;
  const threadOf = ({ pid, tid }: TraceEvent) => `${pid} ${tid}`;
  const mainThreads = new Set(events.filter(({ args }) => args.name === 'CrRendererMain').map(threadOf));
  const tasks = events.filter((event) => event.name === 'RunTask' && mainThreads.has(threadOf(event)));
  if (tasks.length === 0) throw new Error('The trace has no task of the main thread.');
  const longest = (time: 'dur' | 'tdur') => tasks.reduce((most, task) => Math.max(most, task[time] ?? 0), 0) / 1000;
  return { clock: longest('dur'), processor: longest('tdur') };
}

/** A message that is posted in an animation frame arrives once that frame has been painted. */
const MARK_KEY_AND_PAINT = `globalThis.painted = new Promise((resolve) => {
  addEventListener('keydown', function mark({ key }) {
    if (['Control', 'Meta', 'Shift', 'Alt'].includes(key)) return;
    removeEventListener('keydown', mark, true);
    performance.mark('key');
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(void performance.mark('paint'));
    requestAnimationFrame(() => port2.postMessage(null));
  }, true);
}); undefined`;

/**
 * For each key that `work` presses with the function that it is given, the milliseconds of processor time that the main
 * thread uses from then until the next frame is painted.
 */
export async function keyToPaintMs(page: Page, work: (press: (key: string) => Promise<void>) => Promise<void>) {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: ['blink.user_timing', 'devtools.timeline'] });
  await work(async (key) => {
    await page.evaluate(MARK_KEY_AND_PAINT);
    await page.keyboard.press(key);
    await page.evaluate('painted');
  });
  const events: TraceEvent[] = JSON.parse(String(await browser?.stopTracing())).traceEvents;
  const timesOf = (isWanted: (event: TraceEvent) => boolean) =>
    events
      .filter(isWanted)
      .map(({ tts = Number.NaN }) => tts / 1000)
      .sort((a, b) => a - b);
  const [keys, paints] = ['key', 'paint'].map((mark) => timesOf(({ name }) => name === mark));
  // The editor's own listener runs before the one that marks the key, so the time counts from the event's dispatch.
  const dispatches = timesOf(({ name, args }) => name === 'EventDispatch' && args.data?.type === 'keydown');
  return keys.map((marked, index) => paints[index] - (dispatches.findLast((at) => at <= marked) ?? Number.NaN));
}
