import type { z } from 'zod';
import { plural } from '../base/wording.ts';

const TYPE_NAMES: Record<string, string> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text in quotes',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
};

/** Describes a broken rule as the rest of a sentence that starts with the field's name, such as "must be a number". */
export function plainWording(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return 'is missing';
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${TYPE_NAMES[issue.expected] ?? `of type ${issue.expected}`}`;
    case 'invalid_value':
      return `must be ${issue.values.map((value) => JSON.stringify(value)).join(' or ')}`;
    case 'too_small':
      if (issue.origin !== 'array' && issue.origin !== 'string')
        return `must be ${issue.inclusive ? 'at least' : 'above'} ${issue.minimum}`;
      return issue.origin === 'array' ? `needs at least ${plural(Number(issue.minimum), 'item')}` : 'cannot be empty';
    case 'too_big':
      if (issue.origin === 'array') return `takes at most ${plural(Number(issue.maximum), 'item')}`;
      return `must be at most ${issue.maximum}`;
    case 'unrecognized_keys':
      return `has the unknown field "${issue.keys[0]}"`;
    default:
      return 'has a value that it cannot take';
  }
}

/** The place and the broken rule, such as: animations["run"].frames[2].duration must be more than 0 ms. */
export function describeIssue({ path, message }: z.core.$ZodIssue, json: unknown): string {
  let place = '';
  let node = json;
  for (const key of path) {
    node = (node as Record<PropertyKey, unknown> | undefined)?.[key];
    const name = (node as { name?: unknown } | undefined)?.name;
    if (typeof key === 'number') place += `[${typeof name === 'string' && name ? JSON.stringify(name) : key}]`;
    else place += `${place && '.'}${String(key)}`;
  }
  return `${place || 'the project'} ${message}`;
}
