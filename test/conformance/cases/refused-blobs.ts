/** A blob for each rule under "Validation" in `docs/reference/blob.md`. Each breaks only the rule in its name. */
import { columnsOf, TABLES, versionFor } from '../../../shared/runtime/blob/format.ts';
import { sealed } from '../../support/blob-sections.ts';
import { BlobFile } from '../script.ts';
import {
  NAMELESS,
  STRINGS,
  smallBlob,
  WITH_SLOT,
  withListWord,
  withPayload,
  withValues,
  withWord,
} from '../small-blob.ts';

const refused = (error: string) => (name: string, bytes: Uint8Array) => ({
  name,
  blob: new BlobFile(`refused/${name}`, bytes),
  error,
});
const [notABlob, tooNew, truncated, checksum, corrupt] = [
  'not-a-blob',
  'too-new',
  'truncated',
  'checksum',
  'corrupt',
].map(refused);

const changed = (name: string, changes) => corrupt(name, smallBlob(changes));
/** One blob for each of the columns in `columns`, which holds `value` in every row. */
const each = (columns: string, problem: string, value: number) =>
  columns.split(' ').map((column) => changed(`${column} ${problem}`, { [column]: [value] }));
const dressed = (name: string, changes) => changed(name, { ...WITH_SLOT, ...changes });
const mapped = (name: string, changes) => changed(name, { 'page.maps': [1], 'map.name': [1], ...changes });
const badText = (name: string, hex: string) =>
  changed(`UTF-8 with ${name}`, {
    text: Buffer.concat([Buffer.from(`${STRINGS.join('\0')}\0`), Buffer.from(hex, 'hex')]),
  });

const GOOD = smallBlob();
const LATER = withWord(GOOD, 4, versionFor(columnsOf(TABLES)) + 1);
const [SECTION_COUNT, FIRST_TAG, FIRST_OFFSET, FIRST_SIZE] = [16, 20, 24, 28];
const TIMES = 'animation.repeatFor animation.delay animation.gap';

