import { basename } from 'pathe';
import type { Notices } from '../../../base/notices.ts';
import { decodeText } from '../../../base/text.ts';
import { MAX_DESCRIPTION_BYTES } from '../../../project/limits.ts';
import type { Description } from './description.ts';
import { parseJsonAtlas } from './json.ts';
import { syntaxOf } from './sniff.ts';
import { parseSparrowAtlas } from './sparrow.ts';
import { notAnAtlas } from './wording.ts';

/** Reads one description, choosing its format by its content. */
export function parseDescription(bytes: Uint8Array, path: string, notices: Notices): Description {
  const syntax = syntaxOf(bytes);
  if (!syntax) throw notAnAtlas(basename(path), bytes.length ? 'it is neither JSON nor XML' : 'it is empty');
  if (bytes.length > MAX_DESCRIPTION_BYTES)
    throw notAnAtlas(basename(path), `it is over ${MAX_DESCRIPTION_BYTES / 2 ** 20} MiB`);
  const parse = syntax === 'json' ? parseJsonAtlas : parseSparrowAtlas;
  return parse(textOf(bytes, notices).trimEnd(), path, notices);
}

function textOf(bytes: Uint8Array, notices: Notices): string {
  try {
    return decodeText(bytes);
  } catch {
    const western = new TextDecoder('windows-1252').decode(bytes);
    const declared = inDeclaredEncoding(bytes, western);
    if (declared !== undefined) return declared;
    notices.add('The text is not UTF-8 and was read as Windows-1252; if names look wrong, save it as UTF-8.');
    return western;
  }
}

/** Undefined unless an XML declaration names an encoding that fits. */
function inDeclaredEncoding(bytes: Uint8Array, roughText: string): string | undefined {
  const encoding = /^\s*<\?xml[^>]*\sencoding\s*=\s*["']([\w-]+)/.exec(roughText)?.[1];
  // A declaration that could be read byte by byte is not in UTF-16, whatever it says.
  if (!encoding || /^utf/i.test(encoding)) return undefined;
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
