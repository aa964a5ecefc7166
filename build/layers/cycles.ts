import type { Import } from './imports.ts';

/** For each folder or file, the neighbours that it imports from, and one import that shows it. */
type Graph = Map<string, Map<string, Import>>;

/**
 * The cycles between neighbours, each as one import for every step. A folder counts as one with all that is under it,
 * and each file beside it counts by itself. So an `index.ts` may gather sub-folders that use another file beside it.
 * Cycles of files alone are left to Biome.
 */
export function folderCycles(imports: Import[]): Import[][] {
  const graph: Graph = new Map();
  for (const each of imports.filter(({ isPackage }) => !isPackage)) {
    const [from, to] = neighboursOf(each);
    graph.set(from, (graph.get(from) ?? new Map()).set(to, each));
  }
  const cycles = [...graph.keys()].filter((node) => node.endsWith('/')).map((node) => shortestCycle(graph, node));
  const keyOf = (cycle: Import[]) => String(cycle.map(({ from }) => from).sort());
  return [...new Map(cycles.map((cycle) => [keyOf(cycle), cycle])).values()].filter(({ length }) => length > 0);
}

/** The two paths, cut after the first step at which they differ. A folder keeps its final slash. */
function neighboursOf({ from, to }: Import): string[] {
  const paths = [from, to].map((path) => path.split(/(?<=\/)/));
  const depth = paths[0].findIndex((step, index) => step !== paths[1][index]);
  return paths.map((steps) => steps.slice(0, depth + 1).join(''));
}

/** A breadth-first search. The result is empty if nothing leads back to `start`. */
function shortestCycle(graph: Graph, start: string): Import[] {
  const routes = new Map<string, Import[]>([[start, []]]);
  for (const [node, route] of routes) {
    for (const [next, step] of graph.get(node) ?? []) {
      if (next === start) return [...route, step];
      if (!routes.has(next)) routes.set(next, [...route, step]);
    }
  }
  return [];
}
