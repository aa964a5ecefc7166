/**
 * The parser for every JSON file. Unlike `JSON.parse`, it stops at a limit before the memory runs out, says on which
 * line a file is wrong, and can keep the order of keys. It allows trailing commas, which editing by hand often leaves.
 */
import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import { MAX_JSON_DEPTH, MAX_JSON_VALUES } from './limits.ts';
import { lineAt } from './text.ts';
import { quoted } from './wording.ts';

/** Its message is a clause, such as "it is cut off at line 3", which the caller puts into a sentence about its file. */
export class JsonError extends Error {}

/** An object with its keys in the file's order. A plain object would put "2" before "10", and lose repeated keys. */
export interface OrderedObject {
  entries: [key: string, value: OrderedValue][];
}

export type OrderedValue = string | number | boolean | null | OrderedValue[] | OrderedObject;

interface Dialect<Built> {
  allowsComments: boolean;
  maxValues: number;
  isRepeated?(object: Built, key: string): boolean;
  createObject(): Built;
  addProperty(object: Built, key: string, value: unknown): void;
}

/**
 * Parses one of Flipbake's own files. Comments and repeated keys are refused, since saving would lose them. Throws a
 * `JsonError`.
 */
export function parseJson(text: string): unknown {
  return (
    parsePlain(text) ??
    parse<Record<string, unknown>>(text, {
      allowsComments: false,
      maxValues: MAX_JSON_VALUES,
      isRepeated: Object.hasOwn,
      createObject: () => ({}),
      addProperty(object, key, value) {
        // Assigning to this key would replace the object's prototype.
        if (key === '__proto__') Object.defineProperty(object, key, { value, enumerable: true, configurable: true });
        else object[key] = value;
      },
    })
  );
}

const [QUOTE, BACKSLASH, COMMA, COLON] = [...'"\\,:'].map((sign) => sign.charCodeAt(0));

/** `JSON.parse` is several times as fast. This gives its result if that is certain to be right, and else undefined. */
function parsePlain(text: string): unknown {
  let [fields, values, depth] = [0, 1, 0];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      for (at++; at < text.length && text.charCodeAt(at) !== QUOTE; at++) if (text.charCodeAt(at) === BACKSLASH) at++;
    } else if (code === COLON) fields++;
    else if (code === COMMA) values++;
    else if (text[at] === ']' || text[at] === '}') depth--;
    else if (text[at] === '[' || text[at] === '{') {
      values++;
      if (++depth > MAX_JSON_DEPTH) return undefined;
    }
  }
  try {
    const value: unknown = values > MAX_JSON_VALUES ? undefined : JSON.parse(text);
    return countFields(value) === fields ? value : undefined; // a repeated field leaves fewer
  } catch {
    return undefined;
  }
}

function countFields(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  const isList = Array.isArray(value);
  const items = isList ? value : Object.values(value);
  return items.reduce((count: number, item) => count + countFields(item), isList ? 0 : items.length);
}

/** Parses another program's file, keeping the order of keys and skipping comments. Throws a `JsonError`. */
export function parseOrderedJson(text: string, maxValues: number): OrderedValue {
  return parse<OrderedObject>(text, {
    allowsComments: true,
    maxValues,
    createObject: () => ({ entries: [] }),
    addProperty: (object, key, value) => object.entries.push([key, value as OrderedValue]),
  }) as OrderedValue;
}

/** How many values the parser would count in the JSON of `value`: itself, and all that it holds. */
export function countValues(value: unknown): number {
  let count = 1;
  if (typeof value === 'object' && value !== null) for (const item of Object.values(value)) count += countValues(item);
  return count;
}

function parse<Built>(text: string, dialect: Dialect<Built>): unknown {
  const { allowsComments, maxValues, isRepeated, createObject, addProperty } = dialect;
  const root: unknown[] = [];
  const open: (unknown[] | Built)[] = [root];
  let key = '';
  let count = 0;

  function add(value: unknown): void {
    if (++count > maxValues) throw new JsonError(`it holds more than ${maxValues} values`);
    const parent = open[open.length - 1];
    if (Array.isArray(parent)) parent.push(value);
    else addProperty(parent, key, value);
  }

  function begin(container: unknown[] | Built): void {
    if (open.length > MAX_JSON_DEPTH) throw new JsonError(`it is nested more than ${MAX_JSON_DEPTH} levels deep`);
    add(container);
    open.push(container);
  }

  visit(
    text,
    {
      onObjectBegin: () => begin(createObject()),
      onArrayBegin: () => begin([]),
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onObjectProperty: (name, offset) => {
        if (isRepeated?.(open[open.length - 1] as Built, name)) {
          throw new JsonError(`line ${lineAt(text, offset)} repeats the field ${quoted(name)}`);
        }
        key = name;
      },
      onLiteralValue: add,
      onError: (code, offset, length) => {
        throw new JsonError(describeSyntaxError(text, { code, offset, length }, open.length > 1));
      },
    },
    { allowTrailingComma: true, disallowComments: !allowsComments },
  );
  return root[0];
}

function describeSyntaxError(
  text: string,
  { code, offset, length }: { code: ParseErrorCode; offset: number; length: number },
  isInsideBrackets: boolean,
): string {
  const end = text.trimEnd().length;
  const line = lineAt(text, Math.min(offset, end));
  const token = text.slice(offset, offset + length);
  if (/^(<{7}|={7}|>{7})/.test(token)) return `line ${line} has a merge-conflict mark`;
  const name = printParseErrorCode(code);
  // The parser reports the end of an object or a list before it finds the closing bracket missing.
  const isUnclosed = isInsideBrackets || name === 'CloseBraceExpected' || name === 'CloseBracketExpected';
  if (isUnclosed && offset + length >= end && token !== '}' && token !== ']') return `it is cut off at line ${line}`;
  return `line ${line} is not valid JSON (${name.replace(/\B[A-Z]/g, ' $&').toLowerCase()})`;
}
