/** The code that a bake can write beside a blob, so that a mistyped name does not compile. */
import { stemOf } from '../project/paths.ts';
import type { Project } from '../project/schema.ts';
import { loadSet } from '../runtime/index.ts';
import type { BakedFile } from './bake.ts';
import { namesClass } from './names-class.ts';
import { namesModule } from './names-module.ts';

/** By the project's setting that asks for each. */
const LANGUAGES = {
  types: { extension: '.ts', generate: namesModule },
  csharp: { extension: '.cs', generate: namesClass },
};

export type NamesLanguage = keyof typeof LANGUAGES & keyof Project;
export const NAMES_LANGUAGES = Object.keys(LANGUAGES) as NamesLanguage[];

export const namesFileName = (language: NamesLanguage, blobName: string) =>
  stemOf(blobName) + LANGUAGES[language].extension;

export const languageOf = (name: string) => NAMES_LANGUAGES.find((it) => name.endsWith(LANGUAGES[it].extension));

/** `blobNames` are the file names of all the project's blobs. `folders` name the namespace of a class. */
export function namesFile(
  language: NamesLanguage,
  blob: BakedFile,
  blobNames: readonly string[],
  folders: readonly string[] = [],
): BakedFile {
  const stems = blobNames.map(stemOf);
  const code = LANGUAGES[language].generate(loadSet(blob.bytes), stemOf(blob.name), stems, folders);
  return { name: namesFileName(language, blob.name), bytes: new TextEncoder().encode(code) };
}
