/** The runtime and the adapters that need no engine, as the one module that the editor exports. */
export * from '../index.ts';
export * from './canvas.ts';
export * from './webgl.ts';
