/** Just enough of a browser for the engines to load in Node. None of it runs while they are timed. */
export function pretendToBeABrowser(): void {
  const anything = new Proxy(() => {}, {
    get: (_, key) => (key === Symbol.toPrimitive ? () => '' : key === 'then' ? undefined : anything),
    set: () => true,
    apply: () => anything,
    construct: () => anything,
  });
  const names = ['HTMLCanvasElement', 'HTMLVideoElement', 'screen', 'addEventListener', 'removeEventListener'];
  Object.assign(globalThis, Object.fromEntries(names.map((name) => [name, anything])), {
    window: globalThis,
    Image: class {
      width = 32;
      height = 32;
      set src(_address: string) {
        setTimeout(() => this.onload?.());
      }
    },
    document: new Proxy({ readyState: 'complete' }, { get: (known, key) => known[key] ?? anything, set: () => true }),
    requestAnimationFrame: (call) => setTimeout(() => call(performance.now())),
    cancelAnimationFrame: clearTimeout,
  });
  globalThis.navigator ??= { userAgent: '' };
}
