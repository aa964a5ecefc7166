/** The corpus's art, as runs of drawings to revise. */
import { readdirSync, readFileSync } from 'node:fs';
import { ART_ON_DISK } from '../../electron/disk/art/art-files.ts';
import { join } from '../../shared/base/path.ts';
import { compareNames } from '../../shared/base/sorting.ts';
import { cropInk, type Image, inkBounds } from '../../shared/image/image.ts';
import { linkTo, loadSource } from '../../shared/import/load-source.ts';
import { cutGrid } from '../../shared/slice/cut/grid.ts';
import type { Subject } from './trial.ts';

type Pair = [number, number];

interface Listed {
  path: string;
  truth?: { cell?: Pair; cellW?: number; cellH?: number; margin?: Pair; spacing?: Pair; colourKey?: string };
}

/** The art that matching was developed on. Nothing else in the corpus may shape its rules. */
const TUNING =
  /gothic\/hero|ninja\/characters\/[1-5]\.|lpc\/(body\.|hair-plain|weapon-dagger)|gabe|paladin|cards|tiny-link/;
export const isForTuning = ({ name }: Subject) => TUNING.test(name);

const LONGEST = { strip: 12, sheet: 30, frames: 12 };
const FEWEST = 4;

/** Takes drawings from the middle of a long file. A file of under two rows makes no sheet. */
function subjectsFrom(name: string, all: Image[]): Subject[] {
  const drawn = all.filter((image) => inkBounds(image, { x: 0, y: 0, ...image }));
  return (['strip', 'sheet', 'frames'] as const).flatMap((form) => {
    const start = Math.max(0, (drawn.length - LONGEST[form]) >> 1);
    const drawings = drawn.slice(start, start + LONGEST[form]);
    return drawings.length >= (form === 'sheet' ? LONGEST.strip : FEWEST) ? { name, form, drawings } : [];
  });
}

/** The cells of each stated grid, and the frames of each animated character, GIF and sequence. */
export async function loadSubjects(corpus: string, isWanted = (_path: string) => true): Promise<Subject[]> {
  const listed = ['manifest.json', 'packs/manifest.json'].flatMap((file): Listed[] =>
    JSON.parse(readFileSync(join(corpus, file), 'utf8')),
  );
  const subjects: Subject[] = [];
  for (const { path, truth = {} } of listed.filter(({ path }) => isWanted(path))) {
    const { cell: [width, height] = [truth?.cellW, truth?.cellH], margin, spacing, colourKey } = truth ?? {};
    const link = { ...linkTo(join(corpus, path)), key: colourKey ? { color: colourKey, tolerance: 0 } : undefined };
    if (width && height && /^(sheets|packs)\//.test(path)) {
      const [sheet] = (await loadSource(ART_ON_DISK, link)).images;
      const { cells } = cutGrid(sheet, {
        by: 'size',
        width,
        height,
        margin: margin ?? [0, 0],
        spacing: spacing ?? [0, 0],
      });
      const size = { width: Math.floor(width), height: Math.floor(height) };
      subjects.push(
        ...subjectsFrom(
          path,
          cells.map((cell) => cropInk(sheet, { ...cell, ...size })),
        ),
      );
    } else if (/^(aseprite\/characters|gif\/real)\/(?!screen)/.test(path)) {
      subjects.push(...subjectsFrom(path, (await loadSource(ART_ON_DISK, link)).images));
    }
  }
  for (const path of readdirSync(join(corpus, 'sequence'))
    .map((name) => `sequence/${name}`)
    .filter(isWanted)) {
    const [first, ...rest] = readdirSync(join(corpus, path))
      .sort(compareNames)
      .map((name) => join(corpus, path, name));
    const { images } = await loadSource(ART_ON_DISK, linkTo(first, rest));
    subjects.push({ name: path, form: 'frames', drawings: images });
  }
  return subjects;
}
