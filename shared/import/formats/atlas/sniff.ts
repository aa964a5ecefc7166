/** Tells an atlas's description from other files by how it starts, without loading a parser. */

import { peekText } from '../../../base/text.ts';
import { unreadByContent } from '../unread.ts';

const HEAD_BYTES = 4096;

/** The first that matches decides. A libGDX atlas starts with an image's name, which may start as JSON does. */
const STARTS = [
  ['libgdx', /^\s*[^\s{][^\r\n]*[\r\n]\s*(?:size\s*:\s*\d+\s*,|(?:format|filter|repeat|pma)\s*:)/],
  ['json', /^\s*(?:\{\s*(?:["'}/\w<]|$)|\[\s*(?:["[\]{\d-]|$)|\/[/*])/],
  ['xml', /^\s*<[?!A-Za-z]/],
  ['godot', /^\s*\[gd_(?:resource|scene)\b/],
  ['unity', /^fileFormatVersion\s*:/m],
  ['binary plist', /^bplist\d/],
] as const;

/**
 * The syntax that a file starts in. It need not be an atlas. Rule out the binary formats first: an Aseprite file starts
 * with its length, which may spell `{` or `<`.
 */
export function syntaxOf(bytes: Uint8Array): (typeof STARTS)[number][0] | undefined {
  // Ignoring nulls lets text in an unsupported encoding reach `decodeText`, whose message says how to convert it.
  const head = peekText(bytes, HEAD_BYTES).replaceAll('\0', '');
  return STARTS.find(([, start]) => start.test(head))?.[0];
}

export const looksLikeDescription = (bytes: Uint8Array) => syntaxOf(bytes) !== undefined && !unreadByContent(bytes);
