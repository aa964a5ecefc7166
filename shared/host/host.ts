import type { z } from 'zod';
import type { DESKTOP_REQUESTS, DiskService, Dropped, DroppedFile, FileKind, FilePurpose, Menu } from './messages.ts';

export type TextAction = z.output<typeof DESKTOP_REQUESTS.editText.input>['action'];

/** The editor's only access to the disk and the system. Paths are absolute, with forward slashes. */
export interface Host extends DiskService {
  /** Empty if the user cancels. */
  pickFiles(kind: FileKind, purpose?: FilePurpose): Promise<string[]>;
  /** `suggestion` is a path or a bare file name. Null if the user cancels. */
  pickSavePath(suggestion: string): Promise<string | null>;
  /**
   * Must be called during the drop or paste, after which `drop` is empty. A host that has to copy the files in first
   * calls `folderToUpdate`, for a folder whose files they should replace.
   */
  pathsOfDropped(
    drop: DataTransfer,
    folderToUpdate: (files: DroppedFile[]) => Promise<string | undefined>,
  ): Promise<Dropped>;
  /**
   * Lets the window show which project is open, and guard unsaved work. `busy` means that files are still waiting to be
   * written.
   */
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
