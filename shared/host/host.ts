import type { DiskService, FileKind, Menu } from './messages.ts';

export type TextAction = 'undo' | 'redo' | 'cut' | 'copy' | 'paste' | 'selectAll';

/** All that the editor knows of the world outside its window. Paths are absolute, with forward slashes. */
export interface Host extends DiskService {
  /** Empty if the user cancels. */
  pickFiles(kind: FileKind): Promise<string[]>;
  /** `suggestion` is a path or a bare file name. Null if the user cancels. */
  pickSavePath(suggestion: string): Promise<string | null>;
  pathOfDropped(file: File): Promise<string>;
  /** Lets the window show which project is open, and guard unsaved work. It is `busy` while files are still to be written. */
  setDocument(state: { path: string | null; edited: boolean; busy: boolean }): void;
  /** Present where there is a native window and menu. */
  native?: {
    setMenus(menus: Menu[]): void;
    onCommand(listener: (command: string) => void): void;
    /** Closes the window even if it has unsaved work. */
    closeWindow(): void;
    nextHandedFiles(): Promise<string[]>;
    showInFolder(path: string): Promise<unknown>;
    editText(action: TextAction): void;
  };
}
