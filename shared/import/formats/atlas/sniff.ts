/** Tells an atlas's description from other files by how it starts, without loading a parser. */
import { peekText } from '../../../base/text.ts';

const HEAD_BYTES = 4096;
const STARTS_AS_JSON = /^\s*(?:\{\s*(?:["'}/\w<]|$)|\[\s*(?:["[\]{\d-]|$)|\/[/*])/;
const STARTS_AS_XML = /^\s*<[?!A-Za-z]/;

export function syntaxOf(text: string): 'json' | 'xml' | undefined {
  if (STARTS_AS_JSON.test(text)) return 'json';
  return STARTS_AS_XML.test(text) ? 'xml' : undefined;
}

/**
 * Whether a file starts as JSON or XML. It need not be an atlas. Rule out the binary formats first: an Aseprite file
 * starts with its length, which may spell `{` or `<`.
 */
export function looksLikeDescription(bytes: Uint8Array): boolean {
  // Ignoring nulls lets text in an unsupported encoding reach `decodeText`, whose message says how to convert it.
  return syntaxOf(peekText(bytes, HEAD_BYTES).replaceAll('\0', '')) !== undefined;
}
