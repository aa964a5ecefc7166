import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { flipbake, heroFolder } from '../support/cli.ts';
import { contentsOf, tempFolder } from '../support/folders.ts';

test('--version and --help succeed', () => {
  expect(flipbake(tempFolder(), '--version')).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: '' });
  expect(flipbake(tempFolder(), '--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('inspect') });
});

const IMPORT = 'import hero.png -o new.flipbake';
test.each([
  ['', 'Usage: flipbake'],
  ['cook', "unknown command 'cook'"],
  ['bake', 'missing required argument'],
  ['bake hero.flipbake --fast', "unknown option '--fast'"],
  ['import hero.png', '--output'],
  ['import hero.png -o hero.png --force', 'Give a name that ends in .flipbake.'],
  [`${IMPORT} --grid 0x8`, 'such as 32x32'],
  [`${IMPORT} --cells 2.5x1`, 'such as 8x4'],
  [`${IMPORT} --grid 8x8 --cells 3x2`, 'cannot be used with'],
  [`${IMPORT} --margin 1,1`, '--margin and --spacing need --grid or --cells'],
  [`${IMPORT} --key pink`, "such as '#ff00ff'"],
  [`${IMPORT} --fps 0`, 'Give a rate from 0.001 to 1000'],
  ['export hero.flipbake --format gif --skin gold --all-skins', "'--all-skins' cannot be used with"],
  ['export hero.flipbake --format godot --scale 2', '--format godot takes no --scale'],
  ['export hero.flipbake --format gif --scale 0', 'Give a whole number from 1 to 64.'],
  ['edit --no-open --port 70000', 'Give a port from 0 to 65535.'],
])('"flipbake %s" is bad usage', (line, hint) => {
  const folder = heroFolder();
  const before = contentsOf(folder);
  const { status, stdout, stderr } = flipbake(folder, ...line.split(' ').filter(Boolean));
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(hint);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(contentsOf(folder)).toEqual(before);
});
