import { printParseErrorCode, visit } from 'jsonc-parser';
import { lineAt } from '../../project/text.ts';
import type { Entries, Value } from './fields.ts';
import { broken } from './wording.ts';

/** Aseprite's own properties nest up to 128 deep. */
const MAX_DEPTH = 200;

/** Parses JSON, keeping every key in the file's order. Comments and trailing commas are let through. */
export function parseJsonTree(text: string, file: string): Value {
  const top: Value[] = [];
  const open: (Value[] | Entries)[] = [top];
  let key = '';
  const add = (value: Value) => {
    const parent = open[open.length - 1];
    if (Array.isArray(parent)) parent.push(value);
    else parent.entries.push([key, value]);
  };
  const begin = (container: Value[] | Entries) => {
    if (open.length > MAX_DEPTH) throw broken(file, `it is nested more than ${MAX_DEPTH} levels deep`);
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
