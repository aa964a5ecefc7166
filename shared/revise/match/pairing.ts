import type { Drawing } from './drawing.ts';

/** The pairs found so far between old and new drawings. `from` is an index into `old`, and `to` into `next`. */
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

  isUnpairedOld = (from: number) => from >= 0 && from < this.old.length && this.successors[from] === undefined;
  isUnpairedNext = (to: number) => to >= 0 && to < this.next.length && !this.taken.has(to);
  unpairedOld = () => [...this.old.keys()].filter(this.isUnpairedOld);
  unpairedNext = () => [...this.next.keys()].filter(this.isUnpairedNext);

  pairs(): [from: number, to: number][] {
    return this.successors.flatMap((to, from) => (to === undefined ? [] : [[from, to] as [number, number]]));
  }

  /** On how many sides, 0 to 2, the two have the same neighbour. An end of the list counts as one. */
  support(from: number, to: number): number {
    const before = from === 0 ? to === 0 : this.successors[from - 1] === to - 1;
    const after = from === this.old.length - 1 ? to === this.next.length - 1 : this.successors[from + 1] === to + 1;
    return Number(before) + Number(after);
  }

  /** From each seed pair, pairs the neighbours in both directions, for as long as they are unpaired and `agree`. */
  grow(seeds: [number, number][], agree: (from: number, to: number) => boolean, certain: boolean): void {
    for (const step of [1, -1]) {
      for (const seed of seeds) {
        let [from, to] = [seed[0] + step, seed[1] + step];
        for (; this.isUnpairedOld(from) && this.isUnpairedNext(to) && agree(from, to); from += step, to += step) {
          this.pair(from, to, certain);
        }
      }
    }
  }
}
