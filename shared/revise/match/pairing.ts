import type { Drawing } from './drawing.ts';

/** Which new drawing succeeds each old one, as far as is known. Both are indices, and both lists are in order. */
export class Pairing {
  readonly old: Drawing[];
  readonly next: Drawing[];
  readonly successors: (number | undefined)[];
  readonly certain = new Set<number>();
  /** For an old drawing, the new ones that it might be, best first. */
  readonly likely = new Map<number, number[]>();
  private readonly taken = new Set<number>();

  constructor(old: Drawing[], next: Drawing[]) {
    this.old = old;
    this.next = next;
    this.successors = old.map(() => undefined);
  }

  pair(from: number, to: number, certain: boolean): void {
    this.successors[from] = to;
    this.taken.add(to);
    if (certain) this.certain.add(from);
  }

  isOpen = (from: number) => from >= 0 && from < this.old.length && this.successors[from] === undefined;
  isFree = (to: number) => to >= 0 && to < this.next.length && !this.taken.has(to);
  open = () => [...this.old.keys()].filter(this.isOpen);
  free = () => [...this.next.keys()].filter(this.isFree);

  pairs(): [from: number, to: number][] {
    return this.successors.flatMap((to, from) => (to === undefined ? [] : [[from, to] as [number, number]]));
  }

  /** On how many sides, 0 to 2, the two have the same neighbour. An end of the list counts as one. */
  support(from: number, to: number): number {
    const before = from === 0 ? to === 0 : this.successors[from - 1] === to - 1;
    const after = from === this.old.length - 1 ? to === this.next.length - 1 : this.successors[from + 1] === to + 1;
    return Number(before) + Number(after);
  }

  /** Extends each of `seeds` along both lists, either way, for as long as the neighbours are unpaired and `agree`. */
  grow(seeds: [number, number][], agree: (from: number, to: number) => boolean, certain: boolean): void {
    for (const step of [1, -1]) {
      for (const seed of seeds) {
        let [from, to] = [seed[0] + step, seed[1] + step];
        for (; this.isOpen(from) && this.isFree(to) && agree(from, to); from += step, to += step) {
          this.pair(from, to, certain);
        }
      }
    }
  }
}
