import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { UserError } from '../../../../shared/base/errors.ts';
import { parseProject } from '../../../../shared/project/file/parse.ts';
import { serializeProject } from '../../../../shared/project/file/serialize.ts';
import { PROJECT_VERSION } from '../../../../shared/project/schema.ts';
import { fiveSprites, toPng } from '../../../support/images.ts';
import { fullProject } from '../../../support/projects.ts';

const PATH = '/game/hero.flipbake';
const TEXT = serializeProject(fullProject(), PATH);
const NOT_A_PROJECT = 'hero.flipbake is not a Flipbake project; choose a .flipbake file.';
const NOT_TEXT = 'hero.flipbake is not UTF-8, nor UTF-16 with a byte-order mark; save it as UTF-8 in a text editor.';
const broken = (cause: string) =>
  `hero.flipbake is broken: ${cause}; mend it in a text editor or restore an earlier copy.`;

function refusal(content: string | Uint8Array): string {
  try {
    parseProject(Buffer.from(content), PATH);
    return 'none';
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
}

/** The project, its first animation named "slash", with the value at a dotted path replaced. */
function withValue(path: string, value: unknown): string {
  const json = JSON.parse(TEXT);
  json.animations[0].name = 'slash';
  const keys = path.split('.');
  keys.slice(0, -1).reduce((node, key) => node[key], json)[keys[keys.length - 1]] = value;
  return JSON.stringify(json);
}

test.each([
  ['Windows line ends', Buffer.from(TEXT.replaceAll('\n', '\r\n'))],
  ['a byte-order mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['trailing commas', Buffer.from(TEXT.replace(/\n *[\]}]/g, ',$&'))],
  ['no white space', Buffer.from(JSON.stringify(JSON.parse(TEXT)))],
])('a file saved with %s opens the same', (_, bytes) => {
  expect(parseProject(bytes, PATH)).toEqual(fullProject());
});

describe('a file that cannot be read as a project', () => {
  test.each([
    ['empty', ' \n', 'hero.flipbake is empty; restore an earlier copy.'],
    ['UTF-16 with no mark', Buffer.from(TEXT, 'utf16le'), NOT_TEXT],
    ['prose', 'hello', NOT_A_PROJECT],
    ['other JSON', '{ "frames": [] }', NOT_A_PROJECT],
    ['null', 'null', NOT_A_PROJECT],
    [
      'too new',
      '{ "flipbake": 99 }',
      `hero.flipbake has format 99, and this Flipbake reads up to ${PROJECT_VERSION}; update it.`,
    ],
    ['cut off', '{\n  "flipbake": 1,\n  "sets": [{ "na', broken('it is cut off at line 3')],
    ['in conflict', '{\n<<<<<<< HEAD\n"flipbake": 1\n=======\n}', broken('line 2 has a merge-conflict mark')],
    [
      'merged by keeping both sides',
      '{"flipbake": 2,\n"sets": [],\n"sets": []}',
      broken('line 3 repeats the field "sets"'),
    ],
    ['short of a comma', '{\n"flipbake": 1\n"rate": 3\n}', broken('line 3 is not valid JSON (comma expected)')],
    ['short of a value', '{"flipbake": }', broken('line 1 is not valid JSON (value expected)')],
    ['a brace too long', '{"flipbake": 1}}', broken('line 1 is not valid JSON (end of file expected)')],
    ['commented', '// mine\n{"flipbake": 1}', broken('line 1 is not valid JSON (invalid comment token)')],
    ['in a Windows code page', Buffer.from('{"flipbake": 1, "output": "épée"}', 'latin1'), NOT_TEXT],
  ])('is refused when it is %s', (_, content, message) => {
    expect(refusal(content)).toBe(message);
  });

  test('is called no project when it is an image', () => {
    expect(() => parseProject(toPng(fiveSprites()), '/game/hero.png')).toThrow('hero.png is not a Flipbake project');
  });

  test('is called cut off wherever the cut falls', () => {
    const text = TEXT.trimEnd();
    for (let length = 1; length < text.length; length += 3) {
      expect(refusal(text.slice(0, length)), `at ${length}`).toContain('it is cut off at line');
    }
  });
});

const SLASH = 'animations["slash"]';
test.each([
  ['flipbake', '1', `flipbake must be a format version, such as ${PROJECT_VERSION}`],
  ['remarks', 1, 'the project has the unknown field "remarks"'],
  ['rate', '60', 'rate must be a number'],
  ['sets', {}, 'sets must be a list'],
  ['sources.0.path', undefined, 'sources[0].path is missing'],
  ['sources.0.path', '', 'sources[0].path cannot be empty'],
  ['sources.0.size', [1, 2, 3], 'sources[0].size takes at most 2 items'],
  ['sources.0.key.color', 'pink', 'sources[0].key.color must be a colour such as #ff00ff'],
  ['sources.0.slicing.by', 'eye', 'sources[0].slicing.by must be "size", "count", "islands" or "hand"'],
  ['sources.0.slicing', 8, 'sources[0].slicing must be an object'],
  ['sources.0.sprites.1.x', 1.5, 'sources[0].sprites[1].x must be a whole number'],
  ['sources.0.sprites.1.width', 0, 'sources[0].sprites[1].width must be at least 1'],
  ['animations.0.name', '', 'animations[0].name cannot be empty'],
  [
    'animations.0.name',
    'a\nb',
    'animations["a\\nb"].name cannot hold a line break, a tab or another control character',
  ],
  ['animations.0.style', 'bounce', `${SLASH}.style must be "loop" or "pingpong" or "mirror"`],
  ['animations.0.repeat', 0, `${SLASH}.repeat must be at least 1`],
  ['animations.0.repeat', 'always', `${SLASH}.repeat must be a whole number or "forever"`],
  ['animations.0.delay', -1, `${SLASH}.delay cannot be negative`],
  [
    'animations.0.easing',
    'bounce',
    `${SLASH}.easing must be linear, ease-in, ease-out, ease-in-out, ease or four numbers from 0 to 1`,
  ],
  ['animations.0.frames.0.duration', 0, `${SLASH}.frames[0].duration must be more than 0 ms`],
  ['animations.0.frames.0.duration', 8e6, `${SLASH}.frames[0].duration must be at most two hours`],
  ['animations.0.frames.0.poses', [], `${SLASH}.frames[0].poses needs at least 1 item`],
  ['animations.0.frames.0.poses.0.flipX', 1, `${SLASH}.frames[0].poses[0].flipX must be true or false`],
  [
    'animations.0.frames.0.markers.0.payload',
    [],
    `${SLASH}.frames[0].markers["step"].payload must be text, a number, true or false`,
  ],
  ['sets.0.bake.pageLimit', 20_000, 'sets["hero"].bake.pageLimit must be at most 16384'],

  ['sources.1.id', 'src1', 'the project has two sources with the id "src1"'],
  ['sources.1.sprites.0.id', 's1', 'the project has two sprites with the id "s1"'],
  ['animations.1.id', 'a1', 'the project has two animations with the id "a1"'],
  ['sets.1', { id: 'set2', name: 'hero' }, 'the project has two sets with the name "hero"'],
  ['animations.0.repeatFor', 5, 'animation "slash" has both repeat and repeatFor'],
  ['animations.0.repeat', 2 ** 52, 'animation "slash" lasts too long to count; repeat it fewer times, or forever'],
  ['animations.0.facings.0.mirrors', 'left', 'animation "slash" mirrors right from left, which is not drawn'],
  ['animations.0.facings.1.mirrors', 'up', 'animation "slash" mirrors left from up, which is not its opposite'],
  ['animations.0.facings.1.name', 'up', 'animation "slash" has two facings named "up"'],
  [
    'animations.1.frames.1',
    { id: 'f2', duration: 7.2e6, poses: [{}] },
    'animation "wait" has a cycle of over two hours; shorten its frames',
  ],
  ['animations.1.frames.0.poses.1', {}, 'frame 1 of animation "wait" needs one pose, with no facing'],
  ['animations.0.frames.0.poses.1.facing', 'down', 'frame 1 of animation "slash" needs one pose for each of right, up'],
  [
    'animations.0.frames.0.poses.0.sprite',
    's9',
    'animation "slash", frame 1, facing right refers to the missing sprite "s9"',
  ],
  ['animations.0.frames.0.origin.source', 'x', 'animation "slash", frame 1, origin refers to the missing source "x"'],
  [
    'animations.0.frames.0.poses.0.points.1',
    { name: 'hand', x: 0, y: 0 },
    'animation "slash", frame 1, facing right has two points with the name "hand"',
  ],
  ['sets.0.entries.0.animation', 'a9', 'set "hero", entry "attack" refers to the missing animation "a9"'],
  ['sets.0.entries.0.name', 'wait', 'set "hero" has two animations named "wait"'],
  ['sets.0.entries.0.id', 'e2', 'set "hero" has two entries with the id "e2"'],
  ['sets.0.initial', 'e9', 'set "hero" refers to the missing entry "e9"'],
  ['sets.0.skins.0.sheets.0.source', 'x', 'set "hero", skin "gold", sheet "gold.png" refers to the missing source "x"'],
])('%s set to %j is refused with its place and cause', (path, value, cause) => {
  expect(refusal(withValue(path, value))).toBe(broken(cause));
});

test('any value in any place is either taken or refused in one line of plain words', () => {
  const pathsIn = (node: unknown): string[] =>
    Object.entries(typeof node === 'object' && node ? node : {}).flatMap(([key, child]) => [
      key,
      ...pathsIn(child).map((rest) => `${key}.${rest}`),
    ]);
  const places = fc.constantFrom(...pathsIn(JSON.parse(TEXT)));
  const values = fc.constantFrom<unknown>(undefined, null, true, -1, 0, 0.5, 1e300, '', 'x', [], [null], {});
  const property = fc.property(places, values, (path, value) => {
    expect(refusal(withValue(path, value))).toMatch(
      /^(none|hero\.flipbake (?!.*(undefined|cannot take|of type)).*\.)$/,
    );
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
