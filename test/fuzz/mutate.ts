/** Seeded changes to bytes, lists and JSON, biased toward the values at which parsers go wrong. */

export class Random {
  #state: number;

  /** Each case has a stream of its own, so it does not depend on the cases before it. */
  constructor(seed: number, caseNumber: number) {
    this.#state = Math.imul(seed + 1, 0x85ebca6b) ^ Math.imul(caseNumber + 1, 0xc2b2ae35);
  }

  below(limit: number): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    const once = Math.imul(this.#state ^ (this.#state >>> 16), 0x21f0aaad);
    const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
    return Math.floor((((twice ^ (twice >>> 15)) >>> 0) / 2 ** 32) * limit);
  }

  oneIn(count: number): boolean {
    return this.below(count) === 0;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  /** Usually once, since most inputs survive only one change. */
  repeat(change: () => void): void {
    do change();
    while (this.oneIn(3));
  }
}

const WHOLE_NUMBERS = [
  0,
  1,
  2,
  3,
  4,
  7,
  8,
  16,
  127,
  128,
  255,
  256,
  0x7fff,
  0x8000,
  0xffff,
  2 ** 16,
  2 ** 31,
  2 ** 32 - 1,
];
export const NUMBERS = [...WHOLE_NUMBERS, -1, -0, 0.5, 0.001, 1e-9, -65_535, 16_385, 7.2e6, 1e12, 2 ** 53, 1e308];

const TEXTS = ['', ' ', '0', '-1', '__proto__', 'constructor', '../..', 'C:\\a', 'e\u0301', '\ud800', '\0', '\ufeff'];
const ODDITIES = [null, true, false, [], {}, [[]], [null], ...TEXTS, 'x'.repeat(201)];
const SPLINTERS = [
  ...TEXTS,
  ...NUMBERS.map(String),
  ...'<>&"\'{}[],:/\\\n',
  'null',
  '1e999',
  '&#0;',
  '<!--',
  '<![CDATA[',
];

export function mutateBytes(original: Uint8Array, random: Random): Uint8Array {
  let bytes = Buffer.from(original);
  random.repeat(() => {
    const at = random.below(bytes.length);
    const [before, after] = [bytes.subarray(0, at), bytes.subarray(at)];
    const number = Buffer.from(Uint32Array.of(random.pick(WHOLE_NUMBERS)).buffer, 0, random.pick([1, 2, 4]));
    const kind = random.below(16);
    if (kind < 3) bytes[at] ^= 1 << random.below(8);
    else if (kind < 6) bytes[at] += random.pick([-1, 1]);
    else if (kind < 9) bytes[at] = random.below(256);
    else if (kind < 13) (random.oneIn(2) ? number : number.reverse()).copy(after);
    else if (kind === 13) bytes = Buffer.concat([before, after.subarray(1 + random.below(16))]);
    else if (kind === 14) bytes = Buffer.concat([before, after.subarray(0, random.below(64)), after]);
    else bytes = before;
  });
  return bytes;
}

/** Changes one part of a file with `change`, or else drops, repeats or moves one. */
export function mutateParts<Part>(original: readonly Part[], random: Random, change: (part: Part) => Part): Part[] {
  const parts = [...original];
  random.repeat(() => {
    if (parts.length === 0) return;
    const [at, other] = [random.below(parts.length), random.below(parts.length)];
    const kind = random.below(10);
    if (kind === 0) parts.splice(at, 1);
    else if (kind === 1) parts.splice(other, 0, parts[at]);
    else if (kind === 2) parts.splice(other, 0, ...parts.splice(at, 1));
    else parts[at] = change(parts[at]);
  });
  return parts;
}

/** Word by word, or now and then byte by byte or in another encoding. */
export function mutateText(text: string, random: Random): Uint8Array {
  if (random.oneIn(6)) return mutateBytes(Buffer.from(text, random.pick(['utf8', 'utf16le', 'latin1'])), random);
  const tokens = text.match(/[\w.-]+|[^\w.-]\s*/g) ?? [];
  const change = (token: string) => (/^-?\d/.test(token) ? `${random.pick(NUMBERS)}` : random.pick(SPLINTERS));
  return Buffer.from(mutateParts(tokens, random, change).join(''));
}

/** Mostly keeps the syntax and the types, so that the change reaches the rules behind them. */
export function mutateJson(text: string, random: Random): Uint8Array {
  if (random.oneIn(8)) return mutateText(text, random);
  const places = [];
  const json = JSON.parse(text, function (key, value) {
    if (key !== '') places.push({ parent: this, key, value });
    return value;
  });
  random.repeat(() => {
    const { parent, key, value } = random.pick(places);
    const kind = random.below(10);
    if (kind === 0) parent[key] = structuredClone(random.pick(ODDITIES));
    else if (kind === 1) delete parent[key];
    else if (typeof value === 'number') parent[key] = kind < 5 ? value + random.pick([-1, 1]) : random.pick(NUMBERS);
    else if (typeof value === 'boolean') parent[key] = !value;
    else if (Array.isArray(value)) parent[key] = mutateParts(value, random, (item) => item);
    else {
      const alike = places.filter((other) => (kind < 6 ? other.key === key : typeof other.value === typeof value));
      parent[key] =
        typeof value === 'string' && kind > 7 ? random.pick(TEXTS) : structuredClone(random.pick(alike).value);
    }
  });
  return Buffer.from(JSON.stringify(json));
}
