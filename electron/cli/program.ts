import { Argument, Command, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { PREFERENCES } from '../../shared/bake/art/follow-art.ts';
import { MAX_IMAGE_SIDE } from '../../shared/base/limits.ts';
import {
  type ExportOptions,
  FORMAT_IDS,
  FORMAT_OPTIONS,
  FORMATS,
  MAX_EXPORT_SCALE,
} from '../../shared/export/formats.ts';
import { RUNTIME_IDS } from '../../shared/host/runtimes.ts';
import { FACINGS } from '../../shared/runtime/time/options.ts';
import { allowOption } from './allowing.ts';
import { bakeCommand } from './bake-command.ts';
import { inDist } from './dist.ts';
import { editCommand } from './edit-command.ts';
import { exportCommand } from './export-command.ts';
import { importCommand } from './import-command.ts';
import { inspectCommand } from './inspect-command.ts';
import { mergeCommand } from './merge-command.ts';
import {
  namedFiles,
  parseCellCount,
  parseCellSize,
  parseColor,
  parsePixels,
  parsePort,
  parseProjectName,
  parseRate,
  wholeUpTo,
} from './option-values.ts';
import { runtimeCommand } from './runtime-command.ts';

/** Declares every command and flag. Parsing throws instead of exiting. */
export function createProgram(): Command {
  const program = new Command('flipbake')
    .description('Slice sprite sheets, time animations, and bake them for games.')
    .version(manifest.version)
    .exitOverride();

  program
    .command('import')
    .description('make a new project from art, with a set for each character')
    .argument('<files...>', 'sheets, .aseprite and PSD files, atlases, GIFs, numbered frames, or folders of them')
    .requiredOption('-o, --output <project>', 'the project to write, such as hero.flipbake', parseProjectName)
    .addOption(new Option('--grid <WxH>', 'slice by cell size').argParser(parseCellSize).conflicts('cells'))
    .option('--cells <CxR>', 'slice into columns and rows', parseCellCount)
    .addOption(new Option('--islands', 'slice round each separate drawing').conflicts(['grid', 'cells']))
    .option('--merge <pixels>', 'with --islands: join parts this close', wholeUpTo(256))
    .option('--margin <X,Y>', 'pixels before the first cell', parsePixels)
    .option('--spacing <X,Y>', 'pixels between cells', parsePixels)
    .option('--key <colour>', "a background colour to make transparent, such as '#ff00ff'; or none", parseColor)
    .option('--tolerance <0-255>', 'with --key: how far a channel may differ', wholeUpTo(255))
    .addOption(new Option('--layers <as>', "what a PSD's layers make").choices(['frames', 'sheet']))
    .option('--fps <rate>', 'frames a second', parseRate, 12)
    .addOption(
      new Option('--by <line>', 'make an animation of each row or column, even of a strip').choices(['row', 'column']),
    )
    .option('--set <name>', 'put everything in one set of this name')
    .option('--atlas <name>', 'put every set, skin and part on shared pages of this name')
    .option(
      '--part <slot=file>',
      'a part to wear in a slot, such as hair=long.png; repeat for more, from back to front',
      namedFiles('hair=long.png'),
    )
    .option(
      '--map <name=file>',
      'a map with the layout of the art, such as normal=hero_n.png; repeat for more',
      namedFiles('normal=hero_n.png'),
    )
    .option(
      '--skin <path>',
      'other art with the same layout: a file, or a folder; may be repeated',
      (path, earlier: string[] = []) => [...earlier, path],
    )
    .option('--force', 'replace the project if it exists')
    .hook('preAction', (command) => {
      const { grid, cells, margin, spacing, islands, merge, key, tolerance } = command.opts();
      if (merge !== undefined && !islands) command.error('error: --merge needs --islands');
      if (tolerance !== undefined && !key) command.error('error: --tolerance needs --key');
      if ((margin || spacing) && !grid && !cells) command.error('error: --margin and --spacing need --grid or --cells');
    })
    .addOption(allowOption())
    .action(importCommand);

  program
    .command('bake')
    .description('write the blob and the pages of every set')
    .argument('<projects...>', '.flipbake files, or folders to look for them in')
    .option('-o, --output <folder>', 'where to write (default: the output of each project, normally baked/)')
    .option(
      '--set <name>',
      'bake only this set, and those that share its pages; may be repeated',
      (name, names: string[] = []) => [...names, name],
    )
    .option('--types', 'also write a TypeScript module of the names in each set')
    .option('--csharp', 'also write a C# class of the names in each set')
    .option('--json', 'print a report as JSON')
    .option('--check', 'write nothing, and fail if what is on disk is stale')
    .addOption(new Option('--watch', 'bake again whenever a project or its art changes').conflicts('check'))
    .addOption(
      new Option(
        '--accept-matches',
        'follow rearranged art where every match is certain, and save the project',
      ).conflicts('check'),
    )
    .addOption(
      new Option(
        '--prefer <side>',
        'whose pivots, boxes and markers win where a format 1 project differs from its art; saves the project',
      )
        .choices(PREFERENCES)
        .conflicts('check'),
    )
    .addOption(allowOption())
    .action((projects, flags) => bakeCommand(projects, { ...flags, program: inDist('cli/flipbake.js') }));

  program
    .command('inspect')
    .description('show what is in a blob')
    .argument('<blob>', 'a .flipbin file')
    .option('--json', 'print everything, as JSON')
    .action(inspectCommand);

  program
    .command('export')
    .description('write animations for an engine that has no runtime, or to show them')
    .argument('<project>', 'a .flipbake file')
    .addOption(new Option('--format <format>', 'what to write').choices(FORMAT_IDS).makeOptionMandatory())
    .option('--set <name>', 'only this set')
    .option('--animation <name>', 'only this animation')
    .addOption(new Option('--facing <facing>', 'only this facing').choices(FACINGS))
    .option('--skin <name>', "this skin, in place of the set's own art")
    .addOption(new Option('--all-skins', "every skin, as well as the set's own art").conflicts('skin'))
    .option('--scale <times>', 'for pictures: enlarge by a whole number', wholeUpTo(MAX_EXPORT_SCALE, 1))
    .option('--background <colour>', "for pictures: a colour such as '#203040' (default: none)", parseColor)
    .option('--columns <count>', 'for a strip: wrap it into a grid', wholeUpTo(MAX_IMAGE_SIDE, 1))
    .option('--loop', 'for a GIF or APNG: play for ever, even an animation that ends')
    .option('-o, --output <folder>', 'where to write (default: exports/<format>/ beside the project)')
    .option('--force', 'replace files that no export wrote')
    .option('--json', 'print the files and the notices as JSON')
    .hook('preAction', (command) => {
      const options = command.opts<ExportOptions>();
      for (const option of FORMAT_OPTIONS) {
        if (options[option] === undefined || FORMATS[options.format].options.includes(option)) continue;
        command.error(`error: --format ${options.format} takes no --${option}`);
      }
    })
    .addOption(allowOption())
    .action(exportCommand);

  program
    .command('runtime')
    .description("install or update the runtime in a game, and point a project's bake there")
    .addArgument(new Argument('<engine>', "the game's engine").choices(RUNTIME_IDS))
    .argument('[project]', 'a .flipbake file to bake into the game from now on')
    .option('-o, --output <folder>', "the game's folder (default: the game nearest the project, or else this folder)")
    .addOption(allowOption())
    .action(runtimeCommand);

  program
    .command('merge')
    .description('merge two versions of a project, as a git merge driver')
    .argument('<base>', 'their common ancestor')
    .argument('<ours>', 'one version, which the result replaces')
    .argument('<theirs>', 'the other version')
    .action(mergeCommand);

  program
    .command('edit')
    .description('serve the editor to your browser, confined to one folder')
    .argument('[project or folder]', 'what to open; a .flipbin opens read-only', '.')
    .option('--port <number>', 'the port on 127.0.0.1 (default: any free one)', parsePort)
    .option('--no-open', 'only print the address')
    .addOption(allowOption())
    .action(editCommand);

  return program;
}
