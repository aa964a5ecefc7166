import { Command, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { bakeCommand } from './bake-command.ts';
import { editCommand } from './edit-command.ts';
import { importCommand } from './import-command.ts';
import { inspectCommand } from './inspect-command.ts';
import {
  parseCellCount,
  parseCellSize,
  parseColor,
  parsePixels,
  parsePort,
  parseProjectName,
  parseRate,
} from './option-values.ts';

/** The whole of the command line's grammar. Parsing throws instead of exiting. */
export function createProgram(): Command {
  const program = new Command('flipbake')
    .description('Slice sprite sheets, time animations, and bake them for games.')
    .version(manifest.version)
    .exitOverride();

  program
    .command('import')
    .description('slice PNG sheets into a new project, with an animation for each row')
    .argument('<files...>', 'PNG sheets')
    .requiredOption('-o, --output <project>', 'the project to write, such as hero.flipbake', parseProjectName)
    .addOption(new Option('--grid <WxH>', 'slice by cell size').argParser(parseCellSize).conflicts('cells'))
    .option('--cells <CxR>', 'slice into columns and rows', parseCellCount)
    .option('--margin <X,Y>', 'pixels before the first cell', parsePixels)
    .option('--spacing <X,Y>', 'pixels between cells', parsePixels)
    .option('--key <colour>', "a background colour to make transparent, such as '#ff00ff'", parseColor)
    .option('--fps <rate>', 'frames a second', parseRate, 12)
    .addOption(new Option('--by <line>', 'what makes one animation').choices(['row', 'column']).default('row'))
    .option('--force', 'replace the project if it exists')
    .hook('preAction', (command) => {
      const { grid, cells, margin, spacing } = command.opts();
      if ((margin || spacing) && !grid && !cells) command.error('error: --margin and --spacing need --grid or --cells');
    })
    .action(importCommand);

  program
    .command('bake')
    .description('write the blob and the PNG pages of every set')
    .argument('<projects...>', '.flipbake files')
    .option('-o, --output <folder>', 'where to write (default: baked/ beside each project)')
    .option('--check', 'write nothing, and fail if what is on disk is stale')
    .action(bakeCommand);

  program
    .command('inspect')
    .description('show what is in a blob')
    .argument('<blob>', 'a .flipbin file')
    .option('--json', 'print everything, as JSON')
    .action(inspectCommand);

  program
    .command('edit')
    .description('serve the editor to your browser, confined to one folder')
    .argument('[project or folder]', 'what to open', '.')
    .option('--port <number>', 'the port on 127.0.0.1 (default: any free one)', parsePort)
    .option('--no-open', 'only print the address')
    .action(editCommand);

  return program;
}
