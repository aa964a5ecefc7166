import type { Host } from '../../shared/host/host.ts';
import { registerActions } from '../core/actions/registry.ts';
import { connectHost } from '../core/host/host.ts';
import { registerModes } from '../core/modes/modes.ts';
import { connectWorker, type StartWorker } from '../core/worker/client.ts';
import { FEATURES, MODES } from './features.ts';

/** Hands the editor its host and its worker, and registers the features' modes and actions. It needs no window. */
export function connectEditor(host: Host, startWorker: StartWorker): void {
  connectHost(host);
  connectWorker(startWorker);
  registerModes(MODES);
  registerActions({
    groups: FEATURES.flatMap(({ actions = [] }) => actions),
    stores: FEATURES.flatMap(({ stores = [] }) => stores),
    coveredPanels: () => FEATURES.flatMap((feature) => feature.coveredPanels?.() ?? []),
  });
}
