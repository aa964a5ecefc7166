/** Keeps a canvas still under the pointer during a drag, although a banner or a new lane may move or resize its panel. */
export interface Hold {
  /** Call this when the layout has changed. Returns false once the hold has been released. */
  keepInPlace(): boolean;
  /** Returns whether the layout changed meanwhile. */
  release(): boolean;
}

export function holdInPlace(element: HTMLElement): Hold {
  const { left, top } = element.getBoundingClientRect();
  let [isHeld, hasChanged] = [true, false];
  return {
    keepInPlace() {
      if (!isHeld) return false;
      element.style.translate = '';
      const now = element.getBoundingClientRect();
      element.style.translate = `${left - now.left}px ${top - now.top}px`;
      hasChanged = true;
      return true;
    },
    release() {
      isHeld = false;
      element.style.translate = '';
      return hasChanged;
    },
  };
}
