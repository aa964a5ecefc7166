import { expect, test } from 'vitest';
import { UserError } from '../../../../../shared/base/errors.ts';
import { atlas, DOT, plist, read, rect, SAMPLES, sparrow, UNITY_SAMPLE, unityMeta } from './fixtures.ts';

const sized = (w: number, h: number) => ({ ...DOT, sourceSize: { w, h } });

test.each([
  ['', 'hero.json is not an atlas: it is empty'],
  ['[1, 2]', 'hero.json is not an atlas: it has no "frames"'],
  [{ textures: [{ source: 0 }] }, 'hero.json is not an atlas: it has no "frames"'],
  ['<svg/>', 'hero.json is not an atlas: its root is not <TextureAtlas>'],
  ['<TextureAtlas><sprite n="a"/></TextureAtlas>', 'it has no <SubTexture> elements'],
  [{ flipbake: 1 }, 'hero.json is a Flipbake project, not art; open it instead.'],
  [atlas({}), 'hero.json lists no frames'],
  [SAMPLES.pixi.slice(0, 99), 'hero.json is broken: it is cut off at line 7'],
  [SAMPLES.sparrow.slice(0, 99), 'hero.json is broken: it ends too soon'],
  ['{\n"frames" []}', 'line 2 is not valid JSON (colon expected)'],
  ['\n<TextureAtlas>\n<SubTexture x=1/></TextureAtlas>', 'line 3 is not valid XML'],
  [`{"frames":${'['.repeat(100_000)}`, 'nested more than 200 levels deep'],
  [`${'<a>'.repeat(20_000)}${'</a>'.repeat(20_000)}`, 'nested more than 100 levels deep'],
  ['<!DOCTYPE a [<!ENTITY b "c">]><TextureAtlas imagePath="&b;"/>', 'declares XML entities'],
  [atlas({ run: {} }), 'frame "run" has no "frame"'],
  [atlas([DOT, 7]), 'frame 1 is 7, not an object'],
  [atlas({ run: { frame: { ...DOT.frame, x: '1,5' } } }), '"frame.x" of frame "run" is "1,5", not a number'],
  [atlas({ run: { frame: rect(0, 0, -1, 1) } }), '"frame.w" of frame "run" is -1, not 0 or more'],
  [atlas({ run: { ...DOT, rotated: 90 } }), '"rotated" of frame "run" is 90, not true or false'],
  [sparrow('name="run" x="0" y="0" width="1"'), 'frame "run" has no "height"'],
  [
    atlas({ run: { frame: rect(0, 0, 4, 1), rotated: true } }),
    'hero.json puts frame "run" (1 × 4 at 0, 0) outside page.png, which is 5 × 3; export the atlas and its image again',
  ],
  [atlas({ run: { frame: rect(-1, 0, 1, 1) } }), 'outside page.png'],
  [atlas([DOT], { image: 'gone.png' }), 'hero.json needs the image "gone.png", which is missing'],
  [{ frames: [DOT] }, 'hero.json names no image'],
  [atlas({ run: sized(1e6, 1e6) }), 'hero.json: frame "run" is 1000000 × 1000000, and the limit is 16384 px'],
  [atlas(Array(50).fill(sized(16_000, 16_000))), 'hero.json would decode to more than 1 GiB'],
  [atlas(Array(65_536).fill(DOT)), 'hero.json has 65536 frames, and the limit is 65535'],
  ['a.yml\nformat: secret', 'hero.json is not an atlas: it has no region with "bounds" or "xy"'],
  [`${SAMPLES.libgdx}run`, 'frame "run" has no "bounds"'],
  [SAMPLES.libgdx.replace('3, 0, 3, 2', '3, 0'), '"bounds" of frame "é_9" is "3, 0", not in the form x, y, w, h'],
  [SAMPLES.libgdx.replace('90', '45'), '"rotate" of frame "é_9" is "45", not true, false, 0, 90, 180 or 270'],
  [`${SAMPLES.libgdx}${'\n'.repeat(1_000_000)}a`, 'it has more than 1000000 lines'],
  ['<plist><dict><key>CFBundleName</key><string>a</string></dict></plist>', 'not an atlas: it has no "frames"'],
  ['<plist><dict><key>frames</key></dict></plist>', 'a <dict> does not have one value for each <key>'],
  [plist({ run: { frame: '{{0,0},{1,a}}' } }), '"frame.h" of frame "run" is "a", not a number'],
  [Buffer.from('bplist00\xd2Vframes\0', 'latin1'), 'hero.json is a binary property list; export it as XML'],
  ['[gd_resource type="Theme" format=3]\n[resource]', 'hero.json is not an atlas: it has no SpriteFrames'],
  [SAMPLES.godot.slice(0, 200), 'hero.json is broken: it has no "animations"'],
  [SAMPLES.godot.slice(0, -5), 'hero.json is broken: it is cut off at line 32'],
  [SAMPLES.godot.replace('1.5,', '1.5'), 'line 14 is not valid (comma expected)'],
  [SAMPLES.godot.replace('id="1_x"', 'id="2"'), 'refers to the resource "1_x", which the file does not list'],
  [SAMPLES.godot.replace('page.png', 'part.tres'), 'from "res://art/part.tres", which Flipbake does not follow'],
  [SAMPLES.godot + ')'.repeat(500_000), 'it holds more than 500000 values'],
  ['fileFormatVersion: 2\nfolderAsset: yes', 'hero.json is not an atlas: it does not belong to a texture'],
  [UNITY_SAMPLE.replace('  alignment: 0', '<<<<<<< HEAD'), 'is not valid YAML'],
  [UNITY_SAMPLE.split('height')[0], 'frame "é_1" has no "rect.height"'],
  [unityMeta([], { alignment: 10 }), '"alignment" of the texture is "10", not a whole number from 0 to 9'],
  [`${UNITY_SAMPLE}  a: [${'0,'.repeat(500_000)}]`, 'it holds more than 500000 values'],
])('bad input %# is refused', async (content, message) => {
  const error = await read(content).catch((error) => error);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toContain(message);
  expect(error.message).toMatch(/^hero\.json.*; .*\.$/);
});
