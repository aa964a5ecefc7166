import { UserError } from '../base/errors.ts';
import { MAX_NAME_LENGTH } from './limits.ts';
import { nameSchema } from './schema.ts';

/**
 * Returns `suggestion` if it is free, and otherwise adds the next free number: "run 2", "run 3". It may come from a
 * file's name, so control characters become spaces, and accents are composed to match a name typed in a game's code.
 */
export function uniqueName(suggestion: string, taken: Iterable<string>): string {
  const wanted = suggestion.normalize('NFC').replace(/[\p{Cc}\p{Surrogate}]/gu, ' ');
  const used = taken instanceof Set ? taken : new Set(taken);
  const [, stem, number = '1'] = /^(.*?)(?: (\d{1,6}))?$/s.exec(wanted) ?? ['', wanted];
  const roomForNumber = [...stem].slice(0, MAX_NAME_LENGTH / 2 - 4).join('');
  let name = wanted;
  for (let count = Number(number) + 1; used.has(name) || name.length > MAX_NAME_LENGTH; count++) {
    name = `${roomForNumber} ${count}`;
  }
  return name;
}

/** Returns a typed name, trimmed. Throws a `UserError` if it is invalid, or with `clash`'s sentence if it is taken. */
export function checkedName(typed: string, taken: Iterable<string>, clash: (name: string) => string): string {
  const name = typed.normalize('NFC').trim();
  const problem = nameSchema.safeParse(name).error?.issues[0];
  if (problem) throw new UserError(`A name ${problem.message}.`);
  if ([...taken].includes(name)) throw new UserError(`${clash(name)} Choose another name.`);
  return name;
}

export function firstDuplicate<Item>(items: Iterable<Item>): Item | undefined {
  const seen = new Set<Item>();
  for (const item of items) {
    if (seen.has(item)) return item;
    seen.add(item);
  }
  return undefined;
}
