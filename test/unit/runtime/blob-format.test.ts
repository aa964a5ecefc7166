/** A reader built from the tables and formulas of `docs/reference/blob.md`. Published tags and types may never change. */
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { columnsOf, TABLES } from '../../../shared/runtime/blob/format.ts';
import { loadSet, Player } from '../../../shared/runtime/index.ts';
import * as any from './arbitraries.ts';
import { blobOf, runs } from './helpers.ts';
import { NaiveTimeline } from './naive-model.ts';
import { richBlob } from './rich-set.ts';

const manual = readFileSync(new URL('../../../docs/reference/blob.md', import.meta.url), 'utf8');
const COLUMNS = [...manual.matchAll(/^\| `(0x\w{4})` +\| `(\w+)\.(\w+)` +\| (\w+) +\|/gm)];
const TYPES = {
  u8: ['getUint8', 1],
  u16: ['getUint16', 2],
  u32: ['getUint32', 4],
  i32: ['getInt32', 4],
  f32: ['getFloat32', 4],
  f64: ['getFloat64', 8],
};

function readBlob(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const word = (at) => view.getUint32(at, true);
  const sections = new Map();
  for (let at = 20; at < 20 + 12 * word(16); at += 12) sections.set(word(at), [word(at + 4), word(at + 8)]);

  const [textAt, textSize] = sections.get(0);
  const blob = { sections, text: new TextDecoder().decode(bytes.subarray(textAt, textAt + textSize)).split('\0') };
  for (const [, tag, table, column, type] of COLUMNS) {
    const [get, width] = TYPES[type];
    const [offset, size] = sections.get(Number(tag)) ?? [0, 0];
    blob[table] ??= Array.from({ length: size / width }, () => ({}));
    blob[table].forEach((row, index) => {
      row[column] = size === 0 ? 0 : view[get](offset + (size === width ? 0 : index * width), true);
    });
  }
  return blob;
}

const OPERATORS = { '−': '-', '×': '*', ' and ': '&&', ' or ': '||', ' mod ': '%' };

/** The formulas under a heading of the manual, as a function from their `inputs` to all that they define. */
function formulasUnder(heading, inputs) {
  const [section] = manual.split(`\n## ${heading}\n`)[1].split('\n## ');
  const formulas = [...section.matchAll(/^(\w+)(\(.*?\))? += (.*)/gm)];
  const definitions = formulas.map(([, name, parameters, formula]) => {
    const code = formula.replace(/[−×]| (and|or|mod) /g, (operator) => OPERATORS[operator]);
    return `const ${name} = ${parameters ? `${parameters} =>` : ''} ${code};`;
  });
  return new Function(
    `{ ${inputs} }`,
    `const { abs, ceil, floor, max, min } = Math;
    const clamp = (value, low, high) => min(max(value, low), high);
    ${definitions.join('\n')}
    return { ${formulas.map(([, name]) => name)} };`,
  );
}

/** What only a bake's settings put into a blob. */
const PACKAGED = {
  scale: 0.5,
  premultiplied: true,
  pages: [
    { file: 'hero.png', width: 128, height: 64, checksum: 1, bytes: Uint8Array.of(9, 8, 7) },
    { file: 'hero-2.png', width: 64, height: 64, checksum: 2, bytes: Uint8Array.of(6), fingerprint: '1,-2' },
  ],
};

const tagsOf = (bytes) => [...readBlob(bytes).sections.keys()].map((tag) => tag.toString(16)).join(' ');

it('starts with the magic, the version, the length and the checksum', () => {
  const bytes = richBlob();
  let crc = -1;
  for (const byte of bytes.subarray(16)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ 0xedb88320 : crc >>> 1;
  }
  expect(String.fromCharCode(...bytes.subarray(0, 4))).toBe('FLPB');
  expect([...new Uint32Array(bytes.buffer, 4, 3)]).toEqual([1, bytes.length, ~crc >>> 0]);
  for (const [offset] of readBlob(bytes).sections.values()) expect(offset % 8).toBe(0);
});

