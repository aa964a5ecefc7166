import { create } from 'zustand';
import type { FileKind, FilePurpose } from '../../../shared/host/messages.ts';

export interface FileChoice {
  kind: FileKind;
  purpose?: FilePurpose;
  /** Set when choosing where to save: the path to suggest. */
  saveAs?: string;
  finish(paths: string[]): void;
}

export const useFileChoice = create<{ choice?: FileChoice }>(() => ({}));

/** Opens the browser host's in-page file chooser. Returns nothing if it is cancelled. */
export function chooseFiles(request: Omit<FileChoice, 'finish'>): Promise<string[]> {
  useFileChoice.getState().choice?.finish([]);
  return new Promise((resolve) => {
    const finish = (paths: string[]) => {
      useFileChoice.setState({ choice: undefined });
      resolve(paths);
    };
    useFileChoice.setState({ choice: { ...request, finish } });
  });
}
