import { expect, test, vi } from 'vitest';
import { dirname, join } from '../../../shared/base/path.ts';

const ENTRY_POINTS = /\/(main\.tsx|pixels\.worker\.ts)$/;
const MODULES = Object.entries(import.meta.glob('../../../renderer/**/*.{ts,tsx}'));

test('importing a module starts no worker, listener, timer or subscription', async () => {
  const started = [];
  /** Notes the calls that the editor's own code makes. Libraries and the test runner make some too. */
  function watched(name, real = () => {}) {
    return function (...parameters) {
      const caller = new Error().stack.split('\n')[2];
      if (/[/\\]renderer[/\\](app|features|core|ui|worker)[/\\]/.test(caller)) started.push(`${name} ${caller.trim()}`);
      return real.apply(this, parameters);
    };
  }
  for (const name of ['Worker', 'addEventListener', 'requestAnimationFrame', 'setTimeout', 'setInterval', 'fetch'])
    vi.stubGlobal(name, watched(name, globalThis[name]));

  // The stores that everything follows are watched before any other module can subscribe to them.
  const { useEditor } = await import('../../../renderer/core/document/editor.ts');
  const { useView } = await import('../../../renderer/core/view/view.ts');
  for (const store of [useEditor, useView]) store.subscribe = watched('subscribe', store.subscribe);

  expect(MODULES.length).toBeGreaterThan(0);
  for (const [path, load] of MODULES) if (!ENTRY_POINTS.test(path)) await load();
  expect(started).toEqual([]);
  expect((await import('../../../renderer/core/host/host.ts')).host).toBeUndefined();
});

test("the editor's thread imports only types from the worker", () => {
  const sources = import.meta.glob('../../../renderer/{app,core}/**/*.{ts,tsx}', {
    query: '?raw',
    import: 'default',
    eager: true,
  });
  const fromWorker = Object.entries(sources).flatMap(([path, text]) =>
    [...text.matchAll(/^(?:import|export) [^;]*?'(\.[^']+)';/gm)]
      .filter(([, specifier]) => join(dirname(path), specifier).includes('renderer/worker/'))
      .map(([statement]) => statement),
  );
  expect(fromWorker.length).toBeGreaterThan(0);
  expect(fromWorker.filter((statement) => !/^\w+ type /.test(statement))).toEqual([]);
});
