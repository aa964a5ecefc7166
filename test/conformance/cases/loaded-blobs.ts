/** What a loaded set holds, and odd blobs that break no rule and so must load. */
import { layOutBlob, sealed } from '../../support/blob-sections.ts';
import { richBlob } from '../../unit/runtime/rich-set.ts';
import { at, BlobFile, complete, cycle, script, ticks } from '../script.ts';
import {
  NAMELESS,
  STRINGS,
  smallBlob,
  smallSections,
  WITH_SLOT,
  withListWord,
  withPayload,
  withValues,
  withWord,
} from '../small-blob.ts';

const loads = (name: string, bytes: Uint8Array, ...items) =>
  script(name, new BlobFile(`loaded/${name}`, bytes), ...items);
const changed = (name: string, changes, ...items) => loads(name, smallBlob(changes), ...items);
const payload = (name: string, json: string, value) =>
  changed(`a payload with ${name}`, withPayload(json), ['marker', 'hero'], { result: { payload: value } });
const values = (name: string, json: string, values) =>
  changed(`values with ${name}`, withValues(json), ['box', 'hero'], { result: { ...NO_AREA, values } });

const PLAYS = [['update', 250], { animation: 'walk', ...at(250, 0, 1), events: [cycle('walk', 0)] }];
const NO_AREA = { x: 0, y: 0, width: 0, height: 0 };
const NO_SPRITE = {
  page: 0,
  ...NO_AREA,
  u0: 0,
  v0: 0,
  u1: 0,
  v1: 0,
  offsetX: 0,
  offsetY: 0,
  sourceWidth: 0,
  sourceHeight: 0,
  pivotX: 0,
  pivotY: 0,
};
const PAGES = [
  { file: 'hero.png', width: 128, height: 64, checksum: 0xfeedbeef, bytes: [9, 8, 7] },
  { file: 'hero-2.png', width: 64, height: 64, checksum: 7, bytes: [] },
  { file: 'hero-3.png', width: 40_000, height: 1, checksum: 0, bytes: [255] },
];
const image = (file: string, changes = {}) => ({ file, width: 16, height: 8, checksum: 0, bytes: [], ...changes });
const SMALL = {
  name: 'hero',
  scale: 1,
  premultiplied: false,
  initial: 'walk',
  animations: [
    { name: 'walk', id: -1919845803, next: -1 },
    { name: 'run', id: 1349952704, next: -1 },
  ],
  slots: [],
  pages: [image('hero.png', { maps: {} })],
  sprites: [NO_SPRITE],
};
const holds = (name: string, changes, contents) =>
  changed(name, changes, ['contents'], { result: { ...SMALL, ...contents } });

