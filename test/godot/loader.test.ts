/** `load` on a blob, in a game laid out as Godot exports it. */
import { beforeAll, describe, expect, it } from 'vitest';
import { STRINGS, smallBlob, withWord } from '../conformance/small-blob.ts';
import { draw, toPng } from '../support/images.ts';
import { wavFile } from '../support/sounds.ts';
import { addOn, godot, runGodot, scripts } from './support/run-godot.ts';

const [WIDE, NARROW] = [toPng(draw(16, 8)), toPng(draw(4, 8))];
const FILES = { 'hero.png': WIDE, 'normal.png': WIDE, 'hero 50%.png': NARROW, 'step.wav': wavFile(50) };

/** Two pages, the first with a normal map, and a sound. */
const COLUMNS = {
  text: [...STRINGS, 'hero 50%.png', 'normal', 'normal.png', 'step.wav'],
  'page.file': [2, 5],
  'page.width': [16, 4],
  'page.maps': [1, 1],
  'map.name': [6],
  'map.file': [7],
  'marker.sound': [8],
};
const EMBEDDED = {
  'byte.value': Buffer.concat([WIDE, NARROW, WIDE]),
  'page.bytes': [WIDE.length, WIDE.length + NARROW.length],
  'map.bytes': [2 * WIDE.length + NARROW.length],
};

const blob = (changes = {}) => smallBlob({ ...COLUMNS, ...changes });

function folder(name: string, changes = {}) {
  const files = Object.entries({ 'hero.flipbin': blob(), ...FILES, ...changes }).filter(([, bytes]) => bytes);
  return Object.fromEntries(files.map(([file, bytes]) => [`${name}/${file}`, bytes]));
}

const HOLDER = `[gd_scene format=3]
[ext_resource type="Resource" path="res://baked/hero.flipbin" id="1"]
[node name="Holder" type="Node"]
metadata/set = ExtResource("1")
`;

const loadedFrom = (name: string) => ({
  animations: ['walk', 'run'],
  textures: [
    [`res://${name}/hero.png`, 16],
    [`res://${name}/normal.png`, 16],
    [`res://${name}/hero 50%.png`, 4],
  ],
  sound: `res://${name}/step.wav`,
});

describe.skipIf(!godot.path)('loading a blob in Godot', () => {
  let game: Awaited<ReturnType<typeof runGodot>>;

  beforeAll(async () => {
    game = await runGodot({
      files: {
        ...addOn(),
        ...scripts('loader.gd'),
        'holder.tscn': HOLDER,
        ...folder('baked'),
        'embedded/hero.flipbin': blob(EMBEDDED),
        'slower/hero.flipbin': blob({ ...EMBEDDED, 'frame.end': [100_800, 201_600, 50_400] }),
        ...folder('no-sound', { 'step.wav': undefined }),
        ...folder('no-page', { 'hero 50%.png': undefined }),
        ...folder('small-page', { 'hero.png': NARROW }),
        ...folder('no-map', { 'normal.png': undefined }),
        ...folder('path', { 'hero.flipbin': blob({ text: COLUMNS.text.with(2, '../baked/hero.png') }) }),
        'bad-png/hero.flipbin': blob({ ...EMBEDDED, 'byte.value': Buffer.alloc(EMBEDDED['byte.value'].length) }),
        'too-new/hero.flipbin': withWord(blob(), 4, 3),
        'cut-off/hero.flipbin': blob().subarray(0, 100),
      },
      main: 'loader.gd',
      expectedErrors: /hero\.flipbin|Not a PNG file|^ERROR: Condition/,
    });
  }, 300_000);

  it.each(['loaded', 'threaded', 'in a scene'])('gives the imported pages, maps and sounds: %s', (way) => {
    expect(game.value(way)).toEqual(loadedFrom('baked'));
  });

  it('shares the set and its pages as each cache mode says', () => {
    const [ignore, reuse, replace, ignoreDeep, replaceDeep] = [
      [false, true],
      [true, true],
      [true, true],
      [false, false],
      [true, true],
    ].map((shared) => [...shared, loadedFrom('baked')]);
    expect(game.value('cache modes')).toEqual([ignore, reuse, replace, ignoreDeep, replaceDeep]);
  });

  it('can be duplicated', () => {
    expect(game.value('duplicated')).toEqual([loadedFrom('baked'), 'hero']);
  });

  it('is saved in a scene as a reference', () => {
    expect(game.value('saved scene')).toMatch(/\[ext_resource type="Resource" .*path="res:\/\/baked\/hero.flipbin"/);
    expect(game.value('saved scene')).not.toContain('sub_resource');
  });

  it('decodes embedded pages and maps', () => {
    expect(game.value('embedded')).toMatchObject({ textures: [16, 16, 4].map((width) => ['', width]) });
  });

  it('keeps players in their place when it is replaced', () => {
    expect(game.value('replaced')).toEqual([1, 230, true]);
  });

  it('lists what an export needs, the add-on included', () => {
    const scriptFiles = Object.keys(addOn()).filter((path) => path.endsWith('.gd'));
    const paths = [...Object.keys(FILES).map((file) => `baked/${file}`), ...scriptFiles];
    expect((game.value('dependencies') as string[]).toSorted()).toEqual(paths.map((it) => `res://${it}`).toSorted());
    expect(game.value('extensions')).toContain('flipbin');
  });

  it('loses only the sound if that is missing', () => {
    expect(game.value('no-sound')).toEqual({ ...loadedFrom('no-sound'), sound: null });
  });

  it('refuses a set that cannot be drawn, and names each cause', () => {
    expect(game.value('refused')).toEqual(Array(7).fill(true));
    const missing = 'is not beside the blob, or is not imported as a texture. (load-failed)';
    const noSound = 'The sound "step.wav" is missing, or Godot cannot play it.';
    const own = game.errors.flatMap(
      (line) => /^\w+: \w+:\/\/(.*)hero\.flipbin: (.*)/.exec(line)?.slice(1).join(' ') ?? [],
    );
    expect([...new Set(own)]).toEqual([
      ` ${noSound}`,
      `embedded/ ${noSound}`,
      `no-sound/ ${noSound}`,
      `no-page/ The page "hero 50%.png" ${missing}`,
      'small-page/ The page "hero.png" is 4 x 8, but was baked at 16 x 8. Bake it again, and import it with no size limit. (load-failed)',
      `no-map/ The page "normal.png" ${missing}`,
      `path/ The page "../baked/hero.png" ${missing}`,
      'bad-png/ The page "hero.png" is embedded, but is not a PNG or WebP. Bake it again. (load-failed)',
      'too-new/ The blob has the newer format 3. Update the Flipbake add-on. (too-new)',
      `cut-off/ The blob is cut off at byte 100 of ${blob().length}. Copy or bake it again. (truncated)`,
    ]);
  });
});
