/** What is taken from a folder of art, whether the disk lists it or a browser hands it over. */

import { UserError } from '../base/errors.ts';
import { isProjectPath } from '../project/paths.ts';

/** A folder with more files than this was almost certainly chosen by mistake. */
const MAX_FILES = 20_000;

export function checkFileCount(count: number): void {
  if (count > MAX_FILES) throw new UserError(`That is over ${MAX_FILES} files; choose a smaller folder.`);
}

/** Files that are often beside art but are not art: hidden and system files, packages, projects and blobs. */
export const isIgnored = (name: string) =>
  /^\.|^(node_modules|__MACOSX|thumbs\.db|desktop\.ini)$|\.flipbin$/i.test(name) || isProjectPath(name);

/** Unity and Godot keep one of these beside each file. */
export const isEngineRecord = (name: string) => /\.(meta|import|uid)$/i.test(name);
