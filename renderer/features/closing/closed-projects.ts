import { useEditor } from '../../core/document/editor.ts';
import { host } from '../../core/host/host.ts';
import { attempt } from '../../ui/notices.ts';
import { bakesFinished } from '../bake/index.ts';
import { inOpeningQueue } from '../project/index.ts';

/** Tells the host to end access to a project's art, once another project is open and the last bake has finished. */
export function tellOfClosedProjects(): void {
  /** Every path that the open document has had. After Save as, its art is still allowed under the earlier path. */
  let paths = new Set<string>();
  async function close(path: string): Promise<void> {
    await bakesFinished();
    await inOpeningQueue(path, () => paths.has(path) || host.closeProject({ path }));
  }
  useEditor.subscribe((state, before) => {
    const closed = state.generation === before.generation ? [] : [...paths];
    if (closed.length > 0) paths = new Set();
    if (state.path) paths.add(state.path);
    for (const path of closed) void attempt(() => close(path));
  });
}
