/** Proposes a walk's planted feet from its pixels: of all that touches the ground, they pass backward at one speed. */
import { posedSpriteOf } from '../check/alignment/posed-sprite.ts';
import type { ImagesOf } from '../check/with-art.ts';
import { stepsOf } from '../project/motion.ts';
import { setsUsing, spritesById } from '../project/queries.ts';
import type { Animation, Project } from '../project/schema.ts';
import type { Facing } from '../runtime/time/options.ts';
import { type Contact, contactsOf, likenessOf } from './contacts.ts';
import { type Foothold, forwardOf } from './footholds.ts';

/** A foot that moves less than this share of the figure's height is still. */
const TREMBLE = 1 / 60;
/** A step may differ from the walk's speed by about this share. */
const SPEED_SPREAD = 0.45;
/** A walk that fits both ways, as one of four frames may, goes the way that it faces. */
const FORWARD_BIAS = 1.5;
/** A foot that is planted on the step before or after may go up to this many times as far as the walk's speed says. */
const LONGEST_STEP = 3;
/** What a foot that fits a single step counts for. */
const ALONE = 0.2;
/** A foot that fits the speed less than this is not planted. */
const LEAST_FIT = 0.1;
/** Speeds tried each way. */
const SPEEDS = 80;

/** A contact, and one on the next frame. `trust`, from 0 to 1, is how much they look like one planted foot. */
interface Link {
  from: Contact;
  to: Contact;
  trust: number;
  /** How far the character goes if it is one. */
  move: number;
}

function linksBetween(here: Contact[], next: Contact[], tremble: number): Link[] {
  const links = here.flatMap((from) =>
    next.map((to) => ({
      from,
      to,
      trust: likenessOf(from, to) / (1 + from.lift + to.lift),
      move: Math.abs(from.x - to.x) < tremble ? 0 : from.x - to.x,
    })),
  );
  // What stays in its place, such as a hem or a standing foot, has not gone anywhere else.
  const still = links.filter(({ from, to, move }) => move === 0 && likenessOf(from, to) > 0.5);
  return links.filter((link) => link.move === 0 || !still.some(({ from, to }) => from === link.from || to === link.to));
}

/** From 0 to 1: how well a link fits a planted foot, while the character goes `distance`. */
function fitOf({ move, trust }: Link, distance: number): number {
  if (move * distance <= 0) return 0;
  return trust * Math.exp(-(((move - distance) / (SPEED_SPREAD * Math.abs(distance) + 0.5)) ** 2));
}

const bestOf = <Item>(items: Item[], score: (item: Item) => number): Item | undefined =>
  items.map((item) => ({ item, score: score(item) })).sort((a, b) => b.score - a.score)[0]?.item;

/** For each step, the link that best fits its distance. The pin stays on one foot while that fits nearly as well as another. */
function plantedLinks(links: Link[][], distances: number[]): (Link | undefined)[] {
  let last: Link | undefined;
  return links.map((own, nth) => {
    const fitting = own.filter((link) => fitOf(link, distances[nth]) >= LEAST_FIT);
    last = bestOf(fitting, (link) => fitOf(link, distances[nth]) * (link.from === last?.to ? 2 : 1));
    return last;
  });
}

/** Hand-drawn steps are uneven, so a planted foot is followed both ways through those that fit the speed badly. */
function followedOn(planted: (Link | undefined)[], links: Link[][], distances: number[]): (Link | undefined)[] {
  const followed = [...planted];
  for (const nth of [...links.keys(), ...[...links.keys()].reverse()]) {
    const [before, next] = [followed.at(nth - 1), followed[(nth + 1) % links.length]];
    const joining = links[nth].filter(({ from, to, move, trust }) => {
      const share = move / distances[nth];
      // A figure may pause with both feet down, but not on one.
      const isPossible = share <= LONGEST_STEP && (share > 0 || (share === 0 && links[nth].length > 1));
      return (from === before?.to || to === next?.from) && isPossible && trust >= LEAST_FIT;
    });
    followed[nth] ??= bestOf(joining, ({ trust }) => trust);
  }
  return followed;
}

/** All that may be a planted foot on each step, and the speeds that the walk may have, with how well each fits. */
function studyWalk(project: Project, animation: Animation, facing: Facing | undefined, imagesOf: ImagesOf) {
  const steps = stepsOf(animation, facing);
  const posed = steps.map(({ pose }) => posedSpriteOf(pose, spritesById(project)));
  const height = posed.reduce((most, each) => Math.max(most, each?.bounds.height ?? 0), 1);
  const contacts = contactsOf(posed, height, imagesOf);
  const after = (nth: number) => (animation.style === 'loop' ? (nth + 1) % steps.length : nth + 1);
  const links = contacts.map((here, nth) => linksBetween(here, contacts[after(nth)] ?? [], height * TREMBLE));

  const fastest = height / Math.min(...steps.map(({ ticks }) => ticks));
  const speeds = Array.from({ length: SPEEDS }, (_, nth) => fastest * 0.94 ** nth).flatMap((speed) => [speed, -speed]);
  // Two different feet may happen to fit one step. A planted foot fits the next step too, which counts for more.
  function support(speed: number): number {
    const weigh = (link: Link, nth: number) => fitOf(link, speed * steps[nth].ticks);
    const onward = ({ to }: Link, nth: number) =>
      Math.max(0, ...(links[after(nth)] ?? []).map((link) => (link.from === to ? weigh(link, after(nth)) : 0)));
    return links.reduce(
      (sum, own, nth) => own.reduce((more, link) => more + weigh(link, nth) * (ALONE + onward(link, nth)), sum),
      0,
    );
  }
  return { steps, links, after, speeds: speeds.map((speed) => ({ speed, support: support(speed) })) };
}

/** How well a walk fits going left, and going right. About 1 for each step on which a foot clearly holds. */
export function waysWalked(project: Project, animation: Animation, imagesOf: ImagesOf): number[] {
  const { speeds } = studyWalk(project, animation, undefined, imagesOf);
  return [-1, 1].map((way) => Math.max(...speeds.map(({ speed, support }) => (speed * way > 0 ? support : 0))));
}

/** One for each step. All are empty if nothing passes along the ground. */
export function findFeet(project: Project, animation: Animation, facing: Facing | undefined, imagesOf: ImagesOf) {
  const { steps, links, after, speeds } = studyWalk(project, animation, facing, imagesOf);
  const looksLeft = animation.facings.length === 0 && setsUsing(project, animation.id)[0]?.playtest.looksLeft;
  const forward = looksLeft ? -1 : forwardOf(animation, facing);
  const { speed = 0 } = bestOf(speeds, (each) => each.support * (each.speed * forward > 0 ? FORWARD_BIAS : 1)) ?? {};

  const distances = steps.map(({ ticks }) => speed * ticks);
  const planted = plantedLinks(links, distances);

  const feet = steps.map((): Foothold => ({}));
  // A lone step is a flutter or a shuffle.
  if (planted.filter(Boolean).length < 2) return feet;
  for (const [nth, link] of followedOn(planted, links, distances).entries()) {
    if (!link) continue;
    feet[nth].toNext = { x: link.from.x, y: link.from.y };
    feet[after(nth)].fromLast = { x: link.to.x, y: link.to.y };
  }
  return feet;
}
