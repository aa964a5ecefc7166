/** Tells descriptions from other files by their first bytes, without loading a parser. */

export type Syntax = 'json' | 'xml';

const HEAD_BYTES = 4096;
const STARTS_AS_JSON = /^\s*(?:\{\s*(?:["'}/\w]|$)|\[\s*(?:["[\]{\d-]|$)|\/[/*])/;
const STARTS_AS_XML = /^\s*<[?!A-Za-z]/;

export function syntaxOf(bytes: Uint8Array): Syntax | undefined {
  const head = bytes.subarray(0, HEAD_BYTES);
  // An Aseprite file starts with its length, which may spell `{` or `<`. No text has its runs of zeros.
  if (String.fromCharCode(...head.subarray(0, 32)).includes('\0\0\0')) return undefined;
  const markLength = head.findIndex((byte) => ![0xef, 0xbb, 0xbf, 0xfe, 0xff, 0].includes(byte));
  // With its zero bytes gone, ASCII is the same in every encoding.
  const text = String.fromCharCode(...head.subarray(markLength).filter((byte) => byte !== 0));
  if (STARTS_AS_JSON.test(text)) return 'json';
  return STARTS_AS_XML.test(text) ? 'xml' : undefined;
}

/** Whether this is text that starts as JSON or XML, in any encoding. It need not be an atlas. */
export function looksLikeDescription(bytes: Uint8Array): boolean {
  return syntaxOf(bytes) !== undefined;
}
