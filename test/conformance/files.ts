/** Turns the cases in `cases/` into the files of `shared/ports/conformance/`. */
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { BlobFile } from './script.ts';

export const FOLDER = fileURLToPath(new URL('../../shared/ports/conformance', import.meta.url));

/** Every JSON parser reads a small whole number exactly. Any other number is given by its bits. */
function encodeNumber(value: number): number | string {
  if (Number.isInteger(value) && Math.abs(value) < 1e15) return value;
  const bits = Buffer.alloc(8);
  bits.writeDoubleBE(value);
  // The bits of NaN differ between processors.
  return `#${Number.isNaN(value) ? '7ff8000000000000' : bits.toString('hex')} ${value}`;
}

/** The files by their paths within the folder. Each module in `cases/` exports a list of cases as its default. */
export async function conformanceFiles(): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();

  function encode(_key: string, value: unknown) {
    if (typeof value === 'number') return encodeNumber(value);
    if (typeof value === 'string' && value.startsWith('#')) throw new Error(`"${value}" would be read as a number.`);
    if (!(value instanceof BlobFile)) return value;
    if (files.get(value.path)?.equals(value.bytes) === false) throw new Error(`Two blobs are named ${value.path}.`);
    files.set(value.path, Buffer.from(value.bytes));
    return value.path;
  }
  const escapeUnit = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const toJson = (value: unknown) => JSON.stringify(value, encode).replace(/[^ -~]/g, escapeUnit);

  function caseText({ steps, ...head }) {
    if (!steps?.length) return toJson(head);
    return `${toJson(head).slice(0, -1)},"steps":[\n${steps.map((step) => `  ${toJson(step)}`).join(',\n')}\n]}`;
  }

  for (const file of readdirSync(new URL('cases', import.meta.url))) {
    const topic = file.replace(/\.ts$/, '');
    const { default: cases } = await import(`./cases/${topic}.ts`);
    files.set(`cases/${topic}.json`, Buffer.from(`[\n${cases.map(caseText).join(',\n')}\n]\n`));
  }
  return files;
}
