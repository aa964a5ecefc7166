/**
 * One play of a move against an opponent: when it connects, how far it reaches, and who is free first. Times are in
 * ticks from the start of the move, and places are in the world.
 */

import type { Point } from '../../../shared/base/geometry.ts';
import { CANCEL_WINDOW } from '../../../shared/project/opponent.ts';
import { lengthOnce } from '../../../shared/project/timing.ts';
import { type Box, overlap, type Player } from '../../../shared/runtime/index.ts';
import { isVisible } from '../../../shared/runtime/time/controls.ts';
import { toMs } from '../../../shared/runtime/time/ticks.ts';
import { createSpan } from '../../../shared/runtime/time/timeline.ts';
import { standingAt } from './standing.ts';

/** The players are turned as they are to be shown. A bout moves their playheads. */
export interface Fighters {
  attacker: Player;
  attackBox: string | undefined;
  /** What the opponent plays until it is hit, and again after its reaction. */
  stance: Player;
  /** The sections of its reaction, which play once each. */
  reactions: Player[];
  targetBox: string | undefined;
  position: Point;
}

/** A fighter at one moment. */
export interface Figure {
  player: Player;
  place: Point;
}

/** An animation that a fighter starts at a time and a place. */
interface Phase extends Figure {
  start: number;
}

/** A stretch of one of the attacker's frames during which the boxes meet. */
export interface Contact {
  frame: number;
  start: number;
  end: number;
}

export interface Reach {
  axis: 'x' | 'y';
  /** The furthest whole number of pixels at which the move connects, and the opponent's position there. */
  distance: number;
  position: Point;
}

function placeAt({ player, place, start }: Phase, ticks: number): Point {
  const { x, y } = standingAt(player, ticks - start);
  return { x: place.x + x, y: place.y + y };
}

function figureAt(phase: Phase, ticks: number): Figure {
  phase.player.seek(toMs(ticks - phase.start));
  return { player: phase.player, place: placeAt(phase, ticks) };
}

/** When the phase's frame next changes. */
function changeAfter({ player: { timeline }, start }: Phase, ticks: number): number {
  return ticks - start >= timeline.duration ? Infinity : start + timeline.locate(ticks - start, createSpan()).end;
}

export function boxesOf(player: Player, name: string | undefined): Box[] {
  const boxes: Box[] = [];
  for (let box = {}; name !== undefined && player.box(name, box, boxes.length); box = {}) boxes.push(box as Box);
  return boxes;
}

/** A time in which neither fighter changes frame, so that the gap between their pivots changes evenly. */
interface Stretch {
  start: number;
  end: number;
  frame: number;
  pairs: [attack: Box, target: Box][];
  /** The attacker's pivot from the opponent's, at the start and at the end. */
  from: Point;
  to: Point;
}

type Shares = [from: number, to: number];
const SIDES = { x: 'width', y: 'height' } as const;

/** The part of a stretch, from 0 to 1, in which two boxes are level along one axis. It is empty if they never are. */
function levelShares({ from, to }: Stretch, [attack, target]: [Box, Box], axis: 'x' | 'y'): Shares {
  const least = target[axis] - attack[axis] - attack[SIDES[axis]] - from[axis];
  const most = target[axis] + target[SIDES[axis]] - attack[axis] - from[axis];
  const travel = to[axis] - from[axis];
  if (travel === 0) return least < 0 && most > 0 ? [0, 1] : [1, 0];
  const ends = [least / travel, most / travel];
  return [Math.max(0, Math.min(...ends)), Math.min(1, Math.max(...ends))];
}

/** A move of hours against an opponent with very short frames is followed only this far. */
const MOST_STRETCHES = 5000;

export class Bout {
  readonly fighters: Fighters;
  /** When the move is over. For one that repeats, that is after a cycle, or a there and back. */
  readonly length: number;
  readonly contacts: Contact[];
  /** Undefined if the move would miss at any distance. */
  readonly reach: Reach | undefined;
  /** When the opponent's reaction is over. Undefined if it has none, or is not hit. */
  readonly recovery: number | undefined;

  readonly #move: Phase;
  readonly #phases: Phase[];

