import { printParseErrorCode, visit } from 'jsonc-parser';
import { TOO_DEEP } from '../../../base/json.ts';
import { MAX_JSON_DEPTH } from '../../../base/limits.ts';
import { lineAt } from '../../../base/text.ts';
import type { Entries, Value } from './fields.ts';
import { broken } from './wording.ts';

/** Twice what the most frames that an atlas may have need. */
const MAX_VALUES = 3_000_000;

/** Parses JSON, keeping every key in the file's order. Comments and trailing commas are let through. */
export function parseJsonTree(text: string, file: string): Value {
  const top: Value[] = [];
  const open: (Value[] | Entries)[] = [top];
  let key = '';
  let count = 0;
  const add = (value: Value) => {
    if (++count > MAX_VALUES) throw broken(file, `it holds more than ${MAX_VALUES} values`);
    const parent = open[open.length - 1];
    if (Array.isArray(parent)) parent.push(value);
    else parent.entries.push([key, value]);
  };
  const begin = (container: Value[] | Entries) => {
    if (open.length > MAX_JSON_DEPTH) throw broken(file, TOO_DEEP);
    add(container);
    open.push(container);
  };
  visit(
    text,
    {
      onObjectBegin: () => begin({ entries: [] }),
      onArrayBegin: () => begin([]),
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onObjectProperty: (name) => {
        key = name;
      },
      onLiteralValue: add,
      onError: (code, offset, length) => {
        const problem = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
        const cutOff = offset + length >= text.length && open.length > 1;
        throw broken(
          file,
          cutOff ? 'it ends too soon' : `line ${lineAt(text, offset)} is not valid JSON (${problem.toLowerCase()})`,
        );
      },
    },
    { allowTrailingComma: true },
  );
  return top[0];
}
