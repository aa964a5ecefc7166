import { naming, UserError } from '../../shared/base/errors.ts';
import { basename } from '../../shared/base/path.ts';
import { plural } from '../../shared/base/wording.ts';
import { clearEverywhere } from '../../shared/image/color-key.ts';
import type { Image } from '../../shared/image/image.ts';
import { addAnimatedArt } from '../../shared/import/add-art.ts';
import { importBatch, nameOfSource } from '../../shared/import/batch.ts';
import type { Art } from '../../shared/import/formats/art.ts';
import { withColorKey } from '../../shared/import/keyed-art.ts';
import { type ArtLink, readSource } from '../../shared/import/load-source.ts';
import {
  ART_LEFT_OUT,
  animateLines,
  describeImages,
  describeSlicing,
  proposeIslands,
  sliceSheet,
} from '../../shared/import/sheet.ts';
import { addSet, createProject } from '../../shared/project/edits/sets.ts';
import { addSource } from '../../shared/project/edits/sources.ts';
import { serializeProject } from '../../shared/project/file/serialize.ts';
import { stemOf } from '../../shared/project/paths.ts';
import { getById } from '../../shared/project/queries.ts';
import type { AutoSlicing, ColorKey, Project } from '../../shared/project/schema.ts';
import { cutSheet } from '../../shared/slice/cut/cut-sheet.ts';
import type { LineKind } from '../../shared/slice/cut/lines.ts';
import { detectBackground } from '../../shared/slice/detect/background.ts';
import { proposeSlicings } from '../../shared/slice/detect/detect.ts';
import { applyColorKey, chosenFor } from '../../shared/slice/key/apply-key.ts';
import { applySlicing } from '../../shared/slice/sprites/apply-slicing.ts';
import { surveyArt } from '../disk/art/art-files.ts';
import { ArtScope } from '../disk/art/art-scope.ts';
import { scopedFiles } from '../disk/art/scoped-files.ts';
import { writeAtomically } from '../disk/atomic-write.ts';
import { absolutePath, exists, realLocation } from '../disk/files.ts';
import { type AllowFlag, trustOf } from './allowing.ts';
import type { Pair } from './option-values.ts';
import { shortPath, withProgress } from './terminal.ts';

interface ImportOptions extends AllowFlag {
  output: string;
  grid?: Pair;
  cells?: Pair;
  islands?: boolean;
  merge?: number;
  margin?: Pair;
  spacing?: Pair;
  /** A colour, or `none`. */
  key?: string;
  tolerance?: number;
  fps: number;
  by: LineKind;
  force?: boolean;
}

const hasSlicingFlag = ({ grid, cells, islands }: ImportOptions) => Boolean(grid || cells || islands);

/** Imports every file that it can. If any cannot be imported, the project is still written, and the command fails. */
export async function importCommand(inputs: string[], options: ImportOptions): Promise<void> {
  const output = absolutePath(options.output);
  if (!options.force && (await exists(output))) {
    throw new UserError(`${options.output} already exists; add --force to replace it, or choose another name.`);
  }

  const found = await surveyArt(inputs.map((input) => absolutePath(input)));
  const hasSeveral = found.filter(({ kind }) => kind !== 'other').length > 1;
  const scope = await ArtScope.ofProject(output, trustOf(options));
  await scope.admit(found.map(({ path }) => path));
  const files = scopedFiles(scope);
  const imported: string[][] = [];
  const project = createProject();
  addSet(project, stemOf(output));
  const notes = await importBatch(
    found,
    (link) =>
      withProgress(`Importing ${basename(link.path)}`, async () => {
        const art = await readSource(files, link);
        const add = () =>
          art.animated
            ? addAnimated(project, link, art, options)
            : addSheet(project, link, art.images[0], options, hasSeveral);
        const notices = await naming(basename(link.path), () => allOrNothing(project, add));
        imported.push(art.files);
        return { files: art.files, notices: [...art.notices, ...notices] };
      }),
    () => hasSlicingFlag(options),
    files,
  );

  for (const { file, text, isProblem } of notes) if (!isProblem) console.error(`${file}: ${text}`);
  if (project.sources.length > 0) {
    await writeAtomically([{ path: await realLocation(output), content: serializeProject(project, output) }]);
    await scope.remember({ files: imported.flat(), folders: options.allow });
    const spriteCount = project.sources.reduce((sum, source) => sum + source.sprites.length, 0);
    console.log(
      `${shortPath(output)}: ${plural(spriteCount, 'sprite')} in ${plural(project.animations.length, 'animation')}`,
    );
  }
  const problems = notes.filter(({ isProblem }) => isProblem).map(({ text }) => text);
  if (problems.length > 0) throw new UserError(problems.join('\n'));
}

