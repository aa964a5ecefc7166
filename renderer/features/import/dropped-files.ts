/** Opens dropped or pasted files. A browser hands over copies, so a repainted file has to be put in place of the old one. */

import { equalBytes } from '../../../shared/base/bytes.ts';
import { Cancelled } from '../../../shared/base/errors.ts';
import { basename } from '../../../shared/base/path.ts';
import { listed } from '../../../shared/base/wording.ts';
import type { DroppedFile } from '../../../shared/host/messages.ts';
import { unreadFormatOf } from '../../../shared/import/formats/unread.ts';
import { notesOnPassedOver } from '../../../shared/import/passed-over.ts';
import { filesOf } from '../../../shared/project/queries.ts';
import { isSoundPath, soundsOf } from '../../../shared/project/sounds.ts';
import { artOf, linksOf } from '../../core/art/art.ts';
import { currentSource, editor } from '../../core/document/editor.ts';
import { host } from '../../core/host/host.ts';
import { hideNotice, notify } from '../../ui/notices.ts';
import { ask } from '../../ui/questions.ts';
import { showNotes } from './notes.ts';
import { openPaths } from './open-paths.ts';

/** The question has a button for each folder that the files could update, up to this many. */
const MOST_FOLDERS = 3;

interface Update {
  folder: string;
  names: string[];
}

/** Every file that the project reads, starting with the current sheet's. */
function linkedFiles(): Set<string> {
  const links = [currentSource() ?? [], linksOf(editor().project)].flat();
  const sounds = soundsOf(editor().project).map(({ path }) => path);
  return new Set([...links.flatMap((link) => artOf(link)?.files ?? filesOf(link)), ...sounds]);
}

/** Asks whether files that are named like linked ones, but differ, are new versions. If so, returns their folder and names. */
async function askForUpdate(files: DroppedFile[]): Promise<Update | undefined> {
  const dropped = new Map(files.map(({ name, bytes }) => [name, bytes]));
  const outdated: { path: string; folder: string }[] = [];
  for (const path of linkedFiles()) {
    // A file in a dropped folder is named with that folder, so any tail of the path may be its name.
    for (let end = path.lastIndexOf('/'); end > 0; end = path.lastIndexOf('/', end - 1)) {
      const bytes = dropped.get(path.slice(end + 1));
      const old = bytes && (await host.readArt({ path }).catch(() => undefined));
      if (bytes && old && !equalBytes(old, bytes)) outdated.push({ path, folder: path.slice(0, end) });
    }
  }
  const folders = [...new Set(outdated.map(({ folder }) => folder))].slice(0, MOST_FOLDERS);
  if (folders.length === 0) return undefined;
  const isSound = outdated.every(({ path }) => isSoundPath(path));
  const answer = await ask(
    `Update ${listed(
      outdated.map(({ path }) => basename(path)),
      2,
    )}?`,
    `The project has ${isSound ? 'another sound' : 'other art'} of the same name. Updating replaces it on the disk, and your animations follow.`,
    [
      ...folders.map((value) => ({ label: folders.length > 1 ? `Update in ${basename(value)}` : 'Update', value })),
      { label: isSound ? 'Add as a new sound' : 'Add as new art', value: 'new', look: 'primary' },
    ],
  );
  if (!answer) throw new Cancelled();
  if (answer === 'new') return undefined;
  return {
    folder: answer,
    names: outdated.filter(({ folder }) => folder === answer).map(({ path }) => basename(path)),
  };
}

/** `frameId` is the frame that they were dropped on, if any. */
export async function openDropped(drop: DataTransfer, frameId?: string): Promise<void> {
  hideNotice(); // an earlier drop's error would seem to be about this one
  let update: Update | undefined;
  const { paths, problems, passedOver } = await host.pathsOfDropped(drop, async (copies) => {
    update = await askForUpdate(copies);
    return update?.folder;
  });
  const notes = [
    ...problems.map((text) => ({ file: text, text, isProblem: true })),
    ...notesOnPassedOver(passedOver.map((path) => ({ path, unread: unreadFormatOf(path) }))),
  ];
  const linked = linkedFiles();
  // Linked files are watched, so their new versions need no import.
  const isOnlyUpdate = update && paths.every((path) => linked.has(path));
  if (update) notify(`Updated ${listed(update.names)}.`);
  await openPaths(isOnlyUpdate ? [] : paths, frameId).finally(() => showNotes(notes));
}