export default [
  notABlob('no bytes', new Uint8Array(0)),
  notABlob('three bytes of the magic', GOOD.slice(0, 3)),
  notABlob('a web page', Buffer.from('<!doctype html><title>Not found</title>')),
  notABlob('a wrong magic before a later version', LATER.with(3, 0x62)),
  tooNew('the next version', LATER),
  tooNew('the greatest version', withWord(GOOD, 4, 0xffffffff)),
  tooNew('a later version that is cut off', LATER.slice(0, 8)),
  tooNew('a later version with another checksum', withWord(LATER, 12, 0)),
  truncated('half a version', LATER.slice(0, 7)),
  truncated('half a header', GOOD.slice(0, 11)),
  truncated('a short header that states its own length', withWord(GOOD, 8, 19).slice(0, 19)),
  truncated('one byte missing', GOOD.slice(0, -1)),
  truncated('the greatest length', withWord(GOOD, 8, 0xffffffff)),
  checksum('a changed last byte', GOOD.with(-1, 1)),
  checksum('a changed section count', withWord(GOOD, SECTION_COUNT, 0xffffffff)),
  checksum('a length of 0 with the checksum of nothing', withWord(withWord(GOOD, 8, 0), 12, 0)),
  checksum('version 0 with a wrong checksum', withWord(withWord(GOOD, 4, 0), 12, 0)),

  corrupt('version 0', withWord(GOOD, 4, 0)),
  corrupt('no sections', withListWord(SECTION_COUNT, 0)),
  corrupt('a section list that is cut off', sealed(withWord(GOOD, SECTION_COUNT, 1).slice(0, 31))),
  corrupt('a section count that overflows 32 bits', withListWord(SECTION_COUNT, 0x40000011)),
  corrupt('a misaligned section', withListWord(FIRST_OFFSET, 4)),
  corrupt('a section that starts past the end', withListWord(FIRST_OFFSET, 0x80000000)),
  corrupt('a section whose end overflows 32 bits', withListWord(FIRST_SIZE, 0xfffffff8)),
  corrupt(
    'a section that ends in the bytes after the length',
    Uint8Array.of(...withListWord(FIRST_SIZE, 600), ...new Uint8Array(600)),
  ),
  corrupt('a known tag twice', withListWord(FIRST_TAG, 0x0100)),
  corrupt('an unknown tag twice', withListWord(FIRST_TAG, 0x7f01)),

  changed('no string section', { text: undefined, ...NAMELESS }),
  changed('a byte-order mark', { text: STRINGS.with(0, '\ufeff') }),
  changed('text in string 0', { text: STRINGS.with(0, 'x') }),
  badText('a stray continuation byte', '80'),
  badText('an overlong zero', 'c080'),
  badText('a surrogate', 'eda080'),
  badText('a code point that is too high', 'f4908080'),
  badText('half a character at the end', 'e282'),

  changed('a first column with half a value', { 'marker.name': new Uint8Array(6) }),
  changed('a column with half a value', { 'sprite.pivotX': new Uint8Array(2) }),
  changed('a column with one value and a half', { 'pose.offsetX': new Uint8Array(6) }),
  changed('a column with no values', { 'pose.offsetX': [] }),
  changed('a column with too few values', { 'pose.offsetX': [1, 1] }),
  changed('a column with too many values', { 'pose.offsetX': [1, 1, 1, 1] }),
  changed('two values for a table without rows', { 'point.name': undefined, 'point.x': [1, 1] }),

  ...each('set.name page.file marker.name marker.payload box.name box.values point.name', 'names no string', 5),
  ...each('marker.sound marker.effect marker.point window.name', 'names no string', 5),
  ...each('marker.effect', 'names no animation', 1),
  ...each('frame.windows', 'runs past its table', 1),
  ...each('pose.motionX', 'is infinite', Infinity),
  ...each('pose.motionY', 'is not a number', Number.NaN),
  changed('animation.name names no string', { 'animation.name': [3, 5] }),
  ...each('set.name', 'is 2^31', 2 ** 31),
  ...each('set.initial animation.next', 'names no animation', 2),
  ...each('sprite.page', 'names no page', 1),
  changed('pose.sprite names no sprite in an unused pose', { 'pose.sprite': [0, 0, 0, 1] }),
  changed('an absent column names no page', { 'page.file': undefined }),
  ...each('frame.markers pose.boxes pose.points animation.facings', 'runs past its table', 2),
  ...each('page.bytes', 'runs past its table', 1),
  changed('animation.frames runs past its table', { 'animation.frames': [2, 4], 'pose.sprite': [0, 0, 0, 0] }),
  changed('a run that decreases', { 'frame.markers': [1, 0, 1] }),

  ...each('set.scale sprite.pivotX pose.offsetX box.x box.width point.x', 'is infinite', Infinity),
  ...each('sprite.pivotY box.y point.y', 'is minus infinity', -Infinity),
  ...each('pose.offsetY box.height point.angle', 'is not a number', Number.NaN),
  ...each('set.scale box.width box.height', 'is negative', -1),
  ...each(`animation.repeat ${TIMES}`, 'is a fraction', 1.5),
  ...each(`animation.repeat ${TIMES}`, 'is negative', -1),
  ...each(TIMES, 'is too long', 2 ** 48 + 1),
  ...each('animation.delay', 'is not a number', Number.NaN),
  ...each('animation.repeat', 'is infinite', Infinity),
  changed('animation.repeat is too great though ignored', {
    'animation.repeat': [2 ** 53 + 2],
    'animation.repeatFor': [1],
  }),
  ...each('set.premultiplied animation.chained animation.order', 'is 2', 2),
  ...each('animation.style', 'is 3', 3),
  ...each('animation.fill pose.flips facing.flips', 'is 4', 4),
  ...each('facing.direction', 'is 8', 8),

  changed('no set', { 'set.name': undefined }),
  changed('two sets', { 'set.name': [1, 1] }),
  ...each('page.width page.height', 'is 0', 0),
  changed('a sprite past the right of its page', { 'sprite.x': [9], 'sprite.width': [8] }),
  changed('a sprite past the bottom of its page', { 'sprite.y': [1], 'sprite.height': [8] }),
  changed('a sprite whose edge overflows 16 bits', { 'sprite.x': [1], 'sprite.width': [0xffff] }),

  changed('no animations', { 'animation.id': undefined, 'animation.name': undefined, 'animation.frames': undefined }),
  changed('an id twice', { 'animation.id': [7, 7] }),
  changed('a name twice', { 'animation.name': [3, 3] }),
  changed('a name twice in two strings', { text: STRINGS.with(4, 'walk') }),
  changed('an animation with no frames', { 'animation.frames': [2, 2] }),
  changed('a first frame of no length', { 'frame.end': [1, 2, 0] }),
  changed('a later frame of no length', { 'frame.end': [1, 1, 1] }),
  changed('a frame with no pose', { 'pose.sprite': [0, 0] }),
  changed('a facing whose poses run out', { 'animation.facings': [1], 'facing.firstPose': [2] }),
  changed('a facing whose poses overflow 32 bits', { 'animation.facings': [1], 'facing.firstPose': [0xffffffff] }),
  changed('a direction twice', { 'animation.facings': [3], 'facing.direction': [2, 4, 2] }),
  changed('a duration that is too long', { 'animation.repeat': [0, 2 ** 52 + 1], 'frame.end': [1, 2, 2] }),
  changed('a duration that overflows 64 bits', { 'animation.repeat': [0, 2 ** 33], 'frame.end': [1, 2, 2 ** 31] }),

  ...['map.name', 'map.file', 'map.fingerprint'].map((column) =>
    mapped(`${column} names no string`, { [column]: [5] }),
  ),
  mapped('page.maps runs past its table', { 'page.maps': [2] }),
  mapped('map.bytes runs past its table', { 'map.bytes': [1] }),

  ...['slot.name', 'part.name'].map((column) => dressed(`${column} names no string`, { [column]: [7] })),
  dressed('slot.parts runs past its table', { 'slot.parts': [2] }),
  dressed('slot.initial names no part of its slot', {
    'slot.initial': [2],
    'part.name': [6, 1],
    'layer.sprite': Array(6).fill(0),
  }),
  dressed('a slot twice', {
    text: [...WITH_SLOT.text, 'hair'],
    'slot.name': [5, 7],
    'slot.initial': [0],
    'order.slot': [0, 1, 2],
  }),
  dressed('a part twice in one slot', { 'slot.parts': [2], 'part.name': [6, 6], 'layer.sprite': Array(6).fill(0) }),
  dressed('a part with no layer for a pose', { 'layer.sprite': [0, 0] }),
  dressed('a part that no slot owns, with no layers', { 'part.name': [6, 1] }),
  dressed('layer.sprite names no sprite', { 'layer.sprite': [0, 0, 1] }),
  dressed('layer.flips is 4', { 'layer.flips': [4] }),
  dressed('layer.offsetX is infinite', { 'layer.offsetX': [Infinity] }),
  ...['layer.offsetY', 'layer.angle'].map((column) => dressed(`${column} is not a number`, { [column]: [Number.NaN] })),
  dressed('slots with no order', { 'order.slot': undefined }),
  dressed('pose.order names no order', { 'pose.order': [0, 0, 1] }),
  dressed('an order that is cut off', { 'pose.order': [1], 'order.slot': [0, 1, 1] }),
  dressed('an order with a layer twice', { 'order.slot': [1, 1] }),
  dressed('an order that names no slot', { 'order.slot': [0, 2] }),

  ...Object.entries({
    nothing: '',
    'a bare word': 'heavy',
    null: 'null',
    'an array': '[1]',
    'an object': '{}',
    'an infinite number': '1e999',
    'a leading zero': '01',
    'a trailing point': '1.',
    'a plus sign': '+1',
    'two values': '1 2',
    'a byte-order mark': '\ufeff1',
    'a raw line break': '"a\nb"',
    'an unknown escape': '"\\x41"',
    'an open string': '"a',
  }).map(([name, json]) => changed(`a payload of ${name}`, withPayload(json))),
  ...Object.entries({
    null: 'null',
    'a string': '"5"',
    'an array': '[5]',
    'a null member': '{"a":null}',
    'a nested object': '{"a":{}}',
    'an infinite number': '{"a":-1e999}',
    'a trailing comma': '{"a":1,}',
    'a bare name': '{a:1}',
  }).map(([name, json]) => changed(`values of ${name}`, withValues(json))),
  changed('a bad payload that no frame owns', { 'marker.payload': [1] }),
  changed('one string as both payload and values', { ...withPayload('1'), 'box.values': [5] }),
];
