import { useEffect, useState } from 'react';
import { openPaths } from '../files/project-files.ts';
import { host } from '../host/host.ts';
import { attempt } from '../state/notices.ts';

async function openFiles(files: File[]): Promise<void> {
  const paths: string[] = [];
  for (const file of files) await attempt(async () => paths.push(await host.pathOfDropped(file)));
  await openPaths(paths);
}

/** Takes files dropped anywhere in the window, and shows that it will. */
export function DropTarget() {
  const [isOver, setIsOver] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const onFiles = (type: 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void) => {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        handle(event);
      };
      addEventListener(type, listener, { signal: listening.signal });
    };
    onFiles('dragover', () => setIsOver(true));
    onFiles('dragleave', (event) => setIsOver(event.relatedTarget !== null));
    onFiles('drop', (event) => {
      setIsOver(false);
      void attempt(() => openFiles([...(event.dataTransfer?.files ?? [])]));
    });
    return () => listening.abort();
  }, []);

  return isOver ? <div className="veil drop-target">Drop to open</div> : null;
}
