import { crc32 } from '../runtime/blob/crc32.ts';

/** Tells one content of a project file from another. A file that is written again unchanged keeps its version. */
export const versionOf = (bytes: Uint8Array) => `${bytes.length}:${crc32(bytes)}`;
