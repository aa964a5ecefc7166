/** Reads what was dropped on a browser, which gives the names and bytes of files but not their paths. */

import { UserError } from '../../../shared/base/errors.ts';
import { checkFileCount, isIgnored } from '../../../shared/host/art-folders.ts';
import { type DroppedFile, MAX_REQUEST_BYTES } from '../../../shared/host/messages.ts';

const isFolder = (entry: FileSystemEntry | null): entry is FileSystemDirectoryEntry => entry?.isDirectory === true;

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // Each call gives only the next hundred or so.
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (more.length === 0) return entries;
    entries.push(...more);
  }
}

/** A file in a dropped folder is named by its path from there, such as `pack/hero/idle.png`. */
export async function readDrop(drop: DataTransfer): Promise<{ files: DroppedFile[]; problems: string[] }> {
  const items = [...drop.items].map((item) => ({ file: item.getAsFile(), entry: item.webkitGetAsEntry() }));
  const found: { name: string; file: File }[] = [];
  const problems: string[] = [];
  const unread = (name: string) => void problems.push(`The browser cannot read ${name}.`);

  async function addFolder(folder: FileSystemDirectoryEntry, path: string): Promise<void> {
    for (const entry of (await entriesOf(folder).catch(() => unread(path))) ?? []) {
      const name = `${path}/${entry.name}`;
      if (isIgnored(entry.name)) continue;
      if (isFolder(entry)) await addFolder(entry, name);
      else {
        await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)).then(
          (file) => found.push({ name, file }),
          () => unread(name),
        );
        checkFileCount(found.length);
      }
    }
  }

  for (const { file, entry } of items) {
    if (isFolder(entry)) await addFolder(entry, entry.name);
    else if (file) found.push({ name: file.name, file });
  }
  if (found.length + problems.length === 0) throw new UserError('There is no art in that; drop a folder of images.');
  if (found.reduce((sum, { file }) => sum + file.size, 0) > MAX_REQUEST_BYTES) {
    throw new UserError('That is too much to drop on a browser; put it in the served folder and import it from there.');
  }

  const files: DroppedFile[] = [];
  for (const { name, file } of found) {
    const content = await file.arrayBuffer().catch(() => unread(name));
    if (content) files.push({ name, bytes: new Uint8Array(content) });
  }
  return { files, problems };
}
