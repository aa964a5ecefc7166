/** The two branches of a merge, as git names them: ours is the one that is checked out. */
export type Side = 'ours' | 'theirs';

/** Something as it was in the branches' common ancestor, and as each has it. */
export type Versions<Value> = Record<'base' | Side, Value>;

export const SIDES: Side[] = ['ours', 'theirs'];

export const otherSide = (side: Side): Side => (side === 'ours' ? 'theirs' : 'ours');

/** One merge, in which every conflict is settled for the `preferred` side and described in `conflicts`. */
export interface MergeRun {
  preferred: Side;
  conflicts: Set<string>;
}

export function mapVersions<From, To>(versions: Versions<From>, convert: (value: From) => To): Versions<To> {
  return { base: convert(versions.base), ours: convert(versions.ours), theirs: convert(versions.theirs) };
}
