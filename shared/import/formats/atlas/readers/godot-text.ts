/**
 * The text of Godot's `.tres` and `.tscn` files, in formats 2 to 4. A value is parsed only when it is asked for, so
 * whatever else a scene holds cannot stop its sprites from being read.
 */
import { JsonError, type OrderedValue, parseOrderedJson } from '../../../../base/json.ts';
import { Fields } from '../fields.ts';
import { broken } from '../wording.ts';
import { checkValueCount, MAX_VALUES, trimmedLines } from './limits.ts';

export interface Section {
  /** Such as `ext_resource`. */
  kind: string;
  /** Those of its heading, such as `type` and `id`, as text. */
  attributes: Map<string, string>;
  /** The text of each value, and the line that it starts on. */
  properties: Map<string, { text: string; line: number }>;
}

const HEADING = /^\[(gd_resource|gd_scene|ext_resource|sub_resource|resource|node|connection|editable)\b/;
const PROPERTY = /^([\w/]+)\s*=/;
/** The closing quote is optional, or a text that lacks one would be searched again from each quote inside it. */
const STRING = String.raw`"[^"\\]*(?:\\[^][^"\\]*){0,1000}"?`;
const ATTRIBUTE = new RegExp(String.raw`\b(\w+)\s*=\s*(${STRING}|\w+)`, 'g');
const NOT_JSON = new RegExp(String.raw`&?(${STRING})|\b\w+\s*\(|\)|;.*`, 'g');

export function sectionsOf(text: string, file: string): Section[] {
  checkValueCount(text, /[,;"()[{]/, file);
  const sections: Section[] = [];
  let value: { text: string; line: number } | undefined;
  for (const [index, line] of trimmedLines(text, file).entries()) {
    const [, kind] = HEADING.exec(line) ?? [];
    const [start, key] = PROPERTY.exec(line) ?? [];
    if (kind) {
      const attributes = new Map<string, string>();
      for (const [, name, written] of line.matchAll(ATTRIBUTE)) attributes.set(name, unquoted(written));
      sections.push({ kind, attributes, properties: new Map() });
      value = undefined;
    } else if (start) {
      value = { text: line.slice(start.length), line: index + 1 };
      sections.at(-1)?.properties.set(key, value);
    } else if (value) value.text += `\n${line}`;
  }
  return sections;
}

/** The `uid` that a file gives the external resource at `path`. Godot 3 gives none. */
export function uidOf(path: string, text: string, file: string): string | undefined {
  const isAtPath = ({ kind, attributes }: Section) => kind === 'ext_resource' && attributes.get('path') === path;
  return sectionsOf(text, file).find(isAtPath)?.attributes.get('uid');
}

/** Parses some of a section's properties. A call becomes a list: `Rect2(0, 0, 8, 8)` is `["Rect2", 0, 0, 8, 8]`. */
export function fieldsOf({ properties }: Section, keys: string[], file: string, subject: string): Fields {
  const entries = keys.map((key): [string, OrderedValue] => {
    const { text = 'null', line = 1 } = properties.get(key) ?? {};
    try {
      return [key, parseOrderedJson(text.replace(NOT_JSON, asJson), MAX_VALUES)];
    } catch (error) {
      if (!(error instanceof JsonError)) throw error;
      const cause = error.message.replace(/(?<=line )\d+/, (within) => String(line + Number(within) - 1));
      throw broken(file, cause.replace('valid JSON', 'valid'));
    }
  });
  return new Fields({ entries }, file, subject);
}

function asJson(token: string, string: string | undefined): string {
  if (string) return string.endsWith('"') ? JSON.stringify(unquoted(string)) : string;
  if (token.startsWith(';')) return '';
  return token === ')' ? ']' : `["${token.slice(0, -1).trim()}",`;
}

function unquoted(written: string): string {
  if (!written.startsWith('"')) return written;
  return written.slice(1, -1).replace(/\\(u[\da-f]{4}|.)/gis, (_, escaped: string) => {
    if (escaped.length > 1) return String.fromCharCode(Number.parseInt(escaped.slice(1), 16));
    return 'nrt'.includes(escaped) ? ' ' : escaped;
  });
}
