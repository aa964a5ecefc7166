import { create } from 'zustand';

interface Typing {
  /** While a field holds text that is not in the document yet, this is the function that would apply it. */
  commit?: () => void;
  /** Runs `work`. The function that it returns takes back any edits of the document, and says whether it did. */
  tentatively?: (work: () => void) => () => boolean;
}

/** What fields and the document know of each other. */
export const useTyping = create<Typing>(() => ({}));
