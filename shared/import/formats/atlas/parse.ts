import { UserError } from '../../../base/errors.ts';
import { Notices } from '../../../base/notices.ts';
import { basename } from '../../../base/path.ts';
import { decodeText, peekText } from '../../../base/text.ts';
import { MAX_DESCRIPTION_BYTES } from '../../../project/limits.ts';
import type { Description } from './description.ts';
import { readCocosAtlas } from './readers/cocos.ts';
import { parseSpriteFrames } from './readers/godot.ts';
import { parseJsonAtlas } from './readers/json.ts';
import { parseLibgdxAtlas } from './readers/libgdx.ts';
import { readSparrowAtlas } from './readers/sparrow.ts';
import { parseUnityMeta } from './readers/unity.ts';
import { parseXmlTree } from './readers/xml-tree.ts';
import { syntaxOf } from './sniff.ts';
import { NotAnAtlas, notAnAtlas, UNKNOWN_START } from './wording.ts';

/** Reads one description, choosing its format by its content. */
export function parseDescription(bytes: Uint8Array, path: string, notices: Notices): Description {
  const file = basename(path);
  if (bytes.length > MAX_DESCRIPTION_BYTES) throw notAnAtlas(file, `it is over ${MAX_DESCRIPTION_BYTES / 2 ** 20} MiB`);
  const syntax = syntaxOf(bytes);
  if (syntax === 'binary plist') throw binaryPlistError(bytes, file);
  const text = decodeText(bytes, file).trimEnd();
  if (!syntax) throw notAnAtlas(file, text ? UNKNOWN_START : 'it is empty');
  return PARSERS[syntax](text, path, notices);
}

/** Whether a file only has an atlas's syntax, as a Spine skeleton or a Godot theme has. A damaged atlas does not count. */
export function isOtherText(bytes: Uint8Array, path: string): boolean {
  try {
    parseDescription(bytes, path, new Notices());
    return false;
  } catch (error) {
    return error instanceof NotAnAtlas;
  }
}

function parseXmlAtlas(text: string, path: string, notices: Notices): Description {
  const roots = parseXmlTree(text, basename(path));
  return roots[0]?.name === 'plist' ? readCocosAtlas(roots[0], path, notices) : readSparrowAtlas(roots, path, notices);
}

const PARSERS = {
  json: parseJsonAtlas,
  xml: parseXmlAtlas,
  libgdx: parseLibgdxAtlas,
  godot: parseSpriteFrames,
  unity: parseUnityMeta,
};

function binaryPlistError(bytes: Uint8Array, file: string): UserError {
  return peekText(bytes, bytes.length).includes('frames')
    ? new UserError(`${file} is a binary property list; export it as XML, or convert it with "plutil -convert xml1".`)
    : notAnAtlas(file, 'it has no "frames"');
}
