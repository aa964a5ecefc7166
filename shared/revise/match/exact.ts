/** Pairing by hashes: the same pixels, or the same drawing in other colours. */

import { indicesBy } from '../../base/groups.ts';
import { rectKey } from '../../slice/sprites/cutout.ts';
import { BY_COLOR, type Drawing, roughDistance } from './drawing.ts';
import type { Pairing } from './pairing.ts';

type KeyOf = (drawing: Drawing) => string;

/** Beyond this distance by colour, two drawings with one silhouette differ by more than a touch-up. */
const OTHER_COLORS = 0.02;

/** The unpaired drawings whose key no other drawing has, old or new. */
function uniquePairs(pairing: Pairing, keyOf: KeyOf): [from: number, to: number][] {
  const nextByKey = indicesBy(pairing.next, keyOf);
  return [...indicesBy(pairing.old, keyOf)].flatMap(([key, [from, ...twins]]): [number, number][] => {
    const found = nextByKey.get(key);
    const isUnique = key && twins.length === 0 && found?.length === 1;
    return isUnique && pairing.isUnpairedOld(from) && pairing.isUnpairedNext(found[0]) ? [[from, found[0]]] : [];
  });
}

export function pairUnique(pairing: Pairing, keyOf: KeyOf, certain = true): void {
  for (const [from, to] of uniquePairs(pairing, keyOf)) pairing.pair(from, to, certain);
}

/**
 * Whether most of the art was recoloured. Only then is an equal silhouette better evidence than a similar thumbnail.
 */
export function isRecolored(pairing: Pairing): boolean {
  const { old, next } = pairing;
  const pairs = uniquePairs(pairing, ({ silhouette }) => silhouette);
  const recolored = pairs.filter(([from, to]) => roughDistance(old[from], next[to], BY_COLOR) > OTHER_COLORS);
  return 2 * recolored.length > pairs.length + pairing.pairs().length;
}

export function pairRecolored(pairing: Pairing, certain: boolean): void {
  pairUnique(pairing, ({ pattern }) => pattern, certain);
  pairUnique(pairing, ({ silhouette }) => silhouette, certain);
}

/**
 * Pairs drawings that occur more than once: by their position in their cells (as for a sprite that bobs), then by their
 * neighbours, then in order. If copies were lost, a pair that its neighbours do not confirm is uncertain.
 */
export function pairIdentical(pairing: Pairing): void {
  const { old, next } = pairing;
  const registered: KeyOf = ({ hash, ink, width, height }) => [hash, ink, width, height].join();
  const registrations = new Set(next.map(registered));
  const displaced = new Set(old.filter((drawing) => !registrations.has(registered(drawing))).map(({ hash }) => hash));
  const keyOf: KeyOf = (drawing) => (displaced.has(drawing.hash) ? drawing.hash : registered(drawing));
  const areSame = (from: number, to: number) => keyOf(old[from]) === keyOf(next[to]);

  pairUnique(pairing, keyOf);
  pairing.grow(pairing.pairs(), areSame, true);
  const ends: [number, number][] = [
    [-1, -1],
    [old.length, next.length],
  ];
  pairing.grow(ends, areSame, true);

  const placed: KeyOf = (drawing) => `${keyOf(drawing)} ${drawing.image} ${rectKey(drawing)}`;
  const [oldByHash, nextByHash] = [old, next].map((drawings) => indicesBy(drawings, ({ hash }) => hash));
  const noneIsLost = ({ hash }: Drawing) => (oldByHash.get(hash)?.length ?? 0) <= (nextByHash.get(hash)?.length ?? 0);
  for (const groupOf of [placed, keyOf, ({ hash }: Drawing) => hash]) {
    const nextByGroup = indicesBy(next, groupOf);
    for (const [group, twins] of indicesBy(old, groupOf)) {
      const free = nextByGroup.get(group)?.filter(pairing.isUnpairedNext) ?? [];
      for (const [nth, from] of twins.filter(pairing.isUnpairedOld).slice(0, free.length).entries()) {
        pairing.pair(from, free[nth], noneIsLost(old[from]));
      }
    }
  }
}

/** If a sheet has lost one of two copies of a drawing, both sprites are paired with the remaining copy. */
export function shareIdentical(pairing: Pairing): void {
  const nextByHash = indicesBy(pairing.next, ({ hash }) => hash);
  for (const from of pairing.unpairedOld()) {
    const to = nextByHash.get(pairing.old[from].hash)?.[0];
    if (to !== undefined) pairing.pair(from, to, false);
  }
}
