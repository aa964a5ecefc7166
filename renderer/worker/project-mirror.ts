/** The worker keeps a copy of the project, and is sent only the sources and animations that it does not have yet. */
import type { Animation, Project, Source } from '../../shared/project/schema.ts';

type Part = Source | Animation;

/** Each part is its JSON, which is quicker to make than a clone; or its place among the parts of the update before. */
export interface ProjectUpdate {
  rest: Omit<Project, 'sources' | 'animations'>;
  sourceCount: number;
  parts: (string | number)[];
}

/** For one worker, which must be given every update, in order. Snapshots are immutable, so identity says what is new. */
export function projectSender(): (project: Project) => ProjectUpdate {
  let places = new Map<Part, number>();
  return ({ sources, animations, ...rest }) => {
    const all = [...sources, ...animations];
    const parts = all.map((part) => places.get(part) ?? JSON.stringify(part));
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
