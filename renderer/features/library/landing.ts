/** What a drop of the dragged rows would do. */
export interface Landing {
  /** The row to mark, and where. */
  key: string;
  side: 'before' | 'after' | 'inside';
  /** What the status bar says. */
  hint: string;
  drop(): void;
}
