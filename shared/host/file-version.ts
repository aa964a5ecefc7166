import { crc32 } from '../runtime/blob/crc32.ts';

/** Identifies a project file's contents. A file that is rewritten with the same bytes keeps its version. */
export const versionOf = (bytes: Uint8Array) => `${bytes.length}:${crc32(bytes)}`;
