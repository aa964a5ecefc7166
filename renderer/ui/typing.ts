import { create } from 'zustand';

/** While a field holds text that is not in the document yet, `commit` is the function that would apply it. */
export const useTyping = create<{ commit?: () => void }>(() => ({}));
