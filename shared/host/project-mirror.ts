/** The worker keeps a copy of the project, and is sent only the sources and animations that it does not have yet. */
import type { Animation, Project, Source } from '../project/schema.ts';

type Part = Source | Animation;

/** Each part is its JSON, which is quicker to make than a clone; or its place among the parts of the update before. */
export interface ProjectUpdate {
  rest: Omit<Project, 'sources' | 'animations'>;
  sourceCount: number;
  parts: (string | number)[];
}

type PreparedParts = ReadonlyMap<Part, string>;

const SLICE_MS = 4;

/** Unlike a timer, a message is not held back in a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Makes the JSON of the parts that `last` lacks a little at a time, so that a large project holds up no drag. */
export async function prepareParts(project: Project, last?: Project): Promise<PreparedParts> {
  const known = new Set(last && [...last.sources, ...last.animations]);
  const prepared = new Map<Part, string>();
  let began = performance.now();
  for (const part of [...project.sources, ...project.animations]) {
    if (!known.has(part)) prepared.set(part, JSON.stringify(part));
    if (performance.now() - began < SLICE_MS) continue;
    await nextTask();
    began = performance.now();
  }
  return prepared;
}

/** For one worker, which must be given every update, in order. Snapshots are immutable, so identity says what is new. */
export function projectSender(): (project: Project, prepared?: PreparedParts) => ProjectUpdate {
  let places = new Map<Part, number>();
  return ({ sources, animations, ...rest }, prepared) => {
    const all = [...sources, ...animations];
    const parts = all.map((part) => places.get(part) ?? prepared?.get(part) ?? JSON.stringify(part));
    places = new Map(all.map((part, place) => [part, place]));
    return { rest, sourceCount: sources.length, parts };
  };
}

/** The projects that it gives share their parts, so none may be changed. */
export function projectReceiver(): (update: ProjectUpdate) => Project {
  let all: Part[] = [];
  return ({ rest, sourceCount, parts }) => {
    all = parts.map((part) => (typeof part === 'number' ? all[part] : JSON.parse(part)));
    return {
      ...rest,
      sources: all.slice(0, sourceCount) as Source[],
      animations: all.slice(sourceCount) as Animation[],
    };
  };
}
