import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const PAGES = [
  ...readdirSync(ROOT).filter((name) => name.endsWith('.md')),
  ...readdirSync(join(ROOT, 'docs'), { recursive: true }).flatMap((name) =>
    name.endsWith('.md') ? join('docs', name) : [],
  ),
];

/** The fenced blocks of a page that are in one of `languages`, in order. */
export function samplesOf(page: string, ...languages: string[]): { language: string; code: string }[] {
  const blocks = readFileSync(join(ROOT, page), 'utf8').matchAll(/^```(\w*)\n(.*?)^```$/gms);
  return [...blocks]
    .filter(([, language]) => languages.includes(language))
    .map(([, language, code]) => ({ language, code }));
}

/** What the manual's samples take for granted: the sample, and its sheet under the name that the README uses. */
export function copySampleInto(folder: string): void {
  cpSync(join(ROOT, 'dist/sample'), folder, { recursive: true });
  cpSync(join(folder, 'knight.png'), join(folder, 'hero.png'));
}

/** Each as its words, without quotes or a comment. */
function commandsOf(page: string): string[][] {
  const lines = samplesOf(page, 'sh').flatMap(({ code }) => code.split(/\n|&&/));
  return lines.map((line) =>
    (line.replace(/\s#\s.*/, '').match(/'[^']*'|"[^"]*"|\S+/g) ?? []).map((word) => word.replace(/^['"]|['"]$/g, '')),
  );
}

/** The arguments of each `flipbake` command. */
export const flipbakeRunsOf = (page: string) =>
  commandsOf(page).flatMap((words) =>
    words[words[0] === 'npx' ? 1 : 0] === 'flipbake' ? [words.slice(words.indexOf('flipbake') + 1)] : [],
  );
