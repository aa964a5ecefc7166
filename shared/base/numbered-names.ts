/** Names that count frames: `walk_01.png`, `Smoke (10).png`, `run/3`. */

/** Only these count as extensions, since a dot also joins words and numbers: `hero.walk1`, `blast.0007`. */
const EXTENSION =
  /\.(?:a?png|gif|jpe?g|jfif|webp|avif|bmp|tga|tiff?|svg|swf|dds|exr|ps[bd]|xcf|kra|ase|aseprite)(?:\.meta)?$/i;
const SCALE_SUFFIX = /@\d(?:\.\d+)?x$/i;
const DIGIT = /\d/;
const CLOSER = /[\s)\]]/;
const SEPARATOR = /[\s_\-./\\#([]/;

export interface NumberedName {
  /** Without the extension, the number and the separators before it. May be empty. */
  stem: string;
  /** Undefined where the name does not end in one. */
  number?: number;
}

export function splitNumber(name: string): NumberedName {
  const bare = name.replace(EXTENSION, '');
  const end = startOfRun(bare, bare.replace(SCALE_SUFFIX, '').length, CLOSER);
  const start = startOfRun(bare, end, DIGIT);
  if (start === end) return { stem: bare };
  return { stem: bare.slice(0, startOfRun(bare, start, SEPARATOR)), number: Number(bare.slice(start, end)) };
}

/** The `@2x` at the end of a name, or nothing. */
export const scaleIn = (name: string) => SCALE_SUFFIX.exec(name.replace(EXTENSION, ''))?.[0] ?? '';

/** Where the run of `kind` characters before `end` starts. A pattern anchored at the end would take quadratic time. */
function startOfRun(text: string, end: number, kind: RegExp): number {
  let start = end;
  while (start > 0 && kind.test(text[start - 1])) start--;
  return start;
}
