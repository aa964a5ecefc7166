import { add, round, type Vector } from './geometry.ts';
import { INNER_LINE, type Ink, isInk } from './palette.ts';

export const CELL = 64;
/** The first row below the feet. */
export const GROUND = 60;

/**
 * Rows of palette letters, with '.' for transparent. `anchor` is the pixel that lands on the position given to `stamp`.
 */
export interface Bitmap {
  anchor: Vector;
  rows: readonly string[];
}

const NEIGHBOURS: readonly Vector[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** One cell of palette letters. */
export class Canvas {
  private readonly inks = new Array<Ink | undefined>(CELL * CELL);

  get([x, y]: Vector): Ink | undefined {
    return x >= 0 && x < CELL ? this.inks[y * CELL + x] : undefined;
  }

  set(at: Vector, ink: Ink | undefined): void {
    const [x, y] = round(at);
    if (x >= 0 && x < CELL && y >= 0 && y < GROUND) this.inks[y * CELL + x] = ink;
  }

  *pixels(): Generator<[Vector, Ink]> {
    for (const [index, ink] of this.inks.entries()) if (ink) yield [[index % CELL, Math.floor(index / CELL)], ink];
  }

  /** `lean` slides the top row that many pixels forward while the anchor's row stays put. */
  stamp({ anchor, rows }: Bitmap, at: Vector, lean = 0): this {
    rows.forEach((row, y) => {
      const slide = lean && Math.round((lean * (anchor[1] - y)) / anchor[1]);
      [...row].forEach((letter, x) => {
        if (isInk(letter)) this.set(add(at, [x - anchor[0] + slide, y - anchor[1]]), letter);
      });
    });
    return this;
  }

  /** Drags a bitmap along a straight line. */
  stroke(brush: Bitmap, from: Vector, to: Vector): this {
    const steps = Math.max(1, Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
    for (let step = 0; step <= steps; step++) {
      this.stamp(brush, add(from, [((to[0] - from[0]) * step) / steps, ((to[1] - from[1]) * step) / steps]));
    }
    return this;
  }

  recolour(swaps: Partial<Record<Ink, Ink>>): this {
    for (const [at, ink] of this.pixels()) this.set(at, swaps[ink] ?? ink);
    return this;
  }

  /**
   * Gives each isolated pixel the commonest colour around it. Computed shapes leave such pixels, and they flicker when
   * animated.
   */
  despeckle(): this {
    for (const [at, ink] of this.pixels()) {
      const around = NEIGHBOURS.map((step) => this.get(add(at, step)));
      if (around.includes(ink)) continue;
      const count = (wanted: Ink | undefined) => around.filter((other) => other === wanted).length;
      this.set(at, around.toSorted((a, b) => count(b) - count(a))[0]);
    }
    return this;
  }

  paint(layer: Canvas): void {
    for (const [at, ink] of layer.pixels()) this.set(at, ink);
  }

  paintOutlined(layer: Canvas): void {
    const border = new Canvas();
    for (const [at] of layer.pixels()) {
      for (const step of NEIGHBOURS) {
        const beside = add(at, step);
        const behind = this.get(beside);
        border.set(beside, (behind && INNER_LINE[behind]) ?? '#');
      }
    }
    this.paint(border);
    this.paint(layer);
  }
}
