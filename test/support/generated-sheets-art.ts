/** Seeded stand-ins for sprite art: figures, effects, icons and tiles, each drawn into a cell of a given size. */
import { createImage, type Image, pixelsOf } from '../../shared/image/image.ts';

export class Dice {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed + 1, 0x9e3779b1);
  }

  between(low: number, high: number): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return low + (((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32) * (high - low);
  }

  /** Both ends included. */
  whole(low: number, high: number): number {
    return Math.floor(this.between(low, high + 1));
  }

  chance(share: number): boolean {
    return this.between(0, 1) < share;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.whole(0, items.length - 1)];
  }

  /** Opaque, as 0xAABBGGRR, and well away from the usual key colours. */
  color(): number {
    return (0xff000000 | (this.whole(40, 190) << 16) | (this.whole(40, 190) << 8) | this.whole(40, 190)) >>> 0;
  }
}

/** Draws one frame of an action; `phase` runs from 0 up to 1 through it. */
export type Artist = (action: number, phase: number) => Image;
export type Style = (dice: Dice, width: number, height: number) => Artist;

/** Centre and radii are shares of the cell. A soft one fades to nothing at its rim. */
function oval(cell: Image, [x, y]: number[], [across, down]: number[], color: number, soft = false): void {
  const { width, height } = cell;
  const pixels = pixelsOf(cell);
  const [radiusX, radiusY] = [Math.max(0.8, across * width), Math.max(0.8, down * height)];
  const lastRow = Math.min(height - 1, y * height + radiusY);
  for (let row = Math.max(0, Math.floor(y * height - radiusY)); row <= lastRow; row++) {
    for (let column = 0; column < width; column++) {
      const reach = ((column + 0.5 - x * width) / radiusX) ** 2 + ((row + 0.5 - y * height) / radiusY) ** 2;
      if (reach > 1) continue;
      const at = row * width + column;
      const alpha = soft ? Math.max(pixels[at] >>> 24, Math.round(255 * (1 - reach) ** 2)) : 255;
      pixels[at] = (color & 0xffffff) | (alpha << 24);
    }
  }
}

function figures(fit: 'loose' | 'small' | 'touching'): Style {
  return (dice, width, height) => {
    const [skin, cloth, steel] = [dice.color(), dice.color(), dice.color()];
    const girth = { loose: dice.between(0.16, 0.3), small: dice.between(0.06, 0.13), touching: 0.46 }[fit];
    const stature = { loose: dice.between(0.6, 0.9), small: dice.between(0.3, 0.7), touching: 1.02 }[fit];
    const feet = fit === 'touching' || dice.chance(0.5) ? 1 : (1 + stature) / 2;
    const middle = fit === 'small' ? dice.pick([0.5, 0.5, 0.25, 0.35, 0.7]) : 0.5;
    const forward = middle > 0.5 ? -1 : 1;
    const firstMove = dice.whole(0, 4);
    return (action, phase) => {
      const cell = createImage(width, height);
      const move = ['stand', 'strike', 'walk', 'cast', 'fall'][(action + firstMove) % 5];
      const swing = Math.sin(phase * 2 * Math.PI);
      const tall = stature * (move === 'fall' && fit !== 'touching' ? 1 - 0.6 * phase : 1 - 0.03 * Math.abs(swing));
      const x = middle + (move === 'stand' ? 0 : dice.between(-0.04, 0.04));
      for (const side of [-1, 1]) {
        const stride = side * girth * (move === 'walk' ? 0.7 * swing : 0.4);
        oval(cell, [x + stride, feet - tall * 0.17], [girth * 0.35, tall * 0.17], steel);
      }
      oval(cell, [x, feet - tall * 0.48], [girth * dice.between(0.9, 1.15), tall * 0.25], cloth);
      oval(cell, [x, feet - tall * 0.8], [girth * 0.7, tall * 0.2], skin);
      oval(cell, [x + forward * girth * 0.3, feet - tall * 0.8], [0.02, 0.02], 0xff000000);
      const room = (forward > 0 ? 1 - x : x) - 0.02;
      const reach = room * (0.4 + 0.6 * phase);
      if (move === 'strike') oval(cell, [x + (forward * reach) / 2, feet - tall / 2], [reach / 2, tall * 0.04], steel);
      if (move === 'cast' && room > girth * 1.5) {
        const size = (room - girth) * dice.between(0.12, 0.3);
        oval(cell, [x + forward * (room - size - (1 - phase) * size), feet - tall / 2], [size, tall * 0.2], skin);
      }
      return cell;
    };
  };
}

const smoke: Style = (dice, width, height) => (_, phase) => {
  const cell = createImage(width, height);
  const size = 0.12 + 0.2 * phase;
  for (let puff = 0; puff < 6; puff++) {
    const centre = [0, 1].map(() => 0.5 + dice.between(-0.55, 0.55) * size);
    oval(cell, centre, [size, size], dice.color(), true);
  }
  return cell;
};

/** A flash that flies apart into pieces. */
const sparks: Style = (dice, width, height) => {
  const color = dice.color();
  const angles = Array.from({ length: dice.whole(5, 9) }, (_, index) => index * 2.4 + dice.between(0, 0.6));
  return (_, phase) => {
    const cell = createImage(width, height);
    const size = 0.13 - 0.09 * phase;
    for (const angle of angles) {
      const distance = 0.05 + phase * dice.between(0.28, 0.38);
      oval(cell, [0.5 + Math.cos(angle) * distance, 0.5 + Math.sin(angle) * distance], [size, size], color);
    }
    return cell;
  };
};

const icons: Style = (dice, width, height) => () => {
  const cell = createImage(width, height);
  const radii = [dice.between(0.12, 0.46), dice.between(0.12, 0.46)];
  oval(cell, [0.5, 0.5], radii, dice.color());
  const knob = radii.map((radius) => 0.5 + radius * dice.between(-0.6, 0.6));
  oval(cell, knob, [0.18, 0.18], dice.color());
  return cell;
};

/** Grainy ground, bricks and crates from a small palette; `props` is the share that are objects on nothing instead. */
function tiles(props: number): Style {
  return (dice, width, height) => {
    const palette = Array.from({ length: dice.whole(3, 8) }, () => dice.color());
    const prop = icons(dice, width, height);
    return (action, phase) => {
      if (dice.chance(props)) return prop(action, phase);
      const cell = createImage(width, height);
      const [ground, detail, pattern] = [dice.pick(palette), dice.pick(palette), dice.whole(0, 4)];
      const pixels = pixelsOf(cell);
      for (let at = 0; at < pixels.length; at++) {
        const [x, y] = [at % width, Math.floor(at / width)];
        const mortar = pattern === 0 && (y % 4 === 3 || (x + (y & 4)) % 8 === 7);
        const border = pattern === 1 && (x % (width - 1) === 0 || y % (height - 1) === 0);
        const turf = pattern === 2 && y < height / 4 + (x % 3);
        pixels[at] = (mortar || border || turf ? detail : ground) + (dice.chance(0.2) ? 0x101010 : 0);
      }
      if (pattern === 3) oval(cell, [0.5, 0.5], [0.3, 0.3], detail);
      return cell;
    };
  };
}

export const STYLES = {
  figures: figures('loose'),
  'wide cells': figures('small'),
  touching: figures('touching'),
  smoke,
  sparks,
  icons,
  tiles: tiles(0),
  'tiles and props': tiles(0.35),
} satisfies Record<string, Style>;
