/** Identifies this load of the editor, and names its journal. */
export const PAGE = crypto.randomUUID();
