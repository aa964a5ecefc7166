import { useEditor } from '../../core/document/editor.ts';
import { attempt } from '../../ui/notices.ts';
import { bakesFinished } from '../bake/index.ts';
import { documentPaths, inOpeningQueue, releaseProject } from '../project/index.ts';

/** Tells the host to end access to a project's art, once another project is open and the last bake has finished. */
export function tellOfClosedProjects(): void {
  async function close(path: string): Promise<void> {
    await bakesFinished();
    await inOpeningQueue(path, () => releaseProject(path));
  }
  useEditor.subscribe((state, before) => {
    const closed = state.generation === before.generation ? [] : [...documentPaths];
    if (closed.length > 0) documentPaths.clear();
    if (state.path) documentPaths.add(state.path);
    for (const path of closed) void attempt(() => close(path));
  });
}
