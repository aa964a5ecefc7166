import { Option } from 'commander';
import { ArtScope, type Trust } from '../disk/art/art-scope.ts';
import { absolutePath } from '../disk/files.ts';

export interface AllowFlag {
  allow?: string[];
}

export const allowOption = () =>
  new Option(
    '--allow <folder>',
    "read art there, outside the project's folder and repository; may be repeated",
  ).argParser((folder, earlier: string[] = []) => [...earlier, absolutePath(folder)]);

/** A command trusts its working folder, and the folders of `--allow`. */
export const trustOf = ({ allow }: AllowFlag): Trust => ({ working: [absolutePath('.')], allow });

/** Remembers the folders of `--allow` for this project, so that the flag is needed once. */
export async function rememberAllowed(project: string, { allow }: AllowFlag): Promise<void> {
  if (allow) await (await ArtScope.ofProject(project, {})).remember({ folders: allow });
}
