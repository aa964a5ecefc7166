import type { Size } from '../../base/geometry.ts';

/** Wider than any rectangle. */
export const ANY_WIDTH = 1 << 20;
const TAKEN = ANY_WIDTH + 1;

/** The rectangles that are still to be placed, identified by their index in `sizes`. Queries take logarithmic time. */
export class RectPool {
  readonly sizes: readonly Size[];
  /**
   * A binary tree in an array. Each node holds the least width among the rectangles below it, and the array's second
   * half holds the leaves.
   */
  readonly #tree: Int32Array;
  readonly #fullTree: Int32Array;
  readonly #leaves: number;
  /** These three hold a linked list of the rectangles of each width. `#heads` moves past those that are taken. */
  readonly #firstOfWidth: Int32Array;
  readonly #heads: Int32Array;
  readonly #nextOfWidth: Int32Array;
  /** For each height, the index of the first rectangle that is no taller. */
  readonly #firstWithin: Int32Array;

  /** `sizes` must not be empty, and must be sorted from the tallest. */
  constructor(sizes: readonly Size[]) {
    this.sizes = sizes;
    this.#leaves = 2 ** (32 - Math.clz32(sizes.length));
    this.#fullTree = new Int32Array(2 * this.#leaves).fill(TAKEN);
    this.#firstOfWidth = new Int32Array(sizes.reduce((most, { width }) => Math.max(most, width), 0) + 1).fill(-1);
    this.#nextOfWidth = new Int32Array(sizes.length);
    this.#firstWithin = new Int32Array(sizes[0].height + 1).fill(sizes.length);
    for (let index = sizes.length - 1; index >= 0; index--) {
      const { width, height } = sizes[index];
      this.#fullTree[this.#leaves + index] = width;
      this.#nextOfWidth[index] = this.#firstOfWidth[width];
      this.#firstOfWidth[width] = index;
      this.#firstWithin[height] = index;
    }
    for (let node = this.#leaves - 1; node > 0; node--) {
      this.#fullTree[node] = Math.min(this.#fullTree[2 * node], this.#fullTree[2 * node + 1]);
    }
    for (let height = 1; height < this.#firstWithin.length; height++) {
      this.#firstWithin[height] = Math.min(this.#firstWithin[height], this.#firstWithin[height - 1]);
    }
    this.#tree = this.#fullTree.slice();
    this.#heads = this.#firstOfWidth.slice();
  }

  /** Puts back every rectangle that was taken. */
  refill(): void {
    this.#tree.set(this.#fullTree);
    this.#heads.set(this.#firstOfWidth);
  }

  /** Returns the index of the tallest rectangle that fits, or -1. */
  tallestWithin(width: number, height: number): number {
    const tree = this.#tree;
    if (tree[1] > width) return -1;
    let node = this.#leaves + (height < this.#firstWithin.length ? this.#firstWithin[height] : 0);
    // Move right to the first subtree that holds a narrow enough rectangle, then descend into it.
    while (tree[node] > width) {
      while (node & 1) node >>= 1;
      if (node === 0) return -1;
      node++;
    }
    while (node < this.#leaves) node = tree[2 * node] <= width ? 2 * node : 2 * node + 1;
    return node - this.#leaves;
  }

  /**
   * Returns the index of the tallest rectangle of exactly this width, or -1 if there is none or it is taller than
   * `height`.
   */
  tallestOfWidth(width: number, height: number): number {
    if (width >= this.#heads.length) return -1;
    let index = this.#heads[width];
    while (index >= 0 && this.#tree[this.#leaves + index] === TAKEN) index = this.#nextOfWidth[index];
    this.#heads[width] = index;
    return index >= 0 && this.sizes[index].height <= height ? index : -1;
  }

  take(index: number): void {
    const tree = this.#tree;
    let node = this.#leaves + index;
    tree[node] = TAKEN;
    for (node >>= 1; node > 0; node >>= 1) tree[node] = Math.min(tree[2 * node], tree[2 * node + 1]);
  }
}
