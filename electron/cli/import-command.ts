import { basename, resolve } from 'pathe';
import { loadImage } from '../../shared/import/load-source.ts';
import { ART_LEFT_OUT, animateLines, sliceSheet } from '../../shared/import/sheet.ts';
import { addSet, createProject } from '../../shared/project/edits/sets.ts';
import { addSource } from '../../shared/project/edits/sources.ts';
import { stemOf } from '../../shared/project/paths.ts';
import { getById } from '../../shared/project/queries.ts';
import type { Project, Slicing } from '../../shared/project/schema.ts';
import { serializeProject } from '../../shared/project/serialize.ts';
import { naming, plural, UserError } from '../../shared/project/user-error.ts';
import type { LineKind } from '../../shared/slice/lines.ts';
import { applySlicing } from '../../shared/slice/sprites.ts';
import { suggestGrid } from '../../shared/slice/suggest-grid.ts';
import { exists, readBytes, realLocation, writeAtomically } from '../disk/files.ts';
import type { Pair } from './option-values.ts';
import { shortPath, withProgress } from './terminal.ts';

interface ImportOptions {
  output: string;
  grid?: Pair;
  cells?: Pair;
  margin?: Pair;
  spacing?: Pair;
  key?: string;
  fps: number;
  by: LineKind;
  force?: boolean;
}

export async function importCommand(files: string[], options: ImportOptions): Promise<void> {
  const output = resolve(options.output);
  if (!options.force && (await exists(output))) {
    throw new UserError(`${options.output} already exists; add --force to replace it, or choose another name.`);
  }

  const project = createProject();
  const setId = addSet(project, stemOf(output));
  const paths = [...new Set(files.map((file) => resolve(file)))];
  for (const path of paths) {
    const sprites = await withProgress(`Slicing ${basename(path)}`, () => addSheet(project, path, options));
    const prefix = paths.length > 1 ? stemOf(path) : undefined;
    animateLines(project, setId, sprites, { by: options.by, prefix, frameMs: 1000 / options.fps });
  }

  await writeAtomically([{ path: await realLocation(output), content: serializeProject(project, output) }]);
  const spriteCount = project.sources.reduce((sum, source) => sum + source.sprites.length, 0);
  console.log(
    `${shortPath(output)}: ${plural(spriteCount, 'sprite')} in ${plural(project.animations.length, 'animation')}`,
  );
}

async function addSheet(project: Project, path: string, options: ImportOptions) {
  const file = basename(path);
  const key = options.key ? { color: options.key, tolerance: 0 } : undefined;
  const image = await loadImage(readBytes, path, key);
  const { grid, cells, margin = [0, 0], spacing = [0, 0] } = options;
  let slicing: Slicing;
  let guessed = '';
  if (cells) slicing = { by: 'count', columns: cells[0], rows: cells[1], margin, spacing };
  else if (grid) slicing = { by: 'size', width: grid[0], height: grid[1], margin, spacing };
  else {
    const guess = suggestGrid(image);
    guessed = `${guess.width} × ${guess.height}`;
    slicing = guess;
  }

  const sliced = await naming(file, () => sliceSheet(image, slicing));
  if (guessed) console.error(`${file}: guessed ${guessed} cells; if that is wrong, give --grid or --cells.`);
  if (sliced.leavesArtOut) console.error(`${file}: ${ART_LEFT_OUT}`);
  const source = getById(project.sources, addSource(project, path, sliced.size));
  source.key = key;
  applySlicing(project, source.id, sliced);
  return source.sprites;
}
