import { UserError } from '../../shared/base/errors.ts';
import { groupedBy } from '../../shared/base/groups.ts';
import { basename } from '../../shared/base/path.ts';
import { listed, plural } from '../../shared/base/wording.ts';
import type { FoundFile } from '../../shared/import/batch.ts';
import { applyPlan } from '../../shared/import/plan/apply-plan.ts';
import { DropReader } from '../../shared/import/plan/drop-reader.ts';
import type { ImportChoices, ImportPlan, SourceChoice } from '../../shared/import/plan/plan.ts';
import { planImport } from '../../shared/import/plan/plan-import.ts';
import { describeSlicing } from '../../shared/import/sheet.ts';
import { withWaysLooked } from '../../shared/motion/ways-looked.ts';
import { addAtlas } from '../../shared/project/edits/atlases.ts';
import { createProject } from '../../shared/project/edits/sets.ts';
import { serializeProject } from '../../shared/project/file/serialize.ts';
import { stemOf } from '../../shared/project/paths.ts';
import type { LineKind } from '../../shared/slice/cut/lines.ts';
import { surveyArt } from '../disk/art/art-files.ts';
import { ArtScope } from '../disk/art/art-scope.ts';
import { scopedFiles } from '../disk/art/scoped-files.ts';
import { writeAtomically } from '../disk/atomic-write.ts';
import { absolutePath, exists, realLocation } from '../disk/files.ts';
import { type AllowFlag, trustOf } from './allowing.ts';
import { importMaps, surveyMaps } from './import-maps.ts';
import { describeSlots, importParts, surveyParts } from './import-parts.ts';
import { addSkinFiles, withoutSkins } from './import-skins.ts';
import type { NamedFile, Pair } from './option-values.ts';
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
  layers?: SourceChoice['layersAs'];
  fps: number;
  by?: LineKind;
  set?: string;
  atlas?: string;
  part?: NamedFile[];
  map?: NamedFile[];
  skin?: string[];
  force?: boolean;
}

/** How many of a set's animations are named. */
const MOST_LISTED = 12;

/** Imports every file that it can. If any cannot be imported, the project is still written, and the command fails. */
export async function importCommand(inputs: string[], options: ImportOptions): Promise<void> {
  const output = absolutePath(options.output);
  if (!options.force && (await exists(output))) {
    throw new UserError(`${options.output} already exists; add --force to replace it, or choose another name.`);
  }

  const maps = await surveyMaps(options.map ?? []);
  const skinFiles = options.skin ? await surveyArt(options.skin.map((path) => absolutePath(path))) : [];
  const parts = await surveyParts(options.part ?? []);
  const extras = [...maps, ...parts].flatMap((flag) => flag.found);
  const found = withoutSkins(
    withoutExtras(await surveyArt(inputs.map((input) => absolutePath(input))), extras),
    skinFiles,
  );
  const scope = await ArtScope.ofProject(output, trustOf(options));
  await scope.admit(found.map(({ path }) => path));
  await scope.admit(extras.map(({ path }) => path));
  const project = createProject();
  const reader = new DropReader(scopedFiles(scope));
  const plan = await withProgress('Importing', () =>
    planImport(found, reader, { project, setName: stemOf(output) }, choicesOf(options)),
  );
  applyPlan(project, await withWaysLooked(plan, reader));
  // A map's layer leaves the colours before skins and parts are made of them.
  const layerMaps = maps.filter((map) => project.sources.some(({ path }) => path === map.found[0]?.path));
  await importMaps(project, layerMaps, scopedFiles(scope));
  const skins = await addSkinFiles(project, withoutExtras(skinFiles, extras), scope);
  if (options.atlas !== undefined) {
    const atlasId = addAtlas(project, options.atlas);
    for (const set of project.sets) set.atlas = atlasId;
  }
  const partFiles = project.sources.length > 0 ? await importParts(project, parts, scopedFiles(scope)) : [];
  const fileMaps = maps.filter((map) => !layerMaps.includes(map));
  const mapFiles = project.sources.length > 0 ? await importMaps(project, fileMaps, scopedFiles(scope)) : [];

  for (const line of describeGuesses(plan, options)) console.error(line);
  for (const { file, text, isProblem } of plan.notes) if (!isProblem) console.error(`${file}: ${text}`);
  if (project.sources.length > 0) {
    await writeAtomically([{ path: await realLocation(output), content: serializeProject(project, output) }]);
    await scope.remember({
      files: [
        ...plan.sources.flatMap(({ files, normals }) => [...files, ...(normals?.files ?? [])]),
        ...skins.files,
        ...partFiles,
        ...mapFiles,
      ],
      folders: options.allow,
    });
    const spriteCount = project.sources.reduce((sum, source) => sum + source.sprites.length, 0);
    console.log(
      `${shortPath(output)}: ${plural(spriteCount, 'sprite')} in ${plural(project.animations.length, 'animation')}`,
    );
    for (const { name, animations } of plan.sets) {
      console.log(
        `  ${name}: ${listed(
          animations.map((it) => `${it.name} (${it.tracks[0].cutouts.length})`),
          MOST_LISTED,
        )}`,
      );
      for (const line of project.sets.filter((set) => set.name === name).flatMap(describeSlots)) console.log(line);
    }
    for (const { name, skins } of project.sets.filter((set) => set.skins.length > 0)) {
      const names = skins.map((skin) => skin.name);
      console.log(`  ${name} has ${plural(names.length, 'skin')}: ${listed(names, MOST_LISTED)}`);
    }
  }
  const problems = plan.notes.filter(({ isProblem }) => isProblem).map(({ text }) => text);
  problems.push(...skins.problems);
  if (problems.length > 0) throw new UserError(problems.join('\n'));
}

