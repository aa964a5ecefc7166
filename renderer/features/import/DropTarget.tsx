import { useEffect, useState } from 'react';
import { actionFor } from '../../core/actions/availability.ts';
import { paste } from '../../core/document/clipboard.ts';
import { currentAnimation } from '../../core/document/editor.ts';
import { playhead } from '../../core/playback/playhead.ts';
import { view } from '../../core/view/view.ts';
import { isDragging } from '../../ui/drag.ts';
import { isDialogOpen, isTextField } from '../../ui/focus.ts';
import { attempt } from '../../ui/notices.ts';
import { frameUnder, pointAt } from '../timeline/index.ts';
import { openDropped } from './dropped-files.ts';

/** Opens files on the clipboard as if they were dropped. If there are none, pastes what was copied in the editor. */
function onPaste(event: ClipboardEvent): void {
  if (isTextField(document.activeElement) || isDragging() || isDialogOpen()) return;
  const pasted = event.clipboardData;
  const takesFrames = actionFor('Mod+V', view().activePanel) === 'frames.paste';
  void attempt(() => (pasted?.files.length ? openDropped(pasted) : takesFrames && paste()));
}

/** Until the drop, a browser tells only the types of the files. Some systems take an OGG for a video. */
function carriesSounds({ dataTransfer }: DragEvent): boolean {
  const files = [...(dataTransfer?.items ?? [])].filter(({ kind }) => kind === 'file');
  return files.length > 0 && files.every(({ type }) => /^audio\/|\/ogg$/.test(type));
}

/** The frame that dropped sounds would go on, if the timeline is on show. */
const soundLanding = (event: DragEvent) =>
  carriesSounds(event) && document.querySelector('.frame-strip')
    ? (frameUnder(event) ?? playhead.shown?.player.frame)
    : undefined;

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
    // A sound marks its frame, and needs no veil, which would hide the frames.
    const show = (event?: DragEvent) => {
      const frame = event && soundLanding(event);
      pointAt({ replaced: frame });
      setIsOver(event !== undefined && frame === undefined);
    };
    onFiles('dragover', show);
    onFiles('dragleave', (event) => show(event.relatedTarget === null ? undefined : event));
    onFiles('drop', (event) => {
      show();
      const frameId = currentAnimation()?.frames[frameUnder(event) ?? -1]?.id;
      void attempt(() => event.dataTransfer && openDropped(event.dataTransfer, frameId));
    });
    return () => listening.abort();
  }, []);

  return isOver ? <div className="veil drop-target">Drop files or a whole folder</div> : null;
}
