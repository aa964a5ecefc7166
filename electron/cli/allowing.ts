import { Option } from 'commander';
import type { Trust } from '../disk/art/art-scope.ts';
import { absolutePath } from '../disk/files.ts';

export interface AllowFlag {
  allow?: string[];
}

export const allowOption = () =>
  new Option(
    '--allow <folder>',
    "read art there, outside the project's folder and repository; may be repeated",
  ).argParser((folder, earlier: string[] = []) => [...earlier, absolutePath(folder)]);

/** A command trusts its working folder, and for this run the folders of `--allow`. */
export const trustOf = ({ allow }: AllowFlag): Trust => ({ working: [absolutePath('.')], allow });
