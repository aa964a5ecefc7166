import type { Notices } from '../../../base/notices.ts';
import { basename } from '../../../base/path.ts';
import { decodeText } from '../../../base/text.ts';
import { MAX_DESCRIPTION_BYTES } from '../../../project/limits.ts';
import type { Description } from './description.ts';
import { parseJsonAtlas } from './json.ts';
import { syntaxOf } from './sniff.ts';
import { parseSparrowAtlas } from './sparrow.ts';
import { notAnAtlas } from './wording.ts';

/** Reads one description, choosing its format by its content. */
export function parseDescription(bytes: Uint8Array, path: string, notices: Notices): Description {
  const file = basename(path);
  if (bytes.length > MAX_DESCRIPTION_BYTES) throw notAnAtlas(file, `it is over ${MAX_DESCRIPTION_BYTES / 2 ** 20} MiB`);
  const text = decodeText(bytes, file).trimEnd();
  const syntax = syntaxOf(text);
  if (!syntax) throw notAnAtlas(file, text ? 'it is neither JSON nor XML' : 'it is empty');
  return (syntax === 'json' ? parseJsonAtlas : parseSparrowAtlas)(text, path, notices);
}
