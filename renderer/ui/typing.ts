import { create } from 'zustand';

/** While a field holds text that the document has not taken yet: what would make it do so. */
export const useTyping = create<{ commit?: () => void }>(() => ({}));
