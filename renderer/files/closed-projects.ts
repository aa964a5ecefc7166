import { host } from '../host/host.ts';
import { useEditor } from '../state/editor.ts';
import { attempt } from '../state/notices.ts';
import { bakesOver } from './bake.ts';
import { inTurnAtLinks } from './project-files.ts';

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
