/** Text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark. Throws a `TypeError` on anything else. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // Without a mark, UTF-16 shows itself by the zero byte beside the first ASCII character.
  const littleEndian = (first === 0xff && second === 0xfe) || (first > 0 && second === 0);
  const bigEndian = (first === 0xfe && second === 0xff) || (first === 0 && second > 0);
  const encoding = littleEndian ? 'utf-16le' : bigEndian ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}

/** The line, counted from 1, that holds an offset into a text, whatever its line endings. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = 0; at < offset; at++) if (text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n')) line++;
  return line;
}
