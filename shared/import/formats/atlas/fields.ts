import type { UserError } from '../../../base/errors.ts';
import type { OrderedObject, OrderedValue } from '../../../base/json.ts';
import { quoted } from '../../../base/wording.ts';
import { broken } from './wording.ts';

export function isObject(value: OrderedValue | undefined): value is OrderedObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const LONGEST_TUPLE = 1000;
const FLAGS = new Map([
  ['true', true],
  ['1', true],
  ['false', false],
  ['0', false],
]);

/**
 * Reads typed values from a record of any syntax, taking numbers and booleans written as text. A key that is absent,
 * null or empty text gives undefined; a value of the wrong kind throws a `UserError` that names the place.
 */
export class Fields {
  readonly #values: Map<string, OrderedValue>;
  readonly #file: string;
  readonly #route: string;
  /** In the file's order. */
  readonly entries: OrderedObject['entries'];
  /** What messages call the record: `frame "walk 1"`. */
  readonly subject: string;

  constructor(value: OrderedValue, file: string, subject: string, route = '') {
    if (!isObject(value)) throw broken(file, `${subject} is ${shown(value)}, not an object`);
    this.entries = value.entries;
    this.subject = subject;
    this.#values = new Map(value.entries);
    this.#file = file;
    this.#route = route;
  }

  /** Another record of the same file. */
  record(value: OrderedValue, subject: string): Fields {
    return new Fields(value, this.#file, subject);
  }

  value(key: string): OrderedValue | undefined {
    const value = this.#values.get(key);
    return value === null || value === '' ? undefined : value;
  }

  has(key: string): boolean {
    return this.value(key) !== undefined;
  }

  text(key: string): string | undefined {
    const value = this.value(key);
    if (typeof value === 'object') throw this.wrong(key, 'text');
    return value === undefined ? undefined : String(value);
  }

  number(key: string): number | undefined {
    const value = this.value(key);
    if (value === undefined) return undefined;
    const number = typeof value === 'string' && DECIMAL.test(value.trim()) ? Number(value) : value;
    if (typeof number !== 'number' || !Number.isFinite(number)) throw this.wrong(key, 'a number');
    return number + 0; // turns -0 into 0
  }

  requiredNumber(key: string): number {
    return this.number(key) ?? this.missing(key);
  }

  flag(key: string): boolean | undefined {
    const value = this.value(key);
    if (value === undefined) return undefined;
    const flag = typeof value === 'object' ? undefined : FLAGS.get(String(value).trim().toLowerCase());
    if (flag === undefined) throw this.wrong(key, 'true or false');
    return flag;
  }

  object(key: string): Fields | undefined {
    const value = this.value(key);
    // PHP and Lua write an empty object as an empty list.
    if (value === undefined || (Array.isArray(value) && value.length === 0)) return undefined;
    if (!isObject(value)) throw this.wrong(key, 'an object');
    return new Fields(value, this.#file, this.subject, `${this.#route}${key}.`);
  }

  /** Gives names to the items of a list, or of a text such as `8, 4` or `{{0,0},{8,4}}`. */
  tuple(key: string, ...names: string[]): Fields | undefined {
    const value = this.value(key);
    if (value === undefined) return undefined;
    const items =
      typeof value === 'string' && value.length <= LONGEST_TUPLE ? value.replace(/[{}]/g, '').split(',') : value;
    if (!Array.isArray(items) || items.length !== names.length)
      throw this.wrong(key, `in the form ${names.join(', ')}`);
    const entries = names.map((name, at): [string, OrderedValue] => [name, items[at]]);
    return new Fields({ entries }, this.#file, this.subject, `${this.#route}${key}.`);
  }

  /** Empty where there is none. */
  list(key: string): OrderedValue[] {
    const value = this.value(key) ?? [];
    if (isObject(value) && value.entries.length === 0) return [];
    if (!Array.isArray(value)) throw this.wrong(key, 'a list');
    return value;
  }

  /** A list of records, which messages call `noun 0`, `noun 1`, … */
  records(key: string, noun: string): Fields[] {
    return this.list(key).map((item, position) => this.record(item, `${noun} ${position}`));
  }

  texts(key: string): string[] {
    const items = this.list(key);
    if (items.some((item) => typeof item === 'object')) throw this.wrong(key, 'a list of names');
    return items.map(String);
  }

  missing(key: string): never {
    throw broken(this.#file, `${this.subject} has no ${quoted(this.#route + key)}`);
  }

  wrong(key: string, expected: string): UserError {
    const found = shown(this.#values.get(key) ?? null);
    return broken(this.#file, `${quoted(this.#route + key)} of ${this.subject} is ${found}, not ${expected}`);
  }
}

function shown(value: OrderedValue): string {
  if (Array.isArray(value)) return 'a list';
  if (isObject(value)) return 'an object';
  return typeof value === 'string' ? quoted(value) : String(value);
}
