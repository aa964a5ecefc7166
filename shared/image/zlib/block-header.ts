/** A deflate block states its code lengths in runs, which are themselves Huffman-coded. */
import { CODE_LENGTH_ORDER, codesOf, FIRST_LENGTH } from './format.ts';
import { codeLengths } from './huffman.ts';

/** A value, and how many bits it is written in. */
type Field = [value: number, bits: number];

const LONGEST_LENGTH_CODE = 7;
const FEWEST_LENGTH_CODES = 4;

/** The symbols that stand for runs. Each is followed by its count, less `least`. */
const REPEATS = { symbol: 16, least: 3, bits: 2 };
const SHORT_ZEROS = { symbol: 17, least: 3, bits: 3 };
const LONG_ZEROS = { symbol: 18, least: 11, bits: 7 };

const withoutLastZeros = (lengths: ArrayLike<number>, least: number) =>
  Array.from(lengths).slice(0, Math.max(least, Array.from(lengths).findLastIndex(Boolean) + 1));

function runsOf(lengths: number[]): { symbol: number; extra: Field }[] {
  const runs: { symbol: number; extra: Field }[] = [];
  for (let at = 0; at < lengths.length; ) {
    const length = lengths[at];
    let count = 1;
    while (lengths[at + count] === length) count++;
    const { symbol, least, bits } = length > 0 ? REPEATS : count < LONG_ZEROS.least ? SHORT_ZEROS : LONG_ZEROS;
    const isRun = count >= least && (length === 0 || length === lengths[at - 1]);
    count = isRun ? Math.min(count, least + (1 << bits) - 1) : 1;
    runs.push(isRun ? { symbol, extra: [count - least, bits] } : { symbol: length, extra: [0, 0] });
    at += count;
  }
  return runs;
}

export function blockHeader(literalLengths: Uint8Array, distanceLengths: Uint8Array): Field[] {
  const literals = withoutLastZeros(literalLengths, FIRST_LENGTH);
  const distances = withoutLastZeros(distanceLengths, 1);
  const runs = runsOf([...literals, ...distances]);
  const counts = new Int32Array(CODE_LENGTH_ORDER.length);
  for (const { symbol } of runs) counts[symbol]++;
  const lengths = codeLengths(counts, LONGEST_LENGTH_CODE);
  const codes = codesOf(lengths) as Uint16Array;
  const stated = withoutLastZeros(
    CODE_LENGTH_ORDER.map((symbol) => lengths[symbol]),
    FEWEST_LENGTH_CODES,
  );
  const fields: Field[] = [
    [literals.length - FIRST_LENGTH, 5],
    [distances.length - 1, 5],
    [stated.length - FEWEST_LENGTH_CODES, 4],
  ];
  for (const length of stated) fields.push([length, 3]);
  for (const { symbol, extra } of runs) fields.push([codes[symbol], lengths[symbol]], extra);
  return fields;
}
