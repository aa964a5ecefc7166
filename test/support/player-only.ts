/** What the least game takes from the runtime. `shipped-size.ts` bundles it. */
export { loadSet, Player } from '../../shared/runtime/index.ts';