/**
 * Undoes `add` if it throws. An import only appends, so shortening the lists is enough. An Immer draft would take
 * longer with every file already imported.
 */
function allOrNothing<Result>(project: Project, add: () => Result): Result {
  const lists = [project.sources, project.animations, project.sets[0].entries];
  const lengths = lists.map(({ length }) => length);
  try {
    return add();
  } catch (error) {
    for (const [index, list] of lists.entries()) list.length = lengths[index];
    throw error;
  }
}

function keyFromFlags({ key, tolerance = 0 }: ImportOptions, images: Image[]): ColorKey | undefined {
  return key && key !== 'none' ? chosenFor(images, { color: key, tolerance }) : undefined;
}

/** Returns the notices to print, as `addSheet` does. */
function addAnimated(project: Project, link: ArtLink, art: Art, options: ImportOptions): string[] {
  const key = keyFromFlags(options, art.images);
  const { images, animated } = withColorKey(art, { ...link, key });
  const sourceId = addSource(project, { ...link, key }, [images[0].width, images[0].height]);
  const clipOptions = { fallbackName: nameOfSource(link), frameMs: 1000 / options.fps };
  const added =
    animated && addAnimatedArt(project, project.sets[0].id, sourceId, animated, describeImages(images), clipOptions);
  return [
    ...(added?.notices ?? []),
    ...(hasSlicingFlag(options) ? ['It has frames of its own, so it was not sliced.'] : []),
  ];
}

function addSheet(
  project: Project,
  link: ArtLink,
  sheet: Image,
  options: ImportOptions,
  hasSeveral: boolean,
): string[] {
  const { key, slicing, notices } = chooseSlicing(sheet, basename(link.path), options);
  const sliced = sliceSheet(applyColorKey(sheet, key, slicing), slicing);
  const source = getById(project.sources, addSource(project, { ...link, key }, sliced.size));
  applySlicing(project, source.id, sliced);
  const prefix = hasSeveral ? stemOf(link.path) : undefined;
  animateLines(project, project.sets[0].id, source.sprites, { by: options.by, prefix, frameMs: 1000 / options.fps });
  return sliced.leavesArtOut ? [...notices, ART_LEFT_OUT] : notices;
}

/**
 * Detects whatever the flags do not state, and reports it in notices. With a stated grid, no colour key is detected.
 */
function chooseSlicing(sheet: Image, file: string, options: ImportOptions) {
  const { grid, cells, islands, merge, margin = [0, 0], spacing = [0, 0] } = options;
  let key = keyFromFlags(options, [sheet]);
  let slicing: AutoSlicing;
  const notices: string[] = [];
  if (cells) slicing = { by: 'count', columns: cells[0], rows: cells[1], margin, spacing };
  else if (grid) slicing = { by: 'size', width: grid[0], height: grid[1], margin, spacing };
  else {
    const background = options.key ? undefined : detectBackground(sheet);
    const proposals = proposeSlicings(clearEverywhere(sheet, key ?? background), { fileName: file });
    slicing = islands ? { by: 'islands', merge: merge ?? proposeIslands(proposals).merge } : proposals[0];
    if (!islands)
      notices.push(
        `It was sliced as ${describeSlicing(slicing)}; if that is wrong, give --grid, --cells or --islands.`,
      );
    // The background of a single picture may be part of the art, so it is removed only from a sheet of several.
    if (background && cutSheet(applyColorKey(sheet, background, slicing), slicing).cells.length > 1) {
      key = background;
      notices.push(`Its background, ${key.color}, was made transparent; to keep it, give --key none.`);
    }
  }
  return { key, slicing, notices };
}