it('keeps its section tags, and documents each one', () => {
  const tags = [
    '0 100 101 102 103 200 201 202 203 204 205 300 301 302 303 304 305 306 307 308 309 30a',
    '400 401 402 403 404 405 406 407 408 409 40a 40b 40c 500 501 600 601 602 603 604 605',
    '700 701 800 801 802 803 804 805 900 901 902 903 a00 a01 a02 b00',
  ].join(' ');
  expect(tagsOf(richBlob(PACKAGED))).toBe(tags);
  const later = '206 502 606 607 608 702 703 704 c00 c01 c02 c03 c04 d00 d01 d02 e00 f00 f01 f02 f03 f04 1000 1100';
  const documented = ['0', ...COLUMNS.map(([, tag]) => Number(tag).toString(16))];
  expect(documented.sort()).toEqual(`${tags} ${later}`.split(' ').sort());
  expect(columnsOf(TABLES).map(({ tag, table, name }) => `${tag} ${table}.${name}`)).toEqual(
    COLUMNS.map(([, tag, table, name]) => `${Number(tag)} ${table}.${name}`),
  );
});

it('spends no section on a feature that is not used', () => {
  expect(tagsOf(blobOf({ walk: { durations: [100] } }))).toBe('0 100 200 201 202 203 300 400 401 402 500 600');
});

it('holds what the manual says in every column', () => {
  const { text, sections, ...tables } = readBlob(richBlob());
  const lines = Object.entries(tables).flatMap(([table, rows]) =>
    rows.map((row) => {
      const cells = Object.entries(row).filter(([, value]) => value !== 0);
      const show = ([name, value]) => `${name}=${/^(name|file|payload|values)$/.test(name) ? text[value] : value}`;
      return [table, ...cells.map(show)].join(' ');
    }),
  );
  // Columns that hold 0 are left out.
  expect(lines).toEqual([
    'set name=hero initial=1',
    'page file=hero.png width=128 height=64 checksum=4276993775',
    'page file=hero-2.png width=64 height=64 checksum=7',
    'sprite x=1 y=2 width=8 height=28 offsetX=10 offsetY=4 sourceWidth=32 sourceHeight=32 pivotX=16 pivotY=32',
    'sprite',
    'sprite x=32 y=16 width=20 height=22 page=1 offsetX=6 offsetY=10 sourceWidth=40 sourceHeight=36 pivotX=16.5 pivotY=30',
    'animation id=-601574123 name=idle frames=2 repeatFor=201600 chained=1 next=1',
    'animation id=-515757396 name=épée frames=4 order=1 style=1 fill=3 repeat=3 delay=5040 gap=10080 chained=1 facings=3',
    'frame end=50400',
    'frame end=75600',
    'frame end=42000',
    'frame end=92400 markers=1',
    'pose',
    'pose sprite=1',
    'pose',
    'pose sprite=2 offsetX=3 offsetY=-2 flips=2 boxes=1 points=1',
    'pose sprite=2 boxes=1 points=1',
    'pose boxes=1 points=1',
    'marker name=swing payload="heavy"',
    'box name=hit x=7 y=12 width=12 height=6 values={"damage":5}',
    'point name=hand x=11 y=16 angle=-30',
    'facing firstPose=2',
    'facing direction=4 firstPose=2 flips=1',
    'facing direction=6 firstPose=4',
  ]);
});

it('holds the scale, the kind of alpha and embedded pages', () => {
  const { set, page, byte } = readBlob(richBlob(PACKAGED));
  expect(set).toMatchObject([{ scale: 0.5, premultiplied: 1 }]);
  expect(page.map(({ bytes }) => bytes)).toEqual([3, 4]);
  expect(byte.map(({ value }) => value)).toEqual([9, 8, 7, 6]);
});

