/** The worker keeps a copy of the project, and is sent only the sources and animations that it does not have yet. */
import type { Animation, Project, Source } from '../project/schema.ts';

type Item = Source | Animation;

/**
 * `items` holds the sources and then the animations. A new item is sent as JSON, which is faster to make than a clone.
 * An unchanged one is sent as its index in the previous update.
 */
export interface ProjectUpdate {
  rest: Omit<Project, 'sources' | 'animations'>;
  sourceCount: number;
  items: (string | number)[];
}

type PreparedItems = ReadonlyMap<Item, string>;

const SLICE_MS = 4;

const itemsOf = ({ sources, animations }: Project): Item[] => [...sources, ...animations];

/** Yields to the event loop. It uses a message, because a hidden tab delays timers. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/**
 * Serialises the items that `last` does not have, a few milliseconds at a time, so that a large project does not stall
 * a drag.
 */
export async function prepareItems(project: Project, last?: Project): Promise<PreparedItems> {
  const known = new Set(last && [...last.sources, ...last.animations]);
  const prepared = new Map<Item, string>();
  let began = performance.now();
  for (const item of [...project.sources, ...project.animations]) {
    if (!known.has(item)) prepared.set(item, JSON.stringify(item));
    if (performance.now() - began < SLICE_MS) continue;
    await nextTask();
    began = performance.now();
  }
  return prepared;
}

/**
 * Returns a function that makes updates for one receiver, which must be given all of them, in order. Projects are
 * immutable, so an item has changed only if it is a different object.
 */
export function projectSender(): (project: Project, prepared?: PreparedItems) => ProjectUpdate {
  let indices = new Map<Item, number>();
  return ({ sources, animations, ...rest }, prepared) => {
    const all = [...sources, ...animations];
    const items = all.map((item) => indices.get(item) ?? prepared?.get(item) ?? JSON.stringify(item));
    indices = new Map(all.map((item, index) => [item, index]));
    return { rest, sourceCount: sources.length, items };
  };
}

/**
 * Returns a function that rebuilds the project from each update. The projects share their items, so do not change them.
 */
export function projectReceiver(first?: Project): (update: ProjectUpdate) => Project {
  let all = first ? itemsOf(first) : [];
  return ({ rest, sourceCount, items }) => {
    all = items.map((item) => (typeof item === 'number' ? all[item] : JSON.parse(item)));
    return {
      ...rest,
      sources: all.slice(0, sourceCount) as Source[],
      animations: all.slice(sourceCount) as Animation[],
    };
  };
}

const jsonOf = new WeakMap<Item, string>();

/** The update that turns `from` into `to`. It is small if they share most of their items. */
export function updateBetween(from: Project, to: Project): ProjectUpdate {
  const { sources, animations, ...rest } = to;
  const indices = new Map(itemsOf(from).map((item, index) => [item, index]));
  const items = itemsOf(to).map((item) => {
    if (!indices.has(item) && !jsonOf.has(item)) jsonOf.set(item, JSON.stringify(item));
    return indices.get(item) ?? (jsonOf.get(item) as string);
  });
  return { rest, sourceCount: sources.length, items };
}
