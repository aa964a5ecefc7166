/** The runtime and the adapters that need no engine, as the one module that the editor exports. */
export * from '../../index.ts';
export * from '../canvas/index.ts';
export * from '../webgl/index.ts';