export default [
  loads(
    'every column',
    richBlob({ scale: 0.5, premultiplied: true, pages: PAGES }),
    ['contents'],
    {
      result: {
        name: 'hero',
        scale: 0.5,
        premultiplied: true,
        initial: 'épée',
        animations: [
          { name: 'idle', id: -601574123, next: 1 },
          { name: 'épée', id: -515757396, next: 0 },
        ],
        slots: [],
        pages: PAGES.map((page) => ({ ...page, maps: {} })),
        sprites: [
          {
            page: 0,
            x: 1,
            y: 2,
            width: 8,
            height: 28,
            u0: 1 / 128,
            v0: 2 / 64,
            u1: 9 / 128,
            v1: 30 / 64,
            offsetX: 10,
            offsetY: 4,
            sourceWidth: 16,
            sourceHeight: 16,
            pivotX: 8,
            pivotY: 16,
          },
          NO_SPRITE,
          {
            page: 1,
            x: 32,
            y: 16,
            width: 20,
            height: 22,
            u0: 32 / 64,
            v0: 16 / 64,
            u1: 52 / 64,
            v1: 38 / 64,
            offsetX: 6,
            offsetY: 10,
            sourceWidth: 20,
            sourceHeight: 18,
            pivotX: 8.25,
            pivotY: 15,
          },
        ],
      },
      animation: 'épée',
      timeline: { order: 'reverse', style: 'pingpong', repeat: 3, repeatFor: null, delay: 10, gap: 20, fill: 'none' },
    },
    // The scale is already in every length.
    ['box', 'hit'],
    { result: { x: 3.5, y: 6, width: 6, height: 3, values: { damage: 5 } } },
    ['play', 'idle'],
    { duration: 400 },
    ['play', 'idle', { restart: true, repeat: 2 }],
    { duration: 300 },
  ),
  changed(
    'absent columns and rows that no one owns',
    { 'animation.next': [1] },
    ['contents'],
    {
      result: SMALL,
      facing: null,
    },
    ['box', 'hero'],
    { result: null },
    ...PLAYS,
  ),
  holds(
    'two slots that have a part of one name',
    {
      ...WITH_SLOT,
      'slot.name': [5, 1],
      'slot.parts': [2, 3],
      'part.name': [6, 3, 6],
      'layer.sprite': Array(9).fill(0),
      'order.slot': [2, 0, 1],
    },
    {
      slots: [
        { name: 'hair', parts: ['long', 'walk'] },
        { name: 'hero', parts: ['long'] },
      ],
    },
  ),
  holds(
    'maps on the first and last of three pages',
    {
      text: [...STRINGS, 'normal', '__proto__', 'n.png', '1,-2'],
      'page.file': [2, 2, 2],
      'page.width': [16, 16, 4],
      'page.maps': [2, 2, 3],
      'map.name': [5, 6, 5],
      'map.file': [7],
      'map.checksum': [1, 2, 0xffffffff],
      'map.fingerprint': [8, 0, 0],
    },
    {
      pages: [
        image('hero.png', {
          maps: {
            normal: image('n.png', { checksum: 1, fingerprint: '1,-2' }),
            ['__proto__']: image('n.png', { checksum: 2 }),
          },
        }),
        image('hero.png', { maps: {} }),
        image('hero.png', { width: 4, maps: { normal: image('n.png', { width: 4, checksum: 0xffffffff }) } }),
      ],
    },
  ),
  holds(
    'embedded maps, which follow the embedded pages',
    { 'byte.value': [1, 2, 3, 4, 5], 'page.bytes': [2], 'page.maps': [2], 'map.name': [3, 4], 'map.bytes': [3, 5] },
    {
      pages: [
        image('hero.png', {
          bytes: [1, 2],
          maps: { walk: image('', { bytes: [3] }), run: image('', { bytes: [4, 5] }) },
        }),
      ],
    },
  ),
  holds(
    'a map twice, in files, beside an embedded page',
    { 'byte.value': [1, 2], 'page.bytes': [2], 'page.maps': [2], 'map.name': [3, 3], 'map.checksum': [1, 2] },
    { pages: [image('hero.png', { bytes: [1, 2], maps: { walk: image('', { checksum: 2 }) } })] },
  ),

  loads('version 2 with nothing that needs it', withWord(smallBlob(), 4, 2), ...PLAYS),
  loads('bytes after the stated length', Uint8Array.of(...smallBlob(), 1, 2, 3), ...PLAYS),
  loads('unused bytes within the length', sealed(Uint8Array.of(...smallBlob(), 1, 2, 3)), ...PLAYS),
  loads(
    'unknown sections among others in reverse order',
    layOutBlob(
      new Map(
        [
          ...smallSections(),
          ...[1, 0x01ff, 0x7f00, 0x10100, 0xffffffff].map((tag) => [tag, Uint8Array.of(1, 2, 3)]),
        ].reverse(),
      ),
    ),
    ...PLAYS,
  ),
  loads('a section that overlaps the header', withListWord(24, 0), ...PLAYS),
  changed('empty sections for a table without rows', { 'point.name': [], 'point.x': [] }, ...PLAYS),
  changed('one value for a table without rows', { 'point.name': undefined, 'point.x': [Infinity] }, ...PLAYS),
  changed('one value for all rows', { 'animation.repeat': [2] }, ['update', 0], { duration: 400 }, ['play', 'run'], {
    duration: 200,
  }),
  changed(
    'one value for all runs',
    { 'frame.markers': [1] },
    ['update', 150],
    { events: [['marker', 'walk', 'hero', null, 0, 0]] },
    ['marker', 'hero'],
    { result: null },
  ),
  changed('frames that no one owns', { 'frame.end': [50_400, 100_800, 50_400, 0] }, ...PLAYS),
  changed('a sprite that fills its page', { 'sprite.width': [16], 'sprite.height': [8] }, ...PLAYS),
  changed(
    'minus zero',
    {
      'set.scale': [-0],
      'box.width': [-0],
      'animation.repeat': [-0],
      'animation.repeatFor': [-0],
      'animation.gap': [-0],
    },
    ...PLAYS,
  ),

  changed('an empty string section', { text: [''], ...NAMELESS }, ['update', 150], {
    set: '',
    animation: '',
    frame: 1,
  }),
  changed('repeated and empty strings', { text: [...STRINGS, '', 'walk', ''] }, ...PLAYS),
  changed('a name that starts with U+FEFF', { text: STRINGS.with(4, '\ufeffwalk') }, ...PLAYS, ['play', '\ufeffwalk'], {
    elapsed: 0,
  }),
  changed(
    'names that differ only in how an accent is written',
    { text: STRINGS.with(3, '\u00e9').with(4, 'e\u0301') },
    ['play', 'e\u0301'],
    { animation: 'e\u0301' },
    ['play', '\u00e9'],
    { animation: '\u00e9' },
  ),
  changed(
    'a name with U+FFFD and a character of four bytes',
    { text: STRINGS.with(4, '\ufffd🗡') },
    ['play', '\ufffd🗡'],
    { animation: '\ufffd🗡' },
  ),
  changed(
    'ids that are not the CRC of their names',
    { 'animation.id': [0, 0x80000000] },
    ['play', -(2 ** 31)],
    { animation: 'run' },
    ['play', 0],
    { animation: 'walk' },
    ['play', 'run'],
    { animation: 'run' },
  ),
  changed(
    'two boxes and two points of one name',
    {
      'pose.boxes': [2],
      'box.name': [1, 1],
      'box.x': [0, 5],
      'pose.points': [2],
      'point.name': [1, 1],
      'point.angle': [-540, 5],
    },
    ['box', 'hero'],
    { result: { ...NO_AREA, values: {} } },
    ['point', 'hero'],
    { result: { x: 0, y: 0, angle: 180 } },
  ),
  changed(
    'eight facings, and one of them in another animation',
    {
      'animation.facings': [8, 9],
      'facing.direction': [7, 6, 5, 4, 3, 2, 1, 0, 7],
      'facing.firstPose': [1],
      'facing.flips': [3],
    },
    ['update', 0],
    { facing: 'up-right' },
    ['face', 'up-left'],
    { facing: 'up-left' },
  ),

  changed(
    'repeat together with repeatFor',
    { 'animation.repeat': [2 ** 53], 'animation.repeatFor': [126_000] },
    ['update', 300],
    {
      duration: 250,
      timeline: { order: 'forward', style: 'loop', repeat: Infinity, repeatFor: 250, delay: 0, gap: 0, fill: 'both' },
      events: [cycle('walk', 0), complete('walk')],
    },
  ),
  changed(
    'the longest times',
    { 'animation.delay': [2 ** 48], 'animation.gap': [2 ** 48], 'animation.repeatFor': [2 ** 48] },
    ['seekFrame', 1],
    { elapsed: ticks(2 ** 48 + 50_400), duration: ticks(2 ** 49) },
  ),
  changed('the longest duration', { 'animation.repeat': [0, 2 ** 52], 'frame.end': [50_400, 100_800, 2] }, ...PLAYS),
  changed('the longest frame', { 'frame.end': [50_400, 0xffffffff, 1] }, ['seek', 8_521_760], at(8_521_760, 1, 0)),

  payload('white space', ' \t\r\ntrue ', true),
  payload('an exponent', '-25E-1', -2.5),
  payload('a number beyond 64-bit integers', '1e+21', 1e21),
  payload('every escape', '"\\"\\\\\\/\\b\\f\\n\\r\\t\\u00E9\\ud83d\\udde1"', '"\\/\b\f\n\r\té🗡'),
  // Languages differ in what they make of these, so the value is not compared.
  changed('a payload with a zero and half a surrogate pair', withPayload('"\\u0000\\ud800"')),
  values('no members', '{ }', {}),
  values('a name twice', '{"a":1,"a":"b"}', { a: 'b' }),
  values('odd names', '{"":1,"A":2,"a":3,"constructor":4}', { '': 1, A: 2, a: 3, constructor: 4 }),
];
