/** Generates TypeScript that lists the names in a baked set. The artist's text appears only inside string literals. */
import type { Column } from '../runtime/blob/format.ts';
import type { SpriteSet } from '../runtime/index.ts';

/** The first line of all generated code, by which a later bake tells it from a programmer's file. */
export const GENERATED_MARK = '// Written by Flipbake. Changes made here are lost.';

export function isGeneratedCode(bytes: Uint8Array): boolean {
  return new TextDecoder().decode(bytes.subarray(0, GENERATED_MARK.length)) === GENERATED_MARK;
}

/** Quotes text as a string literal. U+2028 and U+2029 are escaped, because some tools treat them as line breaks. */
export function literal(text: string): string {
  return JSON.stringify(text).replace(/[\u2028\u2029]/g, (separator) => `\\u${separator.charCodeAt(0).toString(16)}`);
}

/** As a plain key, `__proto__` would set the object's prototype. */
const propertyKey = (name: string) => (name === '__proto__' ? `[${literal(name)}]` : literal(name));

/** The names are sorted, so that reordering frames does not change the module. */
const namesIn = (set: SpriteSet, column: Column) => [...new Set(Array.from(column, (text) => set.text[text]))].sort();

export function namesOf(set: SpriteSet) {
  const { marker, box, point, window } = set.tables;
  return {
    marker: namesIn(set, marker.name),
    box: namesIn(set, box.name),
    point: namesIn(set, point.name),
    ...(window.name.length > 0 && { window: namesIn(set, window.name) }),
  };
}

/** The type that narrows the runtime's `Names` to one set. */
export function namesType(set: SpriteSet, indent = ''): string {
  const members = {
    animation: set.animations.map(({ name }) => literal(name)),
    id: set.animations.map(({ id }) => String(id)),
    ...Object.fromEntries(Object.entries(namesOf(set)).map(([kind, names]) => [kind, names.map(literal)])),
  };
  const lines = Object.entries(members).map(([kind, types]) => `${indent}  ${kind}: ${types.join(' | ') || 'never'};`);
  const slots = set.slots.map(({ name, parts }) => `${literal(name)}: ${parts.map(literal).join(' | ') || 'never'}`);
  if (slots.length > 0) lines.push(`${indent}  parts: { ${slots.join('; ')} };`);
  return ['{', ...lines, `${indent}}`].join('\n');
}

function partsConstant({ slots }: SpriteSet): string[] {
  if (slots.length === 0) return [];
  const lines = slots.map(({ name, parts }) => `  ${propertyKey(name)}: [${parts.map(literal).join(', ')}],`);
  return ['', "/** Each slot's parts. */", 'export const parts = {', ...lines, '} as const;'];
}

/** The module imports nothing, so it works however a game gets the runtime. */
export function namesModule(set: SpriteSet): string {
  const { marker, box, point, window } = namesOf(set);
  const list = (name: string, names: string[]) => `export const ${name} = [${names.map(literal).join(', ')}] as const;`;
  return [
    GENERATED_MARK,
    '',
    "/** Each animation's id, by its name. */",
    'export const animations = {',
    ...set.animations.map(({ name, id }) => `  ${propertyKey(name)}: ${id},`),
    '} as const;',
    '',
    list('markers', marker),
    list('boxes', box),
    list('points', point),
    ...(window ? [list('windows', window)] : []),
    ...partsConstant(set),
    '',
    '/** Pass it to the loader, as in `fetchSet<Names>(url)`, and a mistyped name does not compile. */',
    `export interface Names ${namesType(set)}`,
    '',
  ].join('\n');
}
