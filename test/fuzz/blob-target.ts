/** The blob, with its layout, length and checksum made right again after each change. */
import assert from 'node:assert/strict';
import { inspectSet } from '../../shared/bake/blob/inspect.ts';
import { columnsOf, HEADER_BYTES, TABLES, TEXT_TAG } from '../../shared/runtime/blob/format.ts';
import { Crowd, FlipbakeError, loadSet, Player, type SpriteSet } from '../../shared/runtime/index.ts';
import { layOutBlob, sealed, sectionsOf } from '../support/blob-sections.ts';
import { blobOf, THREE } from '../unit/runtime/helpers.ts';
import { richBlob } from '../unit/runtime/rich-set.ts';
import { mutateBytes, mutateParts, mutateText, NUMBERS, type Random } from './mutate.ts';
import { assertWhole, type Target } from './target.ts';

const EMBEDDED = { pages: [0, 1].map(() => ({ file: 'a.png', width: 64, height: 64, checksum: 1, bytes: [1, 2] })) };
const SAMPLES = [richBlob(), richBlob(EMBEDDED), blobOf({ walk: { durations: THREE, markers: [0, 2] } })];
const VALUES = [...NUMBERS, Number.NaN, Infinity, -Infinity, 3e38];
const COLUMNS = columnsOf(TABLES).map(({ spec, tag }) => ({ Type: spec.type, tag }));

function make(random: Random): Uint8Array {
  const sample = random.pick(SAMPLES);
  if (random.oneIn(5)) {
    const bytes = mutateBytes(sample, random);
    return bytes.length < HEADER_BYTES ? bytes : sealed(bytes);
  }
  const sections = sectionsOf(sample);
  if (random.oneIn(8)) sections.set(TEXT_TAG, mutateText(Buffer.from(sections.get(TEXT_TAG)).toString(), random));
  else
    random.repeat(() => {
      const { Type, tag } = random.pick(COLUMNS);
      const values = sections.has(tag) ? [...new Type(sections.get(tag).buffer)] : [0];
      const change = (value: number) => (random.oneIn(2) ? value + random.pick([-1, 1]) : random.pick(VALUES));
      sections.set(tag, Type.from(mutateParts(values, random, change)));
    });
  return layOutBlob(sections);
}

const isValue = (value: unknown) => typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);

/** Plays every animation in every facing, alone and in a crowd, through seeks, rewinds and steps of any length. */
export function assertPlays(set: SpriteSet): void {
  const inspection = inspectSet(set);
  assertWhole(inspection, 'the inspection');
  for (let sprite = 0; sprite < set.spriteCount; sprite++) assertWhole(set.sprite(sprite), 'a sprite');
  const player = new Player(set);
  const crowd = new Crowd(set, 1, { markers: true });
  const i = crowd.add();
  const assertMarker = ({ payload = '', ...event }) => {
    assertWhole(event, 'an event');
    assert(isValue(payload), 'a payload is not a value');
  };
  for (const type of ['marker', 'cycle', 'complete'] as const) player.on(type, assertMarker);
  const [boxes, points] = [set.tables.box, set.tables.point].map(({ name }) => Array.from(name, (at) => set.text[at]));

  const look = () => {
    assertWhole([player.elapsed, player.cycle, player.placement(), crowd.elapsed(i), crowd.placement(i)], 'a place');
    assert(player.frame >= 0 && player.frame < player.timeline.frameCount, 'the frame is out of range');
    assert(player.sprite < set.spriteCount && crowd.sprites[i] < set.spriteCount, 'the sprite is out of range');
    const [box, point] = [{ values: {} }, {}];
    for (const name of boxes) assertWhole([player.box(name, box), crowd.box(i, name, box), box], 'a box');
    for (const name of points) assertWhole([player.point(name, point), crowd.point(i, name, point), point], 'a point');
    assert(box.values.constructor !== Array && Object(box.values) === box.values, "a box's values are no record");
    assert(Object.values(box.values).every(isValue), 'a box holds something other than values');
  };
  const step = (ms: number) => {
    player.update(ms);
    crowd.update(ms);
    for (let marker = 0; marker < Math.min(crowd.markerCount, 4); marker++) assertMarker(crowd.marker(marker));
    look();
  };
  const turn = (direction: 'forward' | 'backward') => {
    player.direction = direction;
    crowd.setDirection(i, direction);
  };

  for (const { name, facings } of inspection.animations) {
    player.play(name, { restart: true });
    crowd.play(i, name, { restart: true });
    assert.deepEqual([player.animation, crowd.animation(i)], [name, name]);
    for (const facing of facings.length > 0 ? facings : [{ name: 0 }]) {
      player.face(facing.name);
      crowd.face(i, facing.name);
      for (let frame = 0; frame < player.timeline.frameCount; frame++) {
        player.seekFrame(frame);
        crowd.seek(i, player.elapsed);
        look();
      }
    }
    for (const ms of [15, 700, 1e300]) step(ms);
    turn('backward');
    for (const ms of [90, 1e300]) step(ms);
    turn('forward');
  }
}

export const BLOB_TARGET: Target = {
  name: 'blob',
  share: 22,
  make,
  check(input) {
    let set: SpriteSet;
    try {
      set = loadSet(input);
    } catch (error) {
      if (error instanceof FlipbakeError) return false;
      throw error;
    }
    assertPlays(set);
    return true;
  },
};
