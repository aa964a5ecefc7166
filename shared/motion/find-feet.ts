/** Proposes a walk's planted feet from its pixels: of all that touches the ground, they pass backward at one speed. */
import type { Point } from '../base/geometry.ts';
import { mean } from '../base/math.ts';
import { type PosedSprite, posedSpriteOf } from '../check/alignment/posed-sprite.ts';
import { type ImagesOf, imageOf } from '../check/with-art.ts';
import { drawingIn } from '../image/registration.ts';
import { stepsOf } from '../project/motion.ts';
import { spritesById } from '../project/queries.ts';
import type { Animation, Project } from '../project/schema.ts';
import type { Facing } from '../runtime/time/options.ts';
import { inkRect } from '../slice/sprites/cutout.ts';
import { type Foothold, forwardOf } from './footholds.ts';

/** How far above the ground a foot may be planted, as a share of the figure's height. A far foot is often drawn higher. */
const GROUND_DEPTH = 1 / 24;
/** A step may differ from the walk's speed by about this share. */
const SPEED_SPREAD = 0.45;
/** A walk that fits both ways, as one of four frames may, goes the way that it faces. */
const FORWARD_BIAS = 1.2;
/** What a foot that fits a single step counts for. */
const ALONE = 0.2;
/** A foot that fits the speed less than this is not planted. */
const LEAST_FIT = 0.1;
/** Lower alpha is a shadow or dust. */
const SOLID = 160;
/** The share of a figure's height whose colour tells one foot from another, and a difference that does so. */
const FOOT_HEIGHT = 1 / 8;
const COLOR_SPREAD = 60;
/** Speeds tried each way. */
const SPEEDS = 80;

/** Something on the ground. `lift` is 0 right on it, and 1 at the top of its depth. */
interface Contact extends Point {
  lift: number;
  color: number[];
}

/** A contact, and one on the next frame. `trust`, from 0 to 1, is how much they look like one planted foot. */
interface Link {
  from: Contact;
  to: Contact;
  trust: number;
}

/** A column of a drawing: its bottom edge from the pivot, and the pixels just above. An empty one's is -Infinity. */
interface Column extends Point {
  pixels: number[];
}

function undersideOf(posed: PosedSprite | undefined, imagesOf: ImagesOf): Column[] {
  const image = posed && imageOf(posed, imagesOf);
  if (!image) return [];
  const { pose, sprite, bounds } = posed;
  const { pixels, width, height, corner, across, down } = drawingIn(image, inkRect(sprite), pose.flipX, pose.flipY);
  const isSolid = (pixel: number) => pixel >>> 24 >= SOLID;
  return Array.from({ length: width }, (_, x) => {
    const column = Array.from({ length: height }, (_, y) => pixels[corner + x * across + y * down]);
    const end = column.findLastIndex(isSolid) + 1;
    const foot = column.slice(Math.max(0, end - Math.ceil(height * FOOT_HEIGHT)), end).filter(isSolid);
    return { x: bounds.x + x, y: end > 0 ? bounds.y + end : -Infinity, pixels: foot };
  });
}

const lowestOf = (columns: Point[]) => columns.reduce((lowest, { y }) => Math.max(lowest, y), -Infinity);

function contactsOf(underside: Column[], ground: number, depth: number): Contact[] {
  const runs: Column[][] = [];
  for (const [index, column] of underside.entries()) {
    if (column.y < ground - depth) continue;
    if (underside[index - 1]?.y >= ground - depth) runs[runs.length - 1].push(column);
    else runs.push([column]);
  }
  return runs.map((run) => {
    const [y, pixels] = [lowestOf(run), run.flatMap((column) => column.pixels)];
    const color = [0, 8, 16].map((shift) => mean(pixels.map((pixel) => (pixel >> shift) & 255)));
    return { x: run[run.length >> 1].x, y, lift: Math.max(0, ground - y) / depth, color };
  });
}

function linksBetween(here: Contact[], next: Contact[]): Link[] {
  const links = here.flatMap((from) =>
    next.map((to) => {
      const difference = Math.hypot(...from.color.map((value, channel) => value - to.color[channel]));
      return { from, to, trust: Math.exp(-difference / COLOR_SPREAD) / (1 + from.lift + to.lift) };
    }),
  );
  // What stays in its place, such as a hem or a standing foot, has not gone anywhere else.
  const still = links.filter(({ from, to, trust }) => from.x === to.x && trust > 0.5);
  return links.filter((link) => !still.some(({ from, to }) => from === link.from || to === link.to));
}

/** From 0 to 1: how well a link fits a planted foot, while the character goes `distance`. */
function fitOf({ from, to, trust }: Link, distance: number): number {
  const move = from.x - to.x;
  if (move * distance <= 0) return 0;
  return trust * Math.exp(-(((move - distance) / (SPEED_SPREAD * Math.abs(distance) + 0.5)) ** 2));
}

const bestOf = <Item>(items: Item[], score: (item: Item) => number): Item | undefined =>
  items.map((item) => ({ item, score: score(item) })).sort((a, b) => b.score - a.score)[0]?.item;

/** One for each step. All are empty if nothing passes along the ground. */
export function findFeet(project: Project, animation: Animation, facing: Facing | undefined, imagesOf: ImagesOf) {
  const steps = stepsOf(animation, facing);
  const posed = steps.map(({ pose }) => posedSpriteOf(pose, spritesById(project)));
  const undersides = posed.map((each) => undersideOf(each, imagesOf));
  const height = posed.reduce((most, each) => Math.max(most, each?.bounds.height ?? 0), 1);
  // The ground is not the lowest of all, since a blade may dip below it on a frame or two.
  const bottoms = undersides.map(lowestOf).filter(Number.isFinite);
  const ground = bottoms.sort((a, b) => b - a)[bottoms.length >> 2] ?? 0;
  const contacts = undersides.map((each) => contactsOf(each, ground, Math.max(1, Math.round(height * GROUND_DEPTH))));
  const after = (nth: number) => (animation.style === 'loop' ? (nth + 1) % steps.length : nth + 1);
  const links = contacts.map((here, nth) => linksBetween(here, contacts[after(nth)] ?? []));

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
  const forward = forwardOf(animation, facing);
  const speed = bestOf(speeds, (each) => support(each) * (each * forward > 0 ? FORWARD_BIAS : 1)) as number;

  const feet = steps.map((): Foothold => ({}));
  let planted: Contact | undefined;
  for (const [nth, own] of links.entries()) {
    const weigh = (link: Link) => fitOf(link, speed * steps[nth].ticks);
    const fitting = own.filter((link) => weigh(link) >= LEAST_FIT);
    // The pin stays on one foot for as long as that fits nearly as well as another.
    const { from, to } = bestOf(fitting, (link) => weigh(link) * (link.from === planted ? 2 : 1)) ?? {};
    planted = to;
    if (!from || !to) continue;
    feet[nth].toNext = { x: from.x, y: from.y };
    feet[after(nth)].fromLast = { x: to.x, y: to.y };
  }
  // A lone step is a flutter or a shuffle.
  return feet.filter(({ toNext }) => toNext).length > 1 ? feet : steps.map((): Foothold => ({}));
}
