import { expect, test } from 'vitest';
import { UserError } from '../../../../../shared/base/errors.ts';
import { atlas, DOT, read, rect, SAMPLES, sparrow } from './fixtures.ts';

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
])('bad input %# is refused', async (content, message) => {
  const error = await read(content).catch((error) => error);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toContain(message);
  expect(error.message).toMatch(/^hero\.json.*; .*\.$/);
});
