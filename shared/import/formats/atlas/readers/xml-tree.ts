import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { UserError } from '../../../../base/errors.ts';
import type { OrderedObject } from '../../../../base/json.ts';
import { broken } from '../wording.ts';

export interface XmlElement {
  /** Without a namespace prefix. */
  name: string;
  attributes: OrderedObject;
  children: XmlElement[];
  /** What it holds besides its children. */
  text: string;
}

/** The parser's ordered form: one key for the element's name, and one for its attributes. */
type ParsedNode = Record<string, unknown>;

const ATTRIBUTES = ':@';
const TEXT = '#text';
const ATTRIBUTE_PREFIX = '@';
const MAX_DEPTH = 100;
const MAX_TAGS = 250_000;
const PREDEFINED: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** The top-level elements. Comments are left out, and entities that the file declares are refused. */
export function parseXmlTree(text: string, file: string): XmlElement[] {
  if (text.includes('<!ENTITY')) {
    throw new UserError(`${file} declares XML entities, which are never expanded; write their values in place.`);
  }
  if (text.split('<', MAX_TAGS + 2).length > MAX_TAGS + 1) throw broken(file, `it has more than ${MAX_TAGS} tags`);
  const verdict = XMLValidator.validate(text.trimStart(), { allowBooleanAttributes: true });
  if (verdict !== true) throw broken(file, describeFault(text, verdict.err));
  const parser = new XMLParser({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: ATTRIBUTE_PREFIX,
    ignoreDeclaration: true,
    ignorePiTags: true,
    removeNSPrefix: true,
    processEntities: false,
    parseTagValue: false,
    trimValues: false,
    maxNestedTags: MAX_DEPTH,
  });
  try {
    return elementsOf(parser.parse(text));
  } catch {
    throw broken(file, `it is not valid XML, or is nested more than ${MAX_DEPTH} levels deep`);
  }
}

function describeFault(text: string, { line, msg }: { line: number; msg: string }): string {
  if (/^(Unclosed tag|Invalid '\[)/.test(msg) || !text.endsWith('>')) return 'it ends too soon, or leaves a tag open';
  const blankLines = text.slice(0, text.length - text.trimStart().length).split('\n').length - 1;
  return `line ${line + blankLines} is not valid XML`;
}

function elementsOf(nodes: ParsedNode[]): XmlElement[] {
  return nodes.flatMap(({ [ATTRIBUTES]: attributes = {}, ...content }) => {
    const [[name, children]] = Object.entries(content);
    if (!Array.isArray(children)) return [];
    const entries = Object.entries(attributes as Record<string, string>).map(([key, value]): [string, string] => [
      key.slice(ATTRIBUTE_PREFIX.length),
      unescaped(value),
    ]);
    const text = unescaped(children.map((child) => child[TEXT] ?? '').join(''));
    return [{ name, attributes: { entries }, children: elementsOf(children), text }];
  });
}

function unescaped(value: string): string {
  return value.replace(/&(?:(amp|lt|gt|quot|apos)|#(\d{1,7})|#x([\da-fA-F]{1,6}));/g, (whole, name, decimal, hex) => {
    if (name) return PREDEFINED[name];
    const code = decimal ? Number(decimal) : Number.parseInt(hex, 16);
    return code <= 0x10ffff ? String.fromCodePoint(code) : whole;
  });
}
