/** The bytes of the pages that real art bakes to, against what `optipng -o2` makes of them. */
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { corpusNeed } from '../../build/scripts/test-needs.ts';
import type { PagesInput } from './bake/pages-sample.ts';
import { inFreshProcess, SCRATCH } from './support/fresh-process.ts';
import { atMost, listMedians, type Row } from './support/rows.ts';
import { sized } from './support/size.ts';

export const ROW_COUNTS = { optipng: 4 };

/** Each sheet, character and animation of the corpus alone, and then each pack on one atlas. */
function artIn(corpus: string): string[] {
  const paths: string[] = JSON.parse(readFileSync(join(corpus, 'manifest.json'), 'utf8')).map(({ path }) => path);
  const alone = paths.filter((path) => /^(sheets|aseprite\/characters|gif\/real)\/|^atlas\/.*\.aseprite$/.test(path));
  const inPacks = readdirSync(join(corpus, 'packs'), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.png'))
    .map((path) => `packs/${path}`);
  return [...alone, 'sequence', ...inPacks, 'packs/gothic', 'packs/lpc', 'packs/ninja/characters'];
}

export default async function pageBytes(): Promise<Row[]> {
  const corpus = corpusNeed().path;
  const art = sized(artIn(corpus), ['sheets/gabe-idle-run.png', 'sequence']);
  const folder = join(SCRATCH, 'pages');
  const bake = await inFreshProcess<PagesInput, string[]>(new URL('./bake/pages-sample.ts', import.meta.url));
  const pages = (await bake({ corpus, art, folder })).map((path) => {
    const baked = readFileSync(path);
    execFileSync('optipng', ['-o2', '-quiet', path]);
    return { path, isIndexed: baked[25] === 3, ours: baked.length, theirs: statSync(path).size };
  });

  return [true, false].flatMap((isIndexed) => {
    const kind = pages.filter((page) => page.isIndexed === isIndexed);
    const work = `Bytes against optipng, ${kind.length} pages of ${isIndexed ? 'up to' : 'over'} 256 colours`;
    const row = (title: string, Flipbake: number, optipng: number) =>
      atMost(`${work}: ${title}`, (100 * Flipbake) / optipng, 105, listMedians({ Flipbake, optipng }, 'B'), '%');
    const total = (side: 'ours' | 'theirs') => kind.reduce((sum, page) => sum + page[side], 0);
    const [worst] = kind.sort((a, b) => b.ours / b.theirs - a.ours / a.theirs);
    return [
      row('in all', total('ours'), total('theirs')),
      row(`the worst, ${relative(folder, worst.path)}`, worst.ours, worst.theirs),
    ];
  });
}
