/** A measure of how badly a new drawing fits an old one, which ignores what a repaint did to all drawings alike. */
import { indicesBy } from '../../base/groups.ts';
import { leastSquares } from '../../base/least-squares.ts';
import { mean, median } from '../../base/math.ts';
import { THUMBNAIL_CHANNELS, THUMBNAIL_SIDE, thumbnailOf } from '../../image/fingerprint.ts';
import { BY_SHAPE, type Drawing, sampleOf, sizeDistance, thumbnailDistance } from './drawing.ts';
import type { Pairing } from './pairing.ts';

export type Misfit = (old: Drawing, next: Drawing) => number;

const SAMPLE = 64;
const CHANNELS = [...Array(THUMBNAIL_CHANNELS).keys()];
const CELLS = [...Array(THUMBNAIL_SIDE ** 2).keys()];
/** The variance that rounding alone gives a thumbnail's values, with room to spare. */
const ROUNDING = 0.25;
/** What each hash that differs adds. The thumbnails of a usual pair add about 1. */
const MISMATCH = 0.5;
/** What another place in the cell adds. Only that tells the frames of a bobbing figure apart. */
const SHIFTED = 4;
const SIZE_WEIGHT = 10;
/** As a difference between the logarithms of two variances: about a tenth. */
const CLEARLY_LESS = 0.1;

const cellOf = (thumbnail: Uint8Array, cell: number) =>
  thumbnail.subarray(cell * THUMBNAIL_CHANNELS, (cell + 1) * THUMBNAIL_CHANNELS);

/**
 * The thumbnail of the part of `next` that best answers to the ink of `old`. That is the same part of the cell or, if
 * the drawing was shifted, a corner of its ink.
 */
function align(old: Drawing, next: Drawing): { thumbnail: Uint8Array; isShifted: boolean } {
  const [left, top] = [old.ink[0] - next.ink[0], old.ink[1] - next.ink[1]];
  const [right, bottom] = [next.ink[2] - old.ink[2], next.ink[3] - old.ink[3]];
  const places = [
    [left, top],
    [0, 0],
    [right, 0],
    [0, bottom],
    [right, bottom],
  ];
  const options = [...new Map(places.map((place) => [String(place), place])).values()].map(([x, y], index) => {
    const isWhole = !(x || y || right || bottom);
    const area = { x, y, width: old.ink[2], height: old.ink[3] };
    const thumbnail = isWhole || !next.pixels ? next.thumbnail : thumbnailOf(next.pixels(), area);
    return { thumbnail, isShifted: index > 0, apart: thumbnailDistance(old.thumbnail, thumbnail, BY_SHAPE) };
  });
  return options.reduce((best, other) => (other.apart < best.apart ? other : best));
}

/**
 * The pairs to learn from. Drawings that differed only in colour are left out if there are others, because a few of
 * them can be explained in any order.
 */
function examplesIn(pairing: Pairing): [old: Uint8Array, next: Uint8Array][] {
  const { old, next } = pairing;
  const byPattern = indicesBy(old, ({ pattern }) => pattern);
  const alike = [...byPattern.values()].filter((group) => group.some((from) => old[from].hash !== old[group[0]].hash));
  const twins = new Set(alike.flat());
  const distinct = pairing.pairs().filter(([from]) => !twins.has(from));
  return sampleOf(distinct.length > twins.size ? distinct : pairing.pairs(), SAMPLE).map(([from, to]) => [
    old[from].thumbnail,
    align(old[from], next[to]).thumbnail,
  ]);
}

/**
 * Learns to predict one channel of an old thumbnail from the new one. A recolour mixes the channels, and a new hat adds
 * the same to one part of every drawing.
 */
function learnChannel(examples: [old: Uint8Array, next: Uint8Array][], channel: number) {
  const inputs = examples.flatMap(([, next]) => CELLS.map((cell) => cellOf(next, cell)));
  const targets = examples.flatMap(([old]) => CELLS.map((cell) => old[cell * THUMBNAIL_CHANNELS + channel]));
  const unchanged = CHANNELS.map((other) => Number(other === channel));
  const mix = leastSquares(inputs, targets, unchanged, CELLS.length);
  const errorAt = (old: Uint8Array, next: Uint8Array, cell: number) => {
    const start = cell * THUMBNAIL_CHANNELS;
    let error = old[start + channel];
    for (let other = 0; other < THUMBNAIL_CHANNELS; other++) error -= mix[other] * next[start + other];
    return error;
  };
  // The median of one or two errors would be one of them, and would hide it.
  const added = CELLS.map((cell) =>
    examples.length > 2 ? median(examples.map(([old, next]) => errorAt(old, next, cell))) : 0,
  );
  const squaredError = (old: Uint8Array, next: Uint8Array) =>
    mean(CELLS.map((cell) => (errorAt(old, next, cell) - added[cell]) ** 2));
  return { squaredError, variance: ROUNDING + (median(examples.map(([old, next]) => squaredError(old, next))) ?? 0) };
}

/**
 * Learns the repaint from the first pairing, unless another leaves clearly less unexplained. Most of its pairs must be
 * right. Each channel then counts for as much as it can be predicted.
 */
export function learnMisfit(...pairings: Pairing[]): Misfit {
  const unexplainedBy = (models: { variance: number }[]) => mean(models.map(({ variance }) => Math.log(variance)));
  const models = pairings
    .map(examplesIn)
    .map((examples) => CHANNELS.map((channel) => learnChannel(examples, channel)))
    .reduce((best, other) => (unexplainedBy(other) < unexplainedBy(best) - CLEARLY_LESS ? other : best));

  return (old, next) => {
    const { thumbnail, isShifted } = align(old, next);
    const errors = models.map(({ squaredError, variance }) => squaredError(old.thumbnail, thumbnail) / variance);
    const hashes = (['hash', 'pattern', 'silhouette'] as const).filter((key) => old[key] !== next[key]);
    const unlike = old.hash === next.hash ? 0 : mean(errors) + SIZE_WEIGHT * sizeDistance(old, next);
    return unlike + MISMATCH * hashes.length + (isShifted ? SHIFTED : 0);
  };
}