/** A part or a map that lies among the art is not a body. A file with layers may be both. */
function withoutExtras(found: FoundFile[], extras: FoundFile[]): FoundFile[] {
  const paths = new Set(extras.map(({ path }) => path));
  const mayBeBoth = ({ path }: FoundFile) => /\.(ase|aseprite|psd|psb)$/i.test(path);
  const kept = found.filter((file) => !paths.has(file.path) || mayBeBoth(file));
  return kept.length > 0 ? kept : found;
}

function slicingOf({
  grid,
  cells,
  islands,
  merge,
  margin = [0, 0],
  spacing = [0, 0],
}: ImportOptions): SourceChoice['slicing'] {
  if (cells) return { by: 'count', columns: cells[0], rows: cells[1], margin, spacing };
  if (grid) return { by: 'size', width: grid[0], height: grid[1], margin, spacing };
  if (islands) return merge === undefined ? 'islands' : { by: 'islands', merge };
  return undefined;
}

function choicesOf(options: ImportOptions): ImportChoices {
  const { key, tolerance = 0, fps, by, set } = options;
  const slicing = slicingOf(options);
  return {
    frameMs: 1000 / fps,
    everySource: {
      slicing,
      numbered: slicing && 'sheets',
      layersAs: options.layers ?? (slicing && 'sheet'),
      key: key === undefined ? undefined : key === 'none' ? null : { color: key, tolerance },
      arrangement: by,
      set: set ? 'chosen' : undefined,
    },
    sets: { chosen: { name: set } },
  };
}

/** What was detected for want of a flag, and which flag corrects it. Many sheets are summed up. */
function describeGuesses({ sources }: ImportPlan, options: ImportOptions): string[] {
  const files = sources.map(({ link, sheet }) => ({ file: basename(link.path), key: link.key, sheet }));
  const sheets = files.flatMap(({ file, sheet }) => (sheet ? { ...sheet, file } : []));
  const lines: string[] = [];
  if (sheets.length > 0 && !slicingOf(options)) {
    const how = listed(sheets.map(({ slicing }) => describeSlicing(slicing)));
    const subject = sheets.length === 1 ? `${sheets[0].file}: It was` : `${sheets.length} sheets were`;
    lines.push(`${subject} sliced as ${how}; if that is wrong, give --grid, --cells or --islands.`);
  }
  for (const [color, keyed] of groupedBy(options.key ? [] : files, ({ key }) => key?.color)) {
    const subject = `${listed(keyed.map(({ file }) => file))}: ${keyed.length === 1 ? 'Its' : 'Their'}`;
    if (color) lines.push(`${subject} background, ${color}, was made transparent; to keep it, give --key none.`);
  }
  return lines;
}