  constructor(fighters: Fighters) {
    const { attacker, stance, reactions, position } = fighters;
    const { timeline } = attacker;
    this.fighters = fighters;
    this.length = Math.min(timeline.duration, timeline.cycleEnd(timeline.alternates ? 1 : 0));
    this.#move = { player: attacker, place: { x: 0, y: 0 }, start: 0 };
    this.#phases = [{ player: stance, place: position, start: 0 }];

    const unanswered = this.#stretches(0);
    this.reach = this.#reachOver(unanswered);
    this.contacts = unanswered.flatMap((stretch) => this.#contactsIn(stretch));
    const [first] = this.contacts;
    if (!first || reactions.length === 0) return;

    let { start } = first;
    for (const player of [...reactions, stance]) {
      this.#phases.push({ player, place: placeAt(this.#phaseAt(start), start), start });
      if (player !== stance) start += lengthOnce(player.timeline);
    }
    this.recovery = start;
    // The blow has landed even if the reaction has no box to meet.
    const landing = { ...first, end: first.start + 1 };
    this.contacts = [landing, ...this.#stretches(landing.end).flatMap((stretch) => this.#contactsIn(stretch))];
  }

  opponentAt(ticks: number): Figure {
    return figureAt(this.#phaseAt(ticks), ticks);
  }

  /** The area in which the boxes meet at a moment, if they do. */
  overlapAt(ticks: number): Box | undefined {
    const { attackBox, targetBox } = this.fighters;
    if (attackBox === undefined || targetBox === undefined) return undefined;
    const [a, b, area] = [figureAt(this.#move, ticks), this.opponentAt(ticks), {}];
    const meet = overlap(a.player, attackBox, a.place.x, a.place.y, b.player, targetBox, b.place.x, b.place.y, area);
    return meet ? (area as Box) : undefined;
  }

  /**
   * How much sooner the attacker is free than the opponent: at the end of the move, and at the first moment of a
   * `cancel` window from the contact on, if there is one.
   */
  get advantage(): { atEnd: number; onCancel?: number } | undefined {
    const { recovery, contacts, length } = this;
    if (recovery === undefined) return undefined;
    let free = contacts[0].start;
    while (free < length && !figureAt(this.#move, free).player.inWindow(CANCEL_WINDOW))
      free = changeAfter(this.#move, free);
    return { atEnd: recovery - length, ...(free < length && { onCancel: recovery - free }) };
  }

  #phaseAt(ticks: number): Phase {
    return this.#phases.findLast(({ start }) => start <= ticks) ?? this.#phases[0];
  }

  /** The stretches in which the attacker shows, and has its box out. */
  #stretches(since: number): Stretch[] {
    const { attacker, attackBox, targetBox } = this.fighters;
    const { options, delay } = attacker.timeline;
    const stretches: Stretch[] = [];
    for (let start = since, end = 0; start < this.length && stretches.length < MOST_STRETCHES; start = end) {
      attacker.seek(toMs(start));
      end = Math.min(changeAfter(this.#move, start), this.length);
      const attacks = boxesOf(attacker, attackBox);
      if (attacks.length === 0 || !isVisible(options.fill, false, start >= delay)) continue;
      const phase = this.#phaseAt(start);
      end = Math.min(end, changeAfter(phase, start), this.#phases.find((next) => next.start > start)?.start ?? end);
      const targets = boxesOf(figureAt(phase, start).player, targetBox);
      const [from, to] = [start, end].map((ticks) => {
        const [a, b] = [placeAt(this.#move, ticks), placeAt(phase, ticks)];
        return { x: a.x - b.x, y: a.y - b.y };
      });
      const pairs = attacks.flatMap((attack) => targets.map((target): [Box, Box] => [attack, target]));
      stretches.push({ start, end, frame: attacker.frame, pairs, from, to });
    }
    return stretches;
  }

  /** Geometry says when to look, and the runtime's `overlap` has the last word. */
  #contactsIn(stretch: Stretch): Contact[] {
    const timeOf = (share: number) => stretch.start + share * (stretch.end - stretch.start);
    return stretch.pairs
      .flatMap((pair) => {
        const [across, down] = [levelShares(stretch, pair, 'x'), levelShares(stretch, pair, 'y')];
        const entry = Math.round(timeOf(Math.max(across[0], down[0])));
        const end = Math.round(timeOf(Math.min(across[1], down[1])));
        // Boxes that are closing in only touch at first.
        const start = [entry, entry + 1].find((ticks) => ticks < end && this.overlapAt(ticks));
        return start === undefined ? [] : { frame: stretch.frame, start, end };
      })
      .sort((a, b) => a.start - b.start);
  }

  /** Reach is measured toward the opponent, along whichever axis it is further off on. */
  #reachOver(stretches: Stretch[]): Reach | undefined {
    const { position } = this.fighters;
    const [axis, other] = Math.abs(position.y) > Math.abs(position.x) ? (['y', 'x'] as const) : (['x', 'y'] as const);
    const sign = position[axis] < 0 ? -1 : 1;
    const edge = (box: Box, side: number) => box[axis] + (side > 0 ? box[SIDES[axis]] : 0);
    let touching = 0;
    for (const stretch of stretches) {
      for (const pair of stretch.pairs) {
        const shares = levelShares(stretch, pair, other);
        for (const share of shares[0] < shares[1] ? shares : []) {
          const gap = stretch.from[axis] + share * (stretch.to[axis] - stretch.from[axis]);
          touching = Math.max(touching, sign * (position[axis] + gap + edge(pair[0], sign) - edge(pair[1], -sign)));
        }
      }
    }
    // Boxes that only touch do not meet. The margin is for motion, which is stored in single precision.
    const distance = Math.ceil(touching - 0.01) - 1;
    return distance > 0 ? { axis, distance, position: { ...position, [axis]: sign * distance } } : undefined;
  }
}
