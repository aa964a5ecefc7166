import { z } from 'zod';
import { UserError } from '../../base/errors.ts';
import { countValues } from '../../base/json.ts';
import { MAX_JSON_VALUES } from '../../base/limits.ts';
import { basename, dirname, relative } from '../../base/path.ts';
import { MAX_PROJECT_BYTES } from '../limits.ts';
import { mapPaths } from '../paths.ts';
import { type Project, projectSchema } from '../schema.ts';
import { soundsOf } from '../sounds.ts';

/** An item of these lists takes several lines. An item of any other list, such as a frame, takes one. */
const LISTS_OF_BLOCKS = new Set(['sources', 'animations', 'sets', 'slots']);

const FILE_LIMITS = { maxBytes: MAX_PROJECT_BYTES, maxValues: MAX_JSON_VALUES };

/** The text of the project file at the absolute `path`, with its links made relative. */
export function serializeProject(project: Project, path: string, limits = FILE_LIMITS): string {
  const portable = mapPaths(project, (link) => relative(dirname(path), link));
  return serializePortable(portable, basename(path), limits);
}

/**
 * The text of a project whose links are relative already: keys in the schema's order, defaults and unused sounds left
 * out. Throws a `UserError` if `file` would be too large to open again, so that it never replaces one that still opens.
 */
export function serializePortable(portable: Project, file: string, { maxBytes, maxValues } = FILE_LIMITS): string {
  const json = canonical(projectSchema, { ...portable, sounds: soundsOf(portable) }) as object;
  const text = `${writeBlock(json, '')}\n`;
  // No character takes more than three bytes, so a short text need not be encoded to be measured.
  const isTooLong = 3 * text.length > maxBytes && new TextEncoder().encode(text).length > maxBytes;
  if (isTooLong || countValues(json) > maxValues) {
    throw new UserError(`${file} would be too large to open again; move some of its art to another project.`);
  }
  return text;
}

function canonical(schema: z.core.$ZodType, value: unknown): unknown {
  if (value === undefined || value === null) return value;
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable) return canonical(schema.unwrap(), value);
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) {
    const written = canonical(schema.unwrap(), value);
    return JSON.stringify(written) === JSON.stringify(schema.def.defaultValue) ? undefined : written;
  }
  if (schema instanceof z.ZodArray) return (value as unknown[]).map((item) => canonical(schema.element, item));
  if (schema instanceof z.ZodDiscriminatedUnion) {
    return canonical(schema.options.find((option) => z.safeParse(option, value).success) ?? z.unknown(), value);
  }
  if (!(schema instanceof z.ZodObject)) return value;
  const fields = Object.entries<z.core.$ZodType>(schema.shape).map(([key, field]) => [
    key,
    canonical(field, (value as Record<string, unknown>)[key]),
  ]);
  return Object.fromEntries(fields.filter(([, written]) => written !== undefined));
}

function writeBlock(block: object, indent: string): string {
  const inner = `${indent}  `;
  const lines = Object.entries(block).map(([key, value]) => `${inner}"${key}": ${writeField(key, value, inner)}`);
  return `{\n${lines.join(',\n')}\n${indent}}`;
}

function writeField(key: string, value: unknown, indent: string): string {
  if (!Array.isArray(value) || typeof value[0] === 'number') return writeLine(value);
  const inner = `${indent}  `;
  const items = value.map((item) => inner + (LISTS_OF_BLOCKS.has(key) ? writeBlock(item, inner) : writeLine(item)));
  return `[\n${items.join(',\n')}\n${indent}]`;
}

function writeLine(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(writeLine).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const fields = Object.entries(value).map(([key, field]) => `"${key}": ${writeLine(field)}`);
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
}
