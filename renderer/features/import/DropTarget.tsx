import { useEffect, useState } from 'react';
import { actionFor } from '../../core/actions/availability.ts';
import { paste } from '../../core/document/clipboard.ts';
import { view } from '../../core/view/view.ts';
import { isDragging } from '../../ui/drag.ts';
import { isDialogOpen, isTextField } from '../../ui/focus.ts';
import { attempt } from '../../ui/notices.ts';
import { openDropped } from './dropped-files.ts';

/** Opens files on the clipboard as if they were dropped. If there are none, pastes what was copied in the editor. */
function onPaste(event: ClipboardEvent): void {
  if (isTextField(document.activeElement) || isDragging() || isDialogOpen()) return;
  const pasted = event.clipboardData;
  const takesFrames = actionFor('Mod+V', view().activePanel) === 'frames.paste';
  void attempt(() => (pasted?.files.length ? openDropped(pasted) : takesFrames && paste()));
}

/** Takes files and folders that are dropped or pasted anywhere in the window. */
export function DropTarget() {
  const [isOver, setIsOver] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const onFiles = (type: 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void) => {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        if (!isDialogOpen()) handle(event);
      };
      addEventListener(type, listener, { signal: listening.signal });
    };
    addEventListener('paste', onPaste, { signal: listening.signal });
    onFiles('dragover', () => setIsOver(true));
    onFiles('dragleave', (event) => setIsOver(event.relatedTarget !== null));
    onFiles('drop', (event) => {
      setIsOver(false);
      void attempt(() => event.dataTransfer && openDropped(event.dataTransfer));
    });
    return () => listening.abort();
  }, []);

  return isOver ? <div className="veil drop-target">Drop files or a whole folder</div> : null;
}
