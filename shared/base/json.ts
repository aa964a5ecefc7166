import { MAX_JSON_DEPTH, MAX_JSON_VALUES } from './limits.ts';

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = new TextEncoder().encode(
  '"\\,[]{}',
);

export const TOO_DEEP = `it is nested more than ${MAX_JSON_DEPTH} levels deep`;

/**
 * Why a text is too much to parse, as a clause. `JSON.parse` has no limits, and two characters can cost it sixty
 * bytes. The text need not be valid.
 */
export function jsonExcess(text: string, maxValues = MAX_JSON_VALUES): string | undefined {
  let depth = 0;
  let values = 0;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) isInString = !isInString;
    else if (isInString) at += code === BACKSLASH ? 1 : 0;
    else if (code === COMMA) values++;
    else if (code === CLOSE_LIST || code === CLOSE_OBJECT) depth--;
    else if (code === OPEN_LIST || code === OPEN_OBJECT) {
      values++;
      if (++depth > MAX_JSON_DEPTH) return TOO_DEEP;
    }
  }
  return values > maxValues ? `it holds more than ${maxValues} values` : undefined;
}

/** For a small file of Flipbake's own, which nobody is asked to mend. Throws unless it is JSON within the limits. */
export function parseOwnJson(bytes: Uint8Array): unknown {
  const text = new TextDecoder().decode(bytes);
  const excess = jsonExcess(text);
  if (excess) throw new RangeError(excess);
  return JSON.parse(text);
}
