import { useEditor } from '../../core/document/editor.ts';
import { host } from '../../core/host/host.ts';
import { attempt } from '../../ui/notices.ts';
import { bakesOver } from '../bake/index.ts';
import { inTurnAtLinks } from '../project/index.ts';

/** Gives up the art of a project once another is open, and its last bake is over. */
export function tellOfClosedProjects(): void {
  /** Every path that the open document has had: after Save As, its art is still allowed under an earlier one. */
  let paths = new Set<string>();
  async function close(path: string): Promise<void> {
    await bakesOver();
    await inTurnAtLinks(() => paths.has(path) || host.closeProject({ path }));
  }
  useEditor.subscribe((state, before) => {
    const closed = state.generation === before.generation ? [] : [...paths];
    if (closed.length > 0) paths = new Set();
    if (state.path) paths.add(state.path);
    for (const path of closed) void attempt(() => close(path));
  });
}
