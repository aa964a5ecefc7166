import type { Size } from '../../base/geometry.ts';

/** What is known of a sheet besides its pixels. */
export interface SlicingHints {
  fileName?: string;
  /** The cell sizes first proposed for the other sheets of the same folder. */
  siblingCells?: Size[];
}
