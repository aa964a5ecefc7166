/** Counts what React renders in the built editor, through the hook that it offers to its developer tools. */
import type { Page } from '@playwright/test';

export interface Renders {
  commits: number;
  /** How many times a component rendered, by the panel that it is in; `window` for one that is in none. */
  components: Record<string, number>;
}

/** As text, so that no compiler's helpers get into it. A fibre's flag 1 says that its component was run. */
const HOOK = `{
  const visit = (fibre, panel) => {
    const here = fibre.memoizedProps?.['data-panel'] ?? panel;
    const isComponent = typeof fibre.type !== 'string' && fibre.type !== null;
    if (isComponent && fibre.flags & 1) renders.components[here] = (renders.components[here] ?? 0) + 1;
    if (fibre.child === fibre.alternate?.child) return;
    for (let child = fibre.child; child; child = child.sibling) visit(child, here);
  };
  globalThis.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
    supportsFiber: true,
    inject: () => 1,
    onCommitFiberRoot(_, root) {
      if (!globalThis.renders) return;
      renders.commits++;
      visit(root.current, 'window');
    },
  };
}`;

/** Reloads the page, since React looks for the hook only as it starts. */
export async function watchRenders(page: Page): Promise<void> {
  await page.addInitScript(HOOK);
  await page.reload();
}

export async function rendersDuring(page: Page, work: () => Promise<unknown>): Promise<Renders> {
  await page.evaluate('globalThis.renders = { commits: 0, components: {} }');
  await work();
  return page.evaluate<Renders>('{ const counted = renders; renders = undefined; counted }');
}