it('gives formulas that find the frame and cycle that a walk along the timeline finds', () => {
  const compute = formulasUnder(
    'Finding a frame',
    'count, ends, order, style, repeat, repeatFor, delay, gap, position',
  );
  const property = fc.property(any.animation(1 / 504), (walk) => {
    const { animation, frame: frames } = readBlob(blobOf({ walk }));
    const model = new NaiveTimeline(walk);
    const given = {
      ...animation[0],
      order: ['forward', 'reverse'][animation[0].order],
      style: ['loop', 'pingpong', 'mirror'][animation[0].style],
      count: frames.length,
      ends: (n) => frames[n].end,
    };
    const [found, walked] = [[], []];
    for (let position = model.duration < Infinity ? 0 : -100; position <= Math.min(model.duration, 100); position++) {
      const { duration, tick, cycle, offset, cycleStart, cycleEnd } = compute({ ...given, position });
      const isShowing = tick >= cycleStart(cycle) && tick < cycleEnd(cycle);
      found.push([duration, cycle, frames.findIndex(({ end }) => end > offset), isShowing].join());
      const span = model.spanAt(position);
      walked.push([model.duration, span.cycle, span.frame, span.kind === 'showing'].join());
    }
    expect(found).toEqual(walked);
  });
  fc.assert(property, runs(200));
});

it.each([
  ['right', false, false],
  ['right', true, true],
  ['left', false, true],
  ['left', true, false],
])('gives formulas that place a pose as a player does, facing %s with flips %s and %s', (name, flipX, flipY) => {
  const compute = formulasUnder('Drawing a pose', 'sprite, pose, box, point, poseFlipX, flipX, flipY');
  const player = Object.assign(new Player(loadSet(richBlob())), { flipX, flipY });
  player.face(name);
  player.seekFrame(1);
  const [placement, box, point] = [player.placement(), {}, {}];
  expect([player.box('hit', box), player.point('hand', point)]).toEqual([true, true]);

  const blob = readBlob(richBlob());
  const facing = blob.facing[name === 'right' ? 0 : 1];
  const pose = blob.pose[facing.firstPose + 1];
  const rows = { sprite: blob.sprite[pose.sprite], pose, box: blob.box[0], point: blob.point[0] };
  expect(
    compute({ ...rows, poseFlipX: !!(pose.flips & 1), flipX: flipX !== !!(facing.flips & 1), flipY }),
  ).toMatchObject({
    drawingX: placement.x,
    drawingFlipX: placement.flipX,
    boxX: box.x,
    pointX: point.x,
    pointAngle: point.angle,
  });

  // The same formulas give y, from the other axis's columns. This pose mirrors y.
  const transposed = Object.entries(rows).map(([table, { y, height, offsetY, pivotY }]) => [
    table,
    { x: y, width: height, offsetX: offsetY, pivotX: pivotY },
  ]);
  expect(compute({ ...Object.fromEntries(transposed), poseFlipX: !!(pose.flips & 2), flipX: flipY })).toMatchObject({
    drawingX: placement.y,
    drawingFlipX: placement.flipY,
    boxX: box.y,
    pointX: point.y,
  });
});

it.each([
  [false, false],
  [true, false],
  [true, true],
])('gives rules that find and turn a layer as a player does, with flips %s and %s', (flipX, flipY) => {
  const file = readFileSync(new URL('../../../shared/ports/conformance/blobs/dressed.flipbin', import.meta.url));
  const player = Object.assign(new Player(loadSet(file)), { flipX, flipY });
  player.wear('held', 'torch');
  player.seekFrame(1);

  const blob = readBlob(file);
  const slot = blob.order[blob.pose[1].order * (blob.slot.length + 1)].slot - 1;
  const layer = blob.layer[(blob.slot[slot].parts - 1) * blob.pose.length + 1];
  const placeLayer = formulasUnder('Drawing a pose', 'sprite, pose, box, point, poseFlipX, flipX, flipY');
  const rows = { sprite: blob.sprite[layer.sprite], pose: layer, box: {}, point: {} };
  const { drawingX, drawingFlipX } = placeLayer({ ...rows, poseFlipX: !!(layer.flips & 1), flipX, flipY });
  expect(player.layer(0)).toMatchObject({
    slot: blob.text[blob.slot[slot].name],
    x: drawingX,
    flipX: drawingFlipX,
    ...formulasUnder('Drawing the layers', 'layer, flipX, flipY')({ layer, flipX, flipY }),
  });
});
